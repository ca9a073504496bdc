//! The sizes of a largest input.

use crate::generate::Plan;
use crate::spec::{Declaration, Field};
use std::sync::Arc;

/// The greatest value that a size has in an input.
#[derive(Clone, Debug, PartialEq)]
pub struct Size {
    pub field: Field,
    pub name: String,
    pub value: i128,
    /// The top of its range.
    pub top: i128,
}

/// Sizes that can all be at once.
#[derive(Clone)]
pub struct Scale {
    pub(super) plan: Plan,
    pub sizes: Vec<Size>,
    /// The first few declarations that hold a graph.
    pub(super) graphs: Vec<Arc<Declaration>>,
}
