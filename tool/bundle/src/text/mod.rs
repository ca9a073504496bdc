//! Rust source as tokens and as text. Nothing here knows of crates or of the compiler.

pub mod cfg;
pub mod disabled;
pub mod print;
pub mod scopes;
pub mod seal;
pub mod spelling;
pub mod strip;
pub mod syntax;
