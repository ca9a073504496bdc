//! What Beeline's solutions share: graphs, checked input and quiet output.
//!
//! A submission holds the parts that it uses, so all of it compiles on
//! Rust 1.70 under editions 2018, 2021 and 2024.

#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]

#[cfg(all(bee_lean, bee_allocator))]
mod allocator;
#[cfg(any(not(any(bee_lean, bee_bundle)), all(bee_lean, bee_sole_writer)))]
mod at_exit;
#[cfg(not(any(bee_lean, bee_bundle)))]
pub mod checker;
pub mod dsu;
pub mod graph;
pub mod input;
pub mod output;
mod pair;
pub mod prelude;

/// Runs the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/algorithms.md")]
#[doc = include_str!("../docs/checkers.md")]
#[doc = include_str!("../docs/input.md")]
struct Manual;
