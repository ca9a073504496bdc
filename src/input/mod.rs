//! Reading input: [`read!`](crate::read), and a checking source for proconio's `input!`.
//!
//! ```no_run
//! use beeline::prelude::*;
//!
//! read! {
//!     n: usize in 1..=100,
//!     heights: [i64 in 0..=1000; n],
//! }
//! ```
//!
//! A bad value ends the process with code 2 and one line on stderr:
//!
//! ```text
//! error: line 2: heights: expected an integer from 0 to 1000, found "1,5"
//! ```
//!
//! The macro calls the methods of one of two readers: `checked`, or `lean` in a bundle.

mod arguments;
mod bytewise;
#[cfg(not(bee_lean))]
pub(crate) mod checked;
mod condition;
mod decode;
mod digits;
#[cfg(not(bee_lean))]
mod guarantees;
mod int;
#[cfg(bee_lean)]
mod lean;
mod other_source;
mod range;
#[cfg(not(bee_lean))]
mod range_ends;
pub(crate) mod refusal;
mod rules;
#[cfg(any(bee_lean, test))]
mod scan;
mod shapes;
#[cfg(not(bee_lean))]
mod slips;
#[cfg_attr(bee_lean, allow(dead_code))]
mod stdin;
mod syntax;
mod tokens;

#[cfg(not(bee_lean))]
use self::checked as reader;
#[cfg(bee_lean)]
use self::lean as reader;

pub use self::arguments::{Columns, Count};
#[doc(hidden)]
pub use self::condition::Condition as __Condition;
#[cfg(not(bee_lean))]
#[doc(hidden)]
pub use self::guarantees::Order as __Order;
pub use self::int::{int, Int, Repeat};
#[doc(hidden)]
pub use self::other_source::ReadFrom as __ReadFrom;
#[doc(hidden)]
pub use self::range::Declared as __Range;
#[doc(hidden)]
pub use self::reader::stdin as __stdin;
pub use self::reader::{GraphShape, GridShape, NumberGridShape, With};
pub use self::refusal::refuse_value;
pub use self::rules::{at_end, finish, refuse_input, require, require_sum};
pub use self::shapes::Word;
pub use self::shapes::{directed, functional_graph, parent_graph, tree_graph, undirected};
pub use self::shapes::{grid, line, number_grid, one_of, permutation, permutation0, tree, word};
pub use self::tokens::Input;
