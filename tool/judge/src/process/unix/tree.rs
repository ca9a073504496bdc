//! A running program together with all that it has started.
//!
//! A process's number is given out again once it is reaped. So a signal goes only to an unreaped
//! child of this process, to that child's group, or through a descriptor that names one process.

use super::calls;
use crate::process::outcome::{Allowance, Usage};
use crate::process::spawning;
use std::collections::BTreeSet;
use std::io::Result;
use std::process::{ChildStderr, Command, ExitStatus};
use std::sync::{Mutex, RwLock};
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The programs that are running now. Each leads a session of its own.
static ROOTS: Mutex<BTreeSet<Pid>> = Mutex::new(BTreeSet::new());
/// Held while a program is started but not yet in `ROOTS`, where it would look like a stray.
static STARTING: RwLock<()> = RwLock::new(());

/// Listing every process is slow, so it is done only at every so many looks.
const LOOKS_PER_SEARCH: u32 = 10;

pub struct Tree {
    root: Pid,
    members: Vec<Pid>,
    /// Most programs end before the first look, so the process table is opened only then.
    system: Option<System>,
    looks: u32,
}

impl Tree {
    /// `connect` gives a command its streams, with a pipe for stderr.
    pub fn start(
        command: &mut Command,
        connect: impl FnOnce(&mut Command),
        allowance: Allowance,
    ) -> Result<(Tree, ChildStderr)> {
        let _starting = STARTING.read().unwrap();
        let prepare = |command: &mut Command| {
            connect(command);
            calls::confine(command, allowance);
        };
        let spawn = || {
            // Only a process that supervises knows how to be a launcher.
            #[cfg(target_os = "linux")]
            if calls::may_have_adopted() && super::launcher::is_needed(allowance) {
                return super::launcher::spawn(command, prepare);
            }
            prepare(command);
            spawning::spawn(command).map(|child| (child.id(), child))
        };
        let (root, child) = spawn()?;
        let root = Pid::from_u32(root);
        ROOTS.lock().unwrap().insert(root);
        let tree = Tree { root, members: vec![root], system: None, looks: 0 };
        Ok((tree, child.stderr.expect("stderr is a pipe")))
    }

    pub fn has_ended(&mut self) -> Result<bool> {
        calls::has_ended(self.root.as_u32())
    }

    /// What the members use now, added up.
    pub fn usage(&mut self) -> Usage {
        self.looks += 1;
        if self.looks.is_multiple_of(LOOKS_PER_SEARCH) {
            self.refresh(ProcessesToUpdate::All, bare());
        }
        let known = self.members.clone();
        self.refresh(ProcessesToUpdate::Some(&known), bare().with_memory().with_cpu());
        let members = || self.members.iter().filter_map(|&pid| self.system.as_ref()?.process(pid));
        Usage {
            cpu: Duration::from_millis(members().map(Process::accumulated_cpu_time).sum()),
            memory_kb: members().map(Process::memory).sum::<u64>() >> 10,
        }
    }

    /// Kills the members that `end` would miss, having left the group. Only Linux can name them.
    pub fn kill(&mut self) {
        #[cfg(target_os = "linux")]
        {
            use rustix::process::{PidfdFlags, Signal, pidfd_open, pidfd_send_signal};
            self.refresh(ProcessesToUpdate::All, bare());
            let known = self.members.clone();
            let hold = |pid: &Pid| pidfd_open(calls::pid(pid.as_u32()), PidfdFlags::empty());
            let held: Vec<_> = known.iter().map(hold).collect();
            // A number may have gone to a stranger before its descriptor was opened.
            self.refresh(ProcessesToUpdate::Some(&known), bare());
            let members = known.iter().zip(&held).filter(|(pid, _)| self.members.contains(pid));
            for descriptor in members.flat_map(|(_, descriptor)| descriptor) {
                let _ = pidfd_send_signal(descriptor, Signal::KILL);
            }
        }
    }

    /// Kills the program's group, and gives what the program has used.
    pub fn end(&mut self) -> Result<(ExitStatus, Usage)> {
        calls::kill_and_reap(self.root.as_u32())
    }

    /// Looks at these processes again, and keeps as members those that belong to the program.
    fn refresh(&mut self, which: ProcessesToUpdate, figures: ProcessRefreshKind) {
        if self.system.is_none() {
            self.system = System::new().ok();
        }
        let Some(system) = &mut self.system else { return };
        system.refresh_processes_specifics(which, true, figures);
        let belongs = |process: &&Process| {
            let line = std::iter::successors(Some(*process), |p| system.process(p.parent()?));
            // The table is not read at one instant, so a line can be a loop.
            process.session_id() == Some(self.root)
                || line.take(64).any(|ancestor| ancestor.pid() == self.root)
        };
        let candidates: Vec<&Process> = match which {
            ProcessesToUpdate::All => system.processes().values().collect(),
            ProcessesToUpdate::Some(pids) => {
                pids.iter().filter_map(|&pid| system.process(pid)).collect()
            }
        };
        self.members = candidates.into_iter().filter(belongs).map(Process::pid).collect();
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        ROOTS.lock().unwrap().remove(&self.root);
    }
}

fn bare() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}

/// Kills what has outlived its program by leaving its process group. Linux hands such orphans to
/// this process, where they are the children that belong to no session in use.
pub fn kill_strays() {
    let _no_starting = STARTING.write().unwrap();
    let me = Pid::from_u32(std::process::id());
    while calls::may_have_adopted() {
        let Ok(mut system) = System::new() else { return };
        // Taken first: a program that is listed and then reaped by its own thread is no stray.
        let mut sessions = ROOTS.lock().unwrap().clone();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare());
        sessions.extend(system.process(me).and_then(Process::session_id));
        let is_stray = |process: &&Process| {
            process.parent() == Some(me)
                && process.session_id().is_some_and(|s| !sessions.contains(&s))
        };
        let strays = system.processes().values().filter(is_stray);
        // Their own children are handed over in turn.
        if strays.flat_map(|stray| calls::kill_and_reap(stray.pid().as_u32())).count() == 0 {
            break;
        }
    }
}
