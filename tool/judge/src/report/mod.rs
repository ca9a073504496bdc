//! Turns builds and judgements into text.

pub mod build;
mod difference;
mod transcript;
pub mod verdict;
