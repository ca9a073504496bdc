//! One file a command. None imports another; the private modules are what they share.

pub mod add;
pub mod bundle;
mod bundling;
mod checks;
mod choosing;
pub mod completions;
mod debugger;
mod each_problem;
pub mod import;
pub mod listen;
pub mod new;
mod pasting;
mod readers;
pub mod run;
pub mod set;
pub mod show;
pub mod stress;
pub mod submit;
mod submitted;
pub mod test;
