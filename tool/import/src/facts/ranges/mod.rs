//! The range of each number, and of each word's length.

mod bounds;
mod formulas;
mod rising;
mod solving;
mod worded;

pub use bounds::settle;
pub use formulas::gather;
pub use rising::Rising;
pub use solving::solved;
