//! One file with a solution and the library code that it uses, proven to work.
//!
//! This crate is a part of `bee`, not a stable interface: any release may change it.

// One row a paragraph: a module imports only from the paragraphs below its own.

mod blame;

pub mod proof;

mod assemble;
mod destination;

mod link;

mod prune;

mod rustc;

mod crates;

mod text;

pub use assemble::{Bundle, Coarse, Options};
pub use blame::{Blame, Made, make};
pub use crates::resolution::Resolution;
pub use crates::{Crate, SOLUTION};
pub use destination::Destination;
pub use text::seal;
