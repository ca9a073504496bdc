//! What a declaration may say of a graph.

use super::ranged::span_ends;
use super::reader::{room_for, Reader, With};
use crate::graph::Graph;
use crate::input::arguments::Columns;
use crate::input::guarantees::{span, GraphRules, Listing};
use std::marker::PhantomData;
use std::ops::RangeBounds;

/// A graph in `read!`, with what the statement guarantees. Rules combine in any order.
///
/// ```no_run
/// use beeline::prelude::*;
///
/// read! {
///     n: usize in 2..=1000,
///     m: usize in 1..=5000,
///     roads: with undirected(n, m).weights(1..=100).simple().connected(),
/// }
/// ```
///
/// Every number is as the statement writes it. Checking a rule takes O(n + m), and a bundle checks
/// none.
pub struct GraphShape<C = ()> {
    /// Its `reaches` and `reaches_all` are as written, since `from_zero` may follow them.
    rules: GraphRules,
    columns: PhantomData<C>,
}

/// Marks a shape that has columns.
pub struct WithColumns<C>(C);

impl GraphShape {
    pub(crate) fn new(vertices: usize, edges: usize, listing: Listing, directed: bool) -> Self {
        let rules = GraphRules {
            vertices,
            edges,
            listing,
            directed,
            first: 1,
            weights: None,
            columns: Vec::new(),
            no_loops: false,
            simple: false,
            connected: false,
            strongly_connected: false,
            acyclic: false,
            ordered: false,
            reaches: Vec::new(),
            reaches_all: Vec::new(),
        };
        GraphShape { rules, columns: PhantomData }
    }

    /// Each edge has further numbers in `ranges`, after any weight. The declaration then gives a
    /// pair: the graph, and those numbers by the edge's id.
    pub fn columns<C: Columns>(self, ranges: C) -> GraphShape<WithColumns<C>> {
        let rules = GraphRules { columns: ranges.spans(), ..self.rules };
        GraphShape { rules, columns: PhantomData }
    }
}

impl<C> GraphShape<C> {
    /// Each edge has a weight in `range`, after its ends. `..` allows any `i64`.
    pub fn weights<R>(mut self, range: R) -> Self
    where
        R: RangeBounds<i64>, // For a `usize` end, write `1..=n as i64`.
    {
        self.rules.weights = Some(span(range));
        self
    }

    /// The vertices are written from 0.
    pub fn from_zero(mut self) -> Self {
        self.rules.first = 0;
        self
    }

    /// No edge joins a vertex to itself.
    pub fn no_loops(mut self) -> Self {
        self.rules.no_loops = true;
        self
    }

    /// There is no self-loop and no repeated edge. A directed graph may have both `a b` and `b a`.
    pub fn simple(mut self) -> Self {
        self.rules.simple = true;
        self.no_loops()
    }

    /// The graph is in one piece, directions ignored.
    pub fn connected(mut self) -> Self {
        self.rules.connected = true;
        self
    }

    /// Every vertex reaches every other.
    pub fn strongly_connected(mut self) -> Self {
        self.rules.strongly_connected = true;
        self
    }

    /// There is no directed cycle. An undirected graph is a forest.
    pub fn acyclic(mut self) -> Self {
        self.rules.acyclic = true;
        self
    }

    /// Each edge is written with its smaller end first, so it is no self-loop.
    pub fn ordered(mut self) -> Self {
        self.rules.ordered = true;
        self.no_loops()
    }

    /// A route leads from `from` to `to`.
    pub fn reaches(mut self, from: usize, to: usize) -> Self {
        self.rules.reaches.push((from, to));
        self
    }

    /// A route leads from `from` to every vertex.
    pub fn reaches_all(mut self, from: usize) -> Self {
        self.rules.reaches_all.push(from);
        self
    }
}

impl With<Graph> for GraphShape {
    fn read_with(self, reader: &mut Reader) -> Graph {
        reader.graph(self.rules, |_| {})
    }
}

impl<C: Columns> With<(Graph, Vec<C::Row>)> for GraphShape<WithColumns<C>> {
    fn read_with(self, reader: &mut Reader) -> (Graph, Vec<C::Row>) {
        let ranges: Vec<_> = self.rules.columns.iter().copied().map(span_ends).collect();
        let mut rows = room_for(self.rules.edges);
        let graph = reader.graph(self.rules, |reader| {
            let mut ranges = ranges.iter();
            rows.push(C::row(|| {
                let &(low, high) = ranges.next().expect("each column has a range");
                reader.integer(low, high)
            }));
        });
        (graph, rows)
    }
}
