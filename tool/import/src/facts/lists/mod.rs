//! Lists that are distinct, sorted or permutations, and values that differ.

mod claims;
mod rules;

pub use claims::gather;
pub use rules::state;
