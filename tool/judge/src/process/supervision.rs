//! Ending every process that a judged program starts, also on Ctrl-C.

use super::os;
use anyhow::{Result, ensure};
use std::sync::atomic::{AtomicBool, Ordering};

static SUPERVISING: AtomicBool = AtomicBool::new(false);

/// Makes this process responsible for ending all that its programs start.
pub fn supervise_children() -> Result<()> {
    SUPERVISING.store(true, Ordering::Relaxed);
    Ok(os::catch_stop_signals()?)
}

/// The first thing in a `main` that may supervise: such a program starts copies of itself.
pub fn become_launcher_if_asked() {
    #[cfg(target_os = "linux")]
    os::launcher::serve();
}

/// Kills what programs have left behind. What is started next may stay, as a compiler's cache
/// server or a clipboard program must.
pub fn clean_up() {
    os::kill_strays();
    os::adopt_orphans(false);
}

pub fn is_supervising() -> bool {
    SUPERVISING.load(Ordering::Relaxed)
}

pub fn interrupted() -> bool {
    os::INTERRUPTED.load(Ordering::Relaxed)
}

pub fn stop_if_interrupted() -> Result<()> {
    ensure!(!interrupted(), "interrupted");
    Ok(())
}
