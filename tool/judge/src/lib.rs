//! The judge inside `bee`: processes, problems, builds, verdicts and the `cargo test` harness.
//!
//! This crate is not a stable interface: any release may change it. Other packages use
//! `beeline_cli::harness`.

// One row a paragraph: a module imports only from the paragraphs below its own.

pub mod harness;

pub mod report;

pub mod judge;

pub mod cargo;

pub mod problem;

pub mod files;
pub mod process;
pub mod terminal;
