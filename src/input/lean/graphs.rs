//! Graphs, unchecked. `checked/graph_shape.rs` says what each method means.

#![allow(missing_docs)]

use super::{Reader, With};
use crate::graph::Graph;
use crate::input::arguments::{Columns, Listing};
use std::ops::RangeBounds;

pub struct GraphShape<C = ()> {
    n: usize,
    m: usize,
    listing: Listing,
    directed: bool,
    first: usize,
    weighted: bool,
    columns: C,
}

/// A type of its own, so that a bundle with no columns drops all of their code.
pub struct WithColumns<C>(C);

impl GraphShape {
    pub(crate) fn new(n: usize, m: usize, listing: Listing, directed: bool) -> Self {
        GraphShape { n, m, listing, directed, first: 1, weighted: false, columns: () }
    }

    pub fn columns<C: Columns>(self, ranges: C) -> GraphShape<WithColumns<C>> {
        let GraphShape { n, m, listing, directed, first, weighted, columns: () } = self;
        GraphShape { n, m, listing, directed, first, weighted, columns: WithColumns(ranges) }
    }
}

impl<C> GraphShape<C> {
    pub fn weights(self, _: impl RangeBounds<i64>) -> Self {
        GraphShape { weighted: true, ..self }
    }

    pub fn from_zero(self) -> Self {
        GraphShape { first: 0, ..self }
    }

    pub fn no_loops(self) -> Self {
        self
    }

    pub fn simple(self) -> Self {
        self
    }

    pub fn connected(self) -> Self {
        self
    }

    pub fn strongly_connected(self) -> Self {
        self
    }

    pub fn acyclic(self) -> Self {
        self
    }

    pub fn ordered(self) -> Self {
        self
    }

    pub fn reaches(self, _: usize, _: usize) -> Self {
        self
    }

    pub fn reaches_all(self, _: usize) -> Self {
        self
    }

    fn read(self, reader: &mut Reader, mut columns: impl FnMut(&mut Reader)) -> Graph {
        let (n, directed) = (self.n, self.directed);
        let edges = (0..self.m).map(move |id| {
            let end = reader.index(self.first);
            let (from, to) = match self.listing {
                Listing::Pairs => (end, reader.index(self.first)),
                Listing::Parents => (end, id + 1),
                Listing::Successors => (id, end),
            };
            let weight = if self.weighted { reader.integer() } else { 1 };
            columns(reader);
            (from, to, weight)
        });
        Graph::build(n, edges, !directed)
    }
}

impl With<Graph> for GraphShape {
    fn read_with(self, reader: &mut Reader) -> Graph {
        self.read(reader, |_| {})
    }
}

impl<C: Columns> With<(Graph, Vec<C::Row>)> for GraphShape<WithColumns<C>> {
    fn read_with(self, reader: &mut Reader) -> (Graph, Vec<C::Row>) {
        let mut rows = Vec::with_capacity(self.m);
        (self.read(reader, |reader| rows.push(C::row(|| reader.integer()))), rows)
    }
}
