//! Starts a program from a small process, on Linux.
//!
//! A program's peak memory includes what its process held before `exec`, which after `fork` is all
//! of `bee`'s. So once `bee` has grown, a fresh copy of it does the forking, and makes the program
//! a child of the original.

use super::calls;
use crate::process::outcome::Allowance;
use rustix::io::{FdFlags, fcntl_setfd};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Error, Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

const NAME: &str = "bee-launcher";
/// An empty Rust program peaks at about this much, so less cannot show.
const HARMLESS_KB: u64 = 2 << 10;

pub fn is_needed(allowance: Allowance) -> bool {
    let half_the_limit = (allowance.limits.memory_mb << 10) / 2;
    let harmless = if allowance.is_measured { HARMLESS_KB } else { half_the_limit };
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let own = status.split_once("RssAnon:").and_then(|(_, rest)| rest.split_whitespace().next());
    own.and_then(|kb| kb.parse::<u64>().ok()).is_some_and(|kb| kb > harmless)
}

/// Returns the program's number, and the launcher, which has ended. `prepare` sets up the launcher,
/// whose streams and limits the program inherits.
pub fn spawn(program: &Command, prepare: impl FnOnce(&mut Command)) -> io::Result<(u32, Child)> {
    let (mut reports, report) = io::pipe()?;
    let mut launcher = Command::new("/proc/self/exe");
    launcher.arg0(NAME).arg(report.as_raw_fd().to_string());
    launcher.arg(program.get_program()).args(program.get_args());
    for (key, value) in program.get_envs() {
        match value {
            Some(value) => launcher.env(key, value),
            None => launcher.env_remove(key),
        };
    }
    program.get_current_dir().map(|folder| launcher.current_dir(folder));
    calls::pass_on(&mut launcher, &report);
    prepare(&mut launcher);
    let mut child = launcher.spawn()?;
    drop(report);
    let mut text = String::new();
    reports.read_to_string(&mut text)?;
    child.wait()?;
    match text.split_whitespace().flat_map(str::parse).collect::<Vec<u32>>()[..] {
        [pid] => Ok((pid, child)),
        [pid, code] => {
            calls::kill_and_reap(pid)?;
            Err(Error::from_raw_os_error(code as i32))
        }
        _ => Err(Error::other("no process could be made")),
    }
}

/// Returns only if this process is no launcher.
pub fn serve() {
    let mut words = std::env::args_os();
    if words.next().as_deref() != Some(OsStr::new(NAME)) {
        return;
    }
    let report = words.next().and_then(|word| word.to_str()?.parse().ok());
    let (Some(report), Some(program)) = (report, words.next()) else { return };
    let mut command = Command::new(program);
    command.args(words);
    // SAFETY: `spawn` passed this descriptor on. There is one thread, so the copy may do anything.
    unsafe {
        let mut report = File::from_raw_fd(report);
        let _ = fcntl_setfd(&report, FdFlags::CLOEXEC);
        let flags = libc::c_long::from(libc::CLONE_PARENT | libc::SIGCHLD);
        if libc::syscall(libc::SYS_clone, flags, 0usize, 0usize, 0usize, 0usize) == 0 {
            calls::detach();
            let _ = write!(report, "{} ", std::process::id());
            let _ = write!(report, "{}", command.exec().raw_os_error().unwrap_or(0));
        }
        libc::_exit(0)
    }
}
