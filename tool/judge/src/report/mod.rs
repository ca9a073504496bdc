//! Turns builds and judgements into text.

pub mod build;
mod difference;
mod side_by_side;
mod transcript;
pub mod verdict;
