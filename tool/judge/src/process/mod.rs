//! Running a program under limits, and leaving nothing of it behind.

mod disk;
mod outcome;
mod programs;
mod running;
mod spawning;
mod stderr;
mod supervision;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as os;
#[cfg(windows)]
use windows as os;

pub use disk::ensure_room;
pub use os::{Tripwire, shell};
pub use outcome::{Allowance, Exceeded, Limits, OUTPUT_CAP_MB, Outcome, Usage};
pub use programs::{is_on_path, python};
pub use running::{Running, run, run_attached, run_debugger};
pub use supervision::{
    become_launcher_if_asked, clean_up, interrupted, stop_if_interrupted, supervise_children,
};
