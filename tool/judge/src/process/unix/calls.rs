//! The system calls. Those that rustix lacks go through libc.

use crate::process::outcome::{Allowance, OUTPUT_CAP_MB, Usage};
use rustix::io::{FdFlags, fcntl_setfd, retry_on_intr};
use rustix::process::{self as system, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use std::io::{Error, ErrorKind, Result};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

static ADOPTING: AtomicBool = AtomicBool::new(false);
pub static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Catches the signals that would end this process before it has ended its programs.
pub fn catch_stop_signals() -> Result<()> {
    extern "C" fn take_note(_: libc::c_int) {
        INTERRUPTED.store(true, Ordering::Relaxed);
    }
    use libc::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
    for signal in [SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU] {
        // SAFETY: the handler only stores to an atomic.
        unsafe {
            match libc::signal(signal, take_note as *const () as libc::sighandler_t) {
                libc::SIG_ERR => return Err(Error::last_os_error()),
                // As under `nohup`.
                libc::SIG_IGN if signal == SIGHUP => _ = libc::signal(signal, libc::SIG_IGN),
                _ => {}
            }
        }
    }
    Ok(())
}

/// Runs a line in the shell. With `passes_arguments`, those of the command follow the line.
pub fn shell(line: &str, passes_arguments: bool) -> Command {
    let mut command = Command::new("sh");
    let arguments = if passes_arguments { " \"$@\"" } else { "" };
    command.args(["-c", &format!("{line}{arguments}"), "sh"]);
    command
}

pub fn confine(command: &mut Command, allowance: Allowance) {
    set_stack(command, allowance.stack_mb);
    let confine = move || {
        detach();
        set_limit(Resource::Fsize, (OUTPUT_CAP_MB << 20) + 1);
        // The watcher stops a program sooner. This holds if the watcher itself is killed.
        set_limit(Resource::Cpu, allowance.limits.cpu.as_secs() + 2);
        set_limit(Resource::Core, 0);
        Ok(())
    };
    // SAFETY: between fork and exec this makes only system calls, on values of its own.
    unsafe { command.pre_exec(confine) };
}

pub fn set_stack(command: &mut Command, stack_mb: u64) {
    let set = move || {
        set_limit(Resource::Stack, stack_mb << 20);
        Ok(())
    };
    // SAFETY: as in `confine`.
    unsafe { command.pre_exec(set) };
}

fn set_limit(resource: Resource, value: u64) {
    let maximum = system::getrlimit(resource).maximum;
    let current = Some(maximum.map_or(value, |most| most.min(value)));
    let _ = system::setrlimit(resource, Rlimit { current, maximum });
}

/// Gives the calling process a session of its own, and on Linux ties its life to its parent's.
pub fn detach() {
    let _ = system::setsid();
    #[cfg(target_os = "linux")]
    let _ = system::set_parent_process_death_signal(Some(Signal::KILL));
}

/// Lets this command alone inherit a descriptor, which must stay open until it has started.
pub fn pass_on(command: &mut Command, descriptor: &impl AsRawFd) {
    let descriptor = descriptor.as_raw_fd();
    // SAFETY: as in `confine`, and the descriptor is open.
    unsafe {
        command.pre_exec(move || {
            Ok(fcntl_setfd(BorrowedFd::borrow_raw(descriptor), FdFlags::empty())?)
        })
    };
}

pub fn pid(number: u32) -> Pid {
    Pid::from_raw(number as i32).expect("no program has the number 0")
}

/// Fails unless it is a child of this process. It stays unreaped, so its number stays its own.
pub fn has_ended(child: u32) -> Result<bool> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    Ok(retry_on_intr(|| system::waitid(WaitId::Pid(pid(child)), options))?.is_some())
}

/// Ends a child and the group that it leads. Any other process is refused, not signalled.
pub fn kill_and_reap(child: u32) -> Result<(ExitStatus, Usage)> {
    has_ended(child)?;
    let _ = system::kill_process_group(pid(child), Signal::KILL);
    // A child that runs as another user cannot be killed, and must not be waited for.
    system::kill_process(pid(child), Signal::KILL).or_else(|error| match has_ended(child) {
        Ok(true) => Ok(()),
        _ => Err(error),
    })?;
    // SAFETY: all zeros is a valid `rusage`.
    let (mut status, mut usage) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
    // SAFETY: the call writes only to those two.
    while unsafe { libc::wait4(child as libc::pid_t, &mut status, 0, &mut usage) } < 0 {
        let error = Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let units_per_kb = if cfg!(target_os = "macos") { 1024 } else { 1 };
    let cpu = duration(usage.ru_utime) + duration(usage.ru_stime);
    let memory_kb = usage.ru_maxrss as u64 / units_per_kb;
    Ok((ExitStatus::from_raw(status), Usage { cpu, memory_kb }))
}

pub fn adopt_orphans(wanted: bool) {
    #[cfg(target_os = "linux")]
    let _ = system::set_child_subreaper(wanted.then(system::getpid));
    ADOPTING.store(wanted && cfg!(target_os = "linux"), Ordering::Relaxed);
}

pub fn may_have_adopted() -> bool {
    ADOPTING.load(Ordering::Relaxed)
}

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};

    /// As a process that got a reaped child's number would be.
    #[test]
    fn a_process_that_is_no_child_is_never_signalled() {
        let mut parent = Command::new("sh");
        parent.args(["-c", "exec 3<&0; sh -c 'echo $$; read line <&3'; echo $?"]);
        let mut parent = parent.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines =
            std::io::BufRead::lines(std::io::BufReader::new(parent.stdout.take().unwrap()));
        let grandchild = lines.next().unwrap().unwrap().parse().unwrap();
        assert!(super::kill_and_reap(grandchild).is_err());
        parent.wait().unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), "1", "it lived until its input ended");
    }
}
