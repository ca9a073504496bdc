//! Limits and measurements on Windows.

mod tree;

pub use tree::Tree;

use std::io::Result;
use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn catch_stop_signals() -> Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(std::io::Error::other)
}

/// `cmd` knows no escaped quotes. With `/S` it drops the outer pair and takes the rest as typed,
/// any further arguments included.
pub fn shell(line: &str, _: bool) -> Command {
    let mut command = Command::new("cmd");
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

/// The linker has set it.
pub fn set_stack(_: &mut Command, _: u64) {}

/// There is no way here to tell whether a program read a file.
pub enum Tripwire {}

impl Tripwire {
    pub fn new() -> Result<Option<Tripwire>> {
        Ok(None)
    }

    pub fn path(&self) -> PathBuf {
        match *self {}
    }

    pub fn offer_to(&self, _: &mut Command) {}

    pub fn was_read(self) -> Result<bool> {
        match self {}
    }
}

/// Nothing leaves a job, so there are neither orphans nor strays.
pub fn adopt_orphans(_: bool) {}

pub fn kill_strays() {}
