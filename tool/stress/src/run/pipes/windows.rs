use std::fs::{File, OpenOptions};
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle};
use std::path::{Path, PathBuf};
use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_ACCESS_INBOUND, PIPE_ACCESS_OUTBOUND,
};
use windows_sys::Win32::System::Pipes::{
    ConnectNamedPipe, CreateNamedPipeW, PIPE_REJECT_REMOTE_CLIENTS,
};

const BUFFER_BYTES: u32 = 1 << 16;

pub struct Pipes {
    /// What the program is told, without the endings.
    pub name: PathBuf,
    ends: (File, File),
}

/// Connects in the program's place when it is dropped.
pub struct Release(PathBuf);

pub fn create(folder: &Path) -> io::Result<(Pipes, Release)> {
    let unique = folder.file_name().unwrap_or_default().to_string_lossy().replace('.', "");
    let name = PathBuf::from(format!(r"\\.\pipe\bee-{}-{unique}", std::process::id()));
    let ends =
        (pipe(&name, ".out", PIPE_ACCESS_INBOUND)?, pipe(&name, ".in", PIPE_ACCESS_OUTBOUND)?);
    Ok((Pipes { name: name.clone(), ends }, Release(name)))
}

fn with_ending(name: &Path, ending: &str) -> std::ffi::OsString {
    let mut name = name.as_os_str().to_owned();
    name.push(ending);
    name
}

fn pipe(name: &Path, ending: &str, access: u32) -> io::Result<File> {
    let name = Vec::from_iter(with_ending(name, ending).encode_wide().chain([0]));
    let (access, mode) = (access | FILE_FLAG_FIRST_PIPE_INSTANCE, PIPE_REJECT_REMOTE_CLIENTS);
    // SAFETY: `name` ends with a zero, and outlives the call.
    match unsafe {
        CreateNamedPipeW(
            name.as_ptr(),
            access,
            mode,
            1,
            BUFFER_BYTES,
            BUFFER_BYTES,
            0,
            std::ptr::null(),
        )
    } {
        INVALID_HANDLE_VALUE => Err(io::Error::last_os_error()),
        // SAFETY: the handle is new, and nothing else owns it.
        handle => Ok(unsafe { File::from_raw_handle(handle) }),
    }
}

impl Pipes {
    /// The end to read questions from, and the end to write replies to. It waits for the program.
    pub fn open(self) -> (File, File) {
        for end in [&self.ends.0, &self.ends.1] {
            // SAFETY: the handle is open. An error only says that the program has come already.
            unsafe { ConnectNamedPipe(end.as_raw_handle(), std::ptr::null_mut()) };
        }
        self.ends
    }
}

impl Drop for Release {
    fn drop(&mut self) {
        let _ = OpenOptions::new().write(true).open(with_ending(&self.0, ".out"));
        let _ = File::open(with_ending(&self.0, ".in"));
    }
}
