//! A running program together with all that it has started: a Job Object.
//!
//! Windows gives a process's number out again at once, so all is done through handles.

use crate::process::outcome::{Allowance, Usage};
use crate::process::spawning;
use std::io::{Error, Result};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, ChildStderr, Command, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};
use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION as Accounts,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as JobLimits, JOBOBJECTINFOCLASS,
    JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, OpenThread, ResumeThread, THREAD_SUSPEND_RESUME,
};

/// How long killed members get to let go of their files.
const DYING: Duration = Duration::from_secs(1);

pub struct Tree {
    child: Child,
    /// Closing it kills every member, also when `bee` itself is killed.
    job: OwnedHandle,
}

impl Tree {
    /// `connect` gives a command its streams, with a pipe for stderr.
    pub fn start(
        command: &mut Command,
        connect: impl FnOnce(&mut Command),
        _: Allowance,
    ) -> Result<(Tree, ChildStderr)> {
        let job = new_job()?;
        connect(command);
        // It must start nothing before it is in the job.
        let mut child = spawning::spawn(command.creation_flags(CREATE_SUSPENDED))?;
        // SAFETY: both handles are open.
        let joined =
            unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
        succeeded(joined).and_then(|()| resume(&child)).inspect_err(|_| drop(child.kill()))?;
        let stderr = child.stderr.take().expect("stderr is a pipe");
        Ok((Tree { child, job }, stderr))
    }

    pub fn has_ended(&mut self) -> Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// What the members have used so far, those that have ended included.
    pub fn usage(&mut self) -> Usage {
        let accounts: Accounts = self.ask(JobObjectBasicAccountingInformation);
        let ticks = accounts.TotalUserTime + accounts.TotalKernelTime;
        let committed = self.ask::<JobLimits>(JobObjectExtendedLimitInformation).PeakJobMemoryUsed;
        // A job counts neither a program's code nor the files that it maps.
        let mut own = PROCESS_MEMORY_COUNTERS::default();
        // SAFETY: the handle is open, and the size is that of `own`.
        unsafe {
            K32GetProcessMemoryInfo(self.child.as_raw_handle(), &mut own, size_of_val(&own) as u32)
        };
        Usage {
            cpu: Duration::from_nanos(100 * ticks as u64),
            memory_kb: (committed.max(own.PeakWorkingSetSize) >> 10) as u64,
        }
    }

    pub fn kill(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// Kills what is left, and gives what all have used.
    pub fn end(&mut self) -> Result<(ExitStatus, Usage)> {
        self.kill();
        let (status, killed) = (self.child.wait()?, Instant::now());
        let alive = || self.ask::<Accounts>(JobObjectBasicAccountingInformation).ActiveProcesses;
        while alive() > 0 && killed.elapsed() < DYING {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok((status, self.usage()))
    }

    /// `T` is the structure that `class` stands for.
    fn ask<T: Default>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (mut answer, size) = (T::default(), size_of::<T>() as u32);
        let (job, place) = (self.job.as_raw_handle(), (&raw mut answer).cast());
        // SAFETY: the handle is open, and the size is that of `answer`.
        let asked = unsafe { QueryInformationJobObject(job, class, place, size, null_mut()) };
        succeeded(asked).expect("a job answers the process that made it");
        answer
    }
}

fn new_job() -> Result<OwnedHandle> {
    let mut limits = JobLimits::default();
    // Without the second, a crash would wait behind a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the handle is new, and the size is that of `limits`.
    unsafe {
        let job = owned(CreateJobObjectW(null(), null()))?;
        let limits = (&raw const limits).cast();
        succeeded(SetInformationJobObject(job.as_raw_handle(), class, limits, size))?;
        Ok(job)
    }
}

/// The standard library keeps the handle of a child's thread to itself, so it is looked up.
fn resume(child: &Child) -> Result<()> {
    let size = size_of::<THREADENTRY32>() as u32;
    let mut entry = THREADENTRY32 { dwSize: size, ..Default::default() };
    // SAFETY: the handles are new, and `entry` states its size.
    unsafe {
        let threads = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        succeeded(Thread32First(threads.as_raw_handle(), &mut entry))?;
        while entry.th32OwnerProcessID != child.id() {
            succeeded(Thread32Next(threads.as_raw_handle(), &mut entry))?;
        }
        let thread = owned(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID))?;
        succeeded((ResumeThread(thread.as_raw_handle()) != u32::MAX).into())
    }
}

/// # Safety
/// `handle` is what a call that opens one has just returned.
unsafe fn owned(handle: HANDLE) -> Result<OwnedHandle> {
    succeeded((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: it is open, and nobody else has it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn succeeded(result: i32) -> Result<()> {
    if result == 0 { Err(Error::last_os_error()) } else { Ok(()) }
}
