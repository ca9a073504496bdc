//! The crates that Cargo resolved, which of them the judge has, and the text of each of the others.

mod expand;
pub mod keeping;
mod member;
pub mod memory;
pub mod reexports;
pub mod resolution;
pub mod sources;

pub use member::{Crate, SOLUTION, dependencies_first};
