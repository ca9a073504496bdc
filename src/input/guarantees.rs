//! What a declaration guarantees, as plain data: the checked reader tests it.
//!
//! Vertices, rows and columns count from 0 here, whatever the statement writes.

pub use super::arguments::{span, Listing, Span};
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct GraphRules {
    pub vertices: usize,
    pub edges: usize,
    pub listing: Listing,
    pub directed: bool,
    /// How the vertex 0 is written: 1 or 0.
    pub first: usize,
    pub weights: Option<Span>,
    pub columns: Vec<Span>,
    /// Also set by `simple` and `ordered`.
    pub no_loops: bool,
    /// No repeated edge. If `directed`, `a b` and `b a` are different edges.
    pub simple: bool,
    /// In one piece, directions ignored.
    pub connected: bool,
    /// Every vertex reaches every other.
    pub strongly_connected: bool,
    /// No directed cycle; or, if not `directed`, a forest.
    pub acyclic: bool,
    /// Each edge has its smaller end first.
    pub ordered: bool,
    /// Pairs with a route from the first to the second. All are less than `vertices`.
    pub reaches: Vec<(usize, usize)>,
    /// Vertices with a route to every other. All are less than `vertices`.
    pub reaches_all: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct GridRules {
    pub height: usize,
    pub width: usize,
    /// In the order declared. If a space is among them, each row is one line, with no gaps.
    pub letters: Vec<u8>,
    /// A letter, and the least and the most cells that hold it, fixed ones and the border included.
    pub counts: Vec<(u8, usize, usize)>,
    /// Cells, all inside the grid, and their letters.
    pub fixed: Vec<((usize, usize), u8)>,
    pub border: Option<u8>,
}

#[derive(Clone, Debug)]
pub struct NumberGridRules {
    pub height: usize,
    pub width: usize,
    pub values: Span,
    /// If set, `height` and `width` are equal.
    pub symmetric: bool,
    /// The value at each `(i, i)`. It need not be among `values`.
    pub diagonal: Option<i64>,
}

/// A rule that may follow `is`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// No two items are equal.
    Distinct,
    /// Each item is at least the one before it.
    Sorted,
    /// Each item is greater than the one before it.
    Increasing,
}

/// The rules after `is`, on the items of one list or one tuple.
///
/// An item is a run of values. A number, a letter, a word or an inner list is one value, and inner
/// tuples are spread out. Values are compared as written, so a `Usize1` before 1 is taken off, and
/// runs of them in dictionary order.
#[derive(Clone, Debug)]
pub struct OrderRules {
    /// How many items the tuple has, or `None` for a list.
    pub tuple_items: Option<usize>,
    /// How many values each item has.
    pub width: usize,
    /// Each rule, and the values of an item that it compares: all, unless `by` picks a part.
    pub orders: Vec<(Order, Range<usize>)>,
}
