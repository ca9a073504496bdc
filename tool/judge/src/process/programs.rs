//! Finding installed programs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

const NAMES: &[&str] =
    if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] };

/// Python 3 itself, and no launcher of it. To be on the `PATH` is not enough: Windows has stubs
/// under these names, which only point to its store.
pub fn python() -> Option<&'static Path> {
    static FOUND: OnceLock<Option<PathBuf>> = OnceLock::new();
    let ask = |name: &&str| {
        let question = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))";
        let mut python = Command::new(which::which(name).ok()?);
        let answer = python.args(["-c", question]).stdin(Stdio::null()).output().ok()?;
        Some(PathBuf::from(String::from_utf8(answer.stdout).ok()?)).filter(|path| path.is_file())
    };
    FOUND.get_or_init(|| NAMES.iter().find_map(ask)).as_deref()
}

pub fn is_on_path(program: &str) -> bool {
    which::which(program).is_ok()
}
