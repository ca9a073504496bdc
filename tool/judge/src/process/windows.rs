//! Windows has no resource limits and reports no usage here, so the watcher's looks do it all.

use super::outcome::{Allowance, Usage};
use std::io::Result;
use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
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

pub fn confine(_: &mut Command, _: Allowance) {}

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

pub fn has_ended(child: &mut Child, _: u32) -> Result<bool> {
    Ok(child.try_wait()?.is_some())
}

pub fn kill_and_reap(child: &mut Child, _: u32) -> Result<(ExitStatus, Option<Usage>)> {
    // This fails only for a child that has ended.
    let _ = child.kill();
    Ok((child.wait()?, None))
}

pub fn adopt_orphans(_: bool) {}

pub fn may_have_adopted() -> bool {
    false
}

pub fn kill_orphan(_: u32) -> bool {
    false
}
