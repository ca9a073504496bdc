//! What a graph or a grid must be. Its sizes are in the ranges of its spec.

use crate::range::Range;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Listing {
    /// Both ends of each edge are written.
    #[default]
    Pairs,
    /// Edge i joins the vertex written, which is at most i, to the vertex i + 1.
    Parents,
    /// Edge i leads from the vertex i to the vertex written.
    Successors,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GraphRules {
    pub listing: Listing,
    pub directed: bool,
    pub no_loops: bool,
    pub simple: bool,
    pub connected: bool,
    pub strongly_connected: bool,
    pub acyclic: bool,
    /// Each edge has its smaller end first.
    pub ordered: bool,
    /// Pairs of vertices, from 0, with a route from the first to the second.
    pub reaches: Vec<(i128, i128)>,
    /// Vertices with a route to every other.
    pub reaches_all: Vec<i128>,
}

/// A letter is its index among the grid's letters. Rows and columns count from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GridRules {
    /// Letters, and how many cells may hold each.
    pub counts: Vec<(i128, Range)>,
    /// A row, a column and the letter there.
    pub fixed: Vec<(i128, i128, i128)>,
    pub border: Option<i128>,
    pub symmetric: bool,
    /// The number at each `(i, i)`, which may lie outside the range of the others.
    pub diagonal: Option<i128>,
}

impl GraphRules {
    /// Whether all edges must follow one order of the vertices.
    pub fn runs_one_way(&self) -> bool {
        self.ordered || self.acyclic && self.directed
    }

    pub fn is_forest(&self) -> bool {
        self.acyclic && !self.directed
    }

    pub fn bars_loops(&self) -> bool {
        self.no_loops || self.acyclic
    }

    pub fn is_in_one_piece(&self) -> bool {
        self.connected || self.strongly_connected || !self.reaches_all.is_empty()
    }

    pub(super) fn gather<'a>(&'a mut self, quantities: &mut Vec<&'a mut i128>) {
        for (from, to) in &mut self.reaches {
            quantities.extend([from, to]);
        }
        quantities.extend(&mut self.reaches_all);
    }
}

impl GridRules {
    /// How many cells may hold `letter`.
    pub fn allowance(&self, letter: i128) -> Range {
        let own = self.counts.iter().filter(|count| count.0 == letter);
        own.fold(Range::new(0, i128::MAX), |all, (_, count)| {
            Range::new(all.low.max(count.low), all.high.min(count.high))
        })
    }

    pub(super) fn gather<'a>(&'a mut self, quantities: &mut Vec<&'a mut i128>) {
        for (_, count) in &mut self.counts {
            quantities.extend([&mut count.low, &mut count.high]);
        }
        for (row, column, _) in &mut self.fixed {
            quantities.extend([row, column]);
        }
    }
}
