use std::ffi::CString;
use std::fs::{File, OpenOptions};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub struct Pipes {
    /// What the program is told, without the endings.
    pub name: PathBuf,
    ends: (File, File),
}

/// Holds the other ends open in the program's place.
pub struct Release(#[expect(dead_code)] [File; 2]);

pub fn create(folder: &Path) -> io::Result<(Pipes, Release)> {
    let name = folder.join("draw");
    let (questions, replies) = (name.with_extension("out"), name.with_extension("in"));
    let release = Release([fifo(&questions)?, fifo(&replies)?]);
    let ends = (File::open(questions)?, OpenOptions::new().write(true).open(replies)?);
    Ok((Pipes { name, ends }, release))
}

/// Open both ways, so that opening it again never waits.
fn fifo(path: &Path) -> io::Result<File> {
    let name = CString::new(path.as_os_str().as_bytes())?;
    // SAFETY: `name` ends with a zero, and outlives the call.
    if unsafe { libc::mkfifo(name.as_ptr(), 0o600) } != 0 {
        return Err(io::Error::last_os_error());
    }
    OpenOptions::new().read(true).write(true).open(path)
}

impl Pipes {
    /// The end to read questions from, and the end to write replies to.
    pub fn open(self) -> (File, File) {
        self.ends
    }
}
