//! Asking the compiler about a text.

pub mod checked;
pub mod compiler;
pub mod libraries;
