//! `bee`: an offline judge, stress tester and bundler for any Cargo package of contest solutions.
//!
//! The command line is the interface. This library exists so that `cargo test` can judge with the
//! same code, through [`harness`]. Without the default feature `commands` it is that alone, which
//! compiles far sooner.

pub use beeline_judge::harness;

// With `path`, the modules that it declares lie beside it.
#[cfg(feature = "commands")]
#[path = "program.rs"]
mod program;
#[cfg(feature = "commands")]
pub use program::*;
