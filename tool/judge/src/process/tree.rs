//! A running program together with all that it has started.

use super::outcome::Usage;
use std::collections::BTreeSet;
use std::process::Child;
use std::sync::{Mutex, RwLock};
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The programs that are running now. Each leads a session of its own on Unix.
static ROOTS: Mutex<BTreeSet<Pid>> = Mutex::new(BTreeSet::new());
/// Held while a program is started but not yet in `ROOTS`, where it would look like a stray.
static STARTING: RwLock<()> = RwLock::new(());

/// Listing every process is slow, so it is done only at every so many looks.
const LOOKS_PER_SEARCH: u32 = 10;

pub struct Tree {
    root: Pid,
    members: Vec<Pid>,
    system: Option<System>,
    looks: u32,
}

impl Tree {
    /// `spawn` starts the program, and gives its number.
    pub fn start(
        spawn: impl FnOnce() -> std::io::Result<(Child, u32)>,
    ) -> std::io::Result<(Child, Tree)> {
        let _starting = STARTING.read().unwrap();
        let (child, root) = spawn()?;
        let root = Pid::from_u32(root);
        ROOTS.lock().unwrap().insert(root);
        Ok((child, Tree { root, members: vec![root], system: None, looks: 0 }))
    }

    pub fn root(&self) -> u32 {
        self.root.as_u32()
    }

    /// What the members use now, added up.
    pub fn usage(&mut self) -> Usage {
        self.looks += 1;
        if self.looks.is_multiple_of(LOOKS_PER_SEARCH) {
            self.search();
        }
        let Some(system) = opened(&mut self.system) else { return Usage::default() };
        let figures = bare().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, figures);
        let members = || self.members.iter().filter_map(|&pid| system.process(pid));
        Usage {
            cpu: Duration::from_millis(members().map(Process::accumulated_cpu_time).sum()),
            memory_kb: members().map(Process::memory).sum::<u64>() >> 10,
        }
    }

    pub fn kill(&mut self) {
        self.search();
        for process in self.members.iter().filter_map(|&pid| self.system.as_ref()?.process(pid)) {
            process.kill();
        }
    }

    fn search(&mut self) {
        let Some(system) = opened(&mut self.system) else { return };
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare());
        let belongs = |process: &&Process| {
            let line = std::iter::successors(Some(*process), |p| system.process(p.parent()?));
            let in_session = cfg!(unix) && process.session_id() == Some(self.root);
            // Windows reuses the numbers of parents that have ended, so a line can be a loop.
            in_session || line.take(64).any(|ancestor| ancestor.pid() == self.root)
        };
        self.members = system.processes().values().filter(belongs).map(Process::pid).collect();
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        ROOTS.lock().unwrap().remove(&self.root);
    }
}

/// Most programs end before the first look, so the process table is opened only then.
fn opened(system: &mut Option<System>) -> Option<&mut System> {
    if system.is_none() {
        *system = System::new().ok();
    }
    system.as_mut()
}

fn bare() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}

/// Kills what has outlived its program by leaving its process group. Linux hands such orphans to
/// this process, where they are the children that belong to no session in use.
pub fn kill_strays() {
    let _no_starting = STARTING.write().unwrap();
    let me = Pid::from_u32(std::process::id());
    while super::os::may_have_adopted() {
        let Ok(mut system) = System::new() else { return };
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare());
        let mut sessions = ROOTS.lock().unwrap().clone();
        sessions.extend(system.process(me).and_then(Process::session_id));
        let is_stray = |process: &&Process| {
            process.parent() == Some(me)
                && process.session_id().is_some_and(|s| !sessions.contains(&s))
        };
        let strays = system.processes().values().filter(is_stray);
        // Their own children are handed over in turn.
        if strays.filter(|stray| super::os::kill_orphan(stray.pid().as_u32())).count() == 0 {
            break;
        }
    }
}
