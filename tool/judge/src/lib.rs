//! The judge inside `bee`: processes, problems, builds, verdicts and the `cargo test` harness.
//!
//! This crate is not a stable interface: any release may change it. Other packages use
//! `beeline_cli::harness`.

// A module imports only from the groups below its own.

pub mod harness;

pub mod report;

pub mod judge;

pub mod cargo;

pub mod problem;

pub mod files;
pub mod process;
pub mod terminal;
