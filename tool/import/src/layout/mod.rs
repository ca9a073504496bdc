//! The order of an input's values, before anything is known of their ranges.

mod build;
mod diagram;
mod fold;
mod listing;
mod node;
mod picture;
mod prose;
mod queries;
mod verbs;

pub use build::{build, packings};
pub use node::{Node, shortened};

use crate::sentence::Sentence;
use crate::statement::Statement;

/// The ways to read the statement's account of its input, likeliest first.
pub fn layouts(statement: &Statement, input: &[Sentence]) -> Vec<Vec<Node>> {
    if statement.has_diagram { vec![diagram::layout(statement)] } else { prose::layouts(input) }
}
