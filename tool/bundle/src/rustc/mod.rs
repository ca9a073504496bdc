//! Asking the compiler about a text.

mod artifacts;
pub mod compiler;
mod memory;
