//! Limits and measurements on Linux and macOS.

use super::outcome::{Allowance, OUTPUT_CAP_MB, Usage};
use std::io::{Error, ErrorKind, PipeReader, Read, Result, Write};
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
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
    // SAFETY: between fork and exec this makes only system calls, on values of its own.
    unsafe {
        command.pre_exec(move || {
            detach();
            set_limit(libc::RLIMIT_FSIZE as _, (OUTPUT_CAP_MB << 20) + 1);
            // The watcher stops a program sooner. This holds if the watcher itself is killed.
            set_limit(libc::RLIMIT_CPU as _, allowance.limits.cpu.as_secs() + 2);
            set_limit(libc::RLIMIT_CORE as _, 0);
            Ok(())
        });
    }
}

pub fn set_stack(command: &mut Command, stack_mb: u64) {
    // SAFETY: as in `confine`.
    unsafe {
        command.pre_exec(move || {
            set_limit(libc::RLIMIT_STACK as _, stack_mb << 20);
            Ok(())
        });
    }
}

fn set_limit(resource: u8, value: u64) {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: both calls get a valid `rlimit`.
    unsafe {
        libc::getrlimit(resource.into(), &mut limit);
        limit.rlim_cur = limit.rlim_max.min(value as libc::rlim_t);
        libc::setrlimit(resource.into(), &limit);
    }
}

/// Gives the calling process a session of its own, and on Linux ties its life to its parent's.
pub fn detach() {
    // SAFETY: the calls take no pointer.
    unsafe {
        libc::setsid();
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
    }
}

/// Lets this command alone inherit a descriptor, which must stay open until it has started.
pub fn pass_on(command: &mut Command, descriptor: &impl AsRawFd) {
    let descriptor = descriptor.as_raw_fd();
    // SAFETY: as in `confine`.
    unsafe { command.pre_exec(move || retry(|| libc::fcntl(descriptor, libc::F_SETFD, 0))) };
}

/// Looks to a program like a file with one blank line, and tells afterwards whether it was read.
pub struct Tripwire(PipeReader);

impl Tripwire {
    pub fn new() -> Result<Option<Tripwire>> {
        let (reader, mut writer) = std::io::pipe()?;
        writer.write_all(b"\n")?;
        Ok(Some(Tripwire(reader)))
    }

    pub fn path(&self) -> PathBuf {
        format!("/dev/fd/{}", self.0.as_raw_fd()).into()
    }

    pub fn offer_to(&self, command: &mut Command) {
        pass_on(command, &self.0);
    }

    pub fn was_read(mut self) -> Result<bool> {
        Ok(self.0.read(&mut [0])? == 0)
    }
}

/// Leaves the child unreaped, so that its number still names its group.
pub fn has_ended(_: &mut Child, pid: u32) -> Result<bool> {
    let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: all zeros is a valid `siginfo_t`, and the call writes only to it.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        retry(|| libc::waitid(libc::P_PID, pid, &mut info, options))?;
        Ok(info.si_pid() != 0)
    }
}

pub fn kill_and_reap(_: &mut Child, pid: u32) -> Result<(ExitStatus, Option<Usage>)> {
    let (pid, mut status) = (pid as libc::pid_t, 0);
    // SAFETY: the child is unreaped, so the group is its own. All zeros is a valid `rusage`.
    let usage = unsafe {
        libc::killpg(pid, libc::SIGKILL);
        let mut usage: libc::rusage = std::mem::zeroed();
        retry(|| libc::wait4(pid, &mut status, 0, &mut usage))?;
        usage
    };
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let units_per_kb = if cfg!(target_os = "macos") { 1024 } else { 1 };
    let cpu = duration(usage.ru_utime) + duration(usage.ru_stime);
    let memory_kb = usage.ru_maxrss as u64 / units_per_kb;
    Ok((ExitStatus::from_raw(status), Some(Usage { cpu, memory_kb })))
}

pub fn adopt_orphans(wanted: bool) {
    #[cfg(target_os = "linux")]
    // SAFETY: the call takes no pointer.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, libc::c_ulong::from(wanted));
    }
    ADOPTING.store(wanted && cfg!(target_os = "linux"), Ordering::Relaxed);
}

pub fn may_have_adopted() -> bool {
    ADOPTING.load(Ordering::Relaxed)
}

/// Kills and reaps a child that no `Child` stands for. Returns whether it could.
pub fn kill_orphan(pid: u32) -> bool {
    let pid = pid as libc::pid_t;
    // SAFETY: a null status is allowed.
    unsafe {
        libc::kill(pid, libc::SIGKILL) == 0
            && retry(|| libc::waitpid(pid, std::ptr::null_mut(), 0)).is_ok()
    }
}

fn retry(mut call: impl FnMut() -> libc::c_int) -> Result<()> {
    while call() < 0 {
        let error = Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}
