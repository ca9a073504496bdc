//! The commands that start, fetch, name and show a problem.

mod debugging;
mod import;
mod listen;
mod naming;
mod new;
mod show;
#[cfg(unix)]
mod tutorial;
