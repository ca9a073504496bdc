//! `bee`: an offline judge, stress tester and bundler for any Cargo package of contest solutions.
//!
//! The command line is the interface. This library exists so that `cargo test` can judge with the
//! same code, through [`harness`].

mod bundle;
mod cli;
pub mod harness;
mod judge;
mod listen;
mod new;
mod package;
mod process;
mod stress;
mod test;
mod user_files;

pub use cli::main;
