//! Graphs, unchecked. `checked/graph_shape.rs` says what each method means.

#![allow(missing_docs)]

use super::Reader;
use crate::graph::Graph;
use crate::input::shapes::Listing;
use crate::input::{Columns, With};
use std::ops::RangeBounds;

pub struct GraphShape<C = ()>(Edges, Option<C>);

struct Edges {
    n: usize,
    m: usize,
    listing: Listing,
    directed: bool,
    first: usize,
    weighted: bool,
}

impl GraphShape {
    pub(crate) fn new(n: usize, m: usize, listing: Listing, directed: bool) -> Self {
        GraphShape(Edges { n, m, listing, directed, first: 1, weighted: false }, None)
    }

    pub fn columns<C: Columns>(self, _: C) -> GraphShape<C> {
        GraphShape(self.0, None)
    }
}

impl<C> GraphShape<C> {
    pub fn weights(mut self, _: impl RangeBounds<i64>) -> Self {
        self.0.weighted = true;
        self
    }

    pub fn from_zero(mut self) -> Self {
        self.0.first = 0;
        self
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
}

impl Edges {
    fn read(self, reader: &mut Reader, mut columns: impl FnMut(&mut Reader)) -> Graph {
        let (n, directed) = (self.n, self.directed);
        let edges = (0..self.m).map(move |id| {
            let end = reader.integer() as usize - self.first;
            let (from, to) = match self.listing {
                Listing::Pairs => (end, reader.integer() as usize - self.first),
                Listing::Parents => (end, id + 1),
                Listing::Successors => (id, end),
            };
            let weight = if self.weighted { reader.integer() } else { 1 };
            columns(reader);
            (from, to, weight)
        });
        (if directed { Graph::directed } else { Graph::undirected })(n, edges)
    }
}

impl With<Graph> for GraphShape {
    fn read_with(self, reader: &mut Reader) -> Graph {
        self.0.read(reader, |_| {})
    }
}

impl<C: Columns> With<(Graph, Vec<C::Row>)> for GraphShape<C> {
    fn read_with(self, reader: &mut Reader) -> (Graph, Vec<C::Row>) {
        let mut rows = Vec::with_capacity(self.0.m);
        (self.0.read(reader, |reader| rows.push(C::row(|| reader.integer()))), rows)
    }
}
