//! One file with a solution and the library code that it uses, proven to work.
//!
//! This crate is a part of `bee`, not a stable interface: any release may change it.

mod artifacts;
mod assemble;
mod cfg;
mod compiler;
mod crates;
mod destination;
mod disabled;
mod editions;
mod expand;
mod externs;
mod keeping;
mod macros;
mod memory;
mod merge;
mod needs;
mod print;
pub mod proof;
mod prune;
mod refusals;
mod relocate;
mod resolution;
mod sources;
mod spelling;
mod strip;
mod syntax;
mod thinning;
mod units;

pub use assemble::{Bundle, Options, assemble};
pub use crates::{Crate, SOLUTION};
pub use destination::Destination;
pub use keeping::kept_crates;
pub use resolution::Resolution;
pub use syntax::Unreadable;
