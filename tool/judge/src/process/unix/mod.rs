//! Limits and measurements on Linux and macOS.

mod calls;
#[cfg(target_os = "linux")]
pub mod launcher;
mod tree;
mod tripwire;

pub use calls::{INTERRUPTED, adopt_orphans, catch_stop_signals, set_stack, shell};
pub use tree::{Tree, kill_strays};
pub use tripwire::Tripwire;
