//! Running a program under limits, and leaving nothing of it behind.

mod disk;
#[cfg(target_os = "linux")]
mod launcher;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod os;
mod outcome;
mod running;
mod stderr;
mod supervision;
mod tree;

pub use disk::ensure_room;
pub use os::{Tripwire, shell};
pub use outcome::{Allowance, Exceeded, Limits, OUTPUT_CAP_MB, Outcome, Usage};
pub use running::{Running, run, run_attached};
pub use supervision::{
    become_launcher_if_asked, clean_up, interrupted, stop_if_interrupted, supervise_children,
};
