//! Makes each crate a module of one program that means the same, or says why it cannot.

mod arguments;
mod conditions;
pub mod editions;
mod externs;
mod lints;
mod macros;
pub mod merge;
pub mod needs;
pub mod refusals;
mod relocate;
pub mod switches;
pub mod units;
