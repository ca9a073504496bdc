//! What a search from some sources found.

use super::{check_vertex, Distance, Graph};
use std::iter::successors;
use std::mem::replace;

pub(super) const UNREACHED: i64 = i64::MAX;
pub(super) const UNBOUNDED: i64 = i64::MIN;
pub(super) const NO_VERTEX: u32 = u32::MAX;

/// Distances and routes from the nearest source to every vertex.
#[derive(Clone, Debug)]
pub struct Paths {
    pub(super) lengths: Vec<i64>,
    pub(super) parents: Vec<u32>,
    pub(super) cycle: Option<Vec<usize>>,
}

impl Paths {
    pub(super) fn unreached(n: usize) -> Paths {
        Paths { lengths: vec![UNREACHED; n], parents: vec![NO_VERTEX; n], cycle: None }
    }

    /// Puts `source` at distance 0. Returns false if it was a source already.
    pub(super) fn add_source(&mut self, source: usize) -> bool {
        check_vertex(source, self.lengths.len());
        replace(&mut self.lengths[source], 0) != 0
    }

    /// The least distance from any source to `to`, in O(1).
    ///
    /// # Panics
    /// If `to` is outside `0..n`.
    pub fn distance(&self, to: usize) -> Distance {
        check_vertex(to, self.lengths.len());
        match self.lengths[to] {
            UNREACHED => Distance::Unreachable,
            UNBOUNDED => Distance::NegativeInfinity,
            length => Distance::Finite(length),
        }
    }

    /// Whether any route leads from a source to `to`, in O(1).
    ///
    /// # Panics
    /// If `to` is outside `0..n`.
    pub fn reached(&self, to: usize) -> bool {
        self.distance(to) != Distance::Unreachable
    }

    /// The vertices that are [`reached`](Paths::reached), nearest first and each after its
    /// [`parent`](Paths::parent), in O(n log n). Where a negative edge makes a vertex nearer than
    /// its parent, the parent is brought forward.
    pub fn order(&self) -> Vec<usize> {
        let mut nearest: Vec<_> = self.lengths.iter().copied().zip(0..).collect();
        nearest.retain(|entry| entry.0 != UNREACHED);
        nearest.sort_unstable();
        let (mut order, mut placed) = (Vec::new(), vec![false; self.lengths.len()]);
        for (_, vertex) in nearest {
            let (start, climb) = (order.len(), successors(Some(vertex), |&at| self.parent(at)));
            order.extend(climb.take_while(|&at| !replace(&mut placed[at], true)));
            order[start..].reverse();
        }
        order
    }

    /// The vertex before `to` on its [`route`](Paths::route), in O(1). `None` where that route
    /// starts, and where the distance is not finite.
    ///
    /// # Panics
    /// If `to` is outside `0..n`.
    pub fn parent(&self, to: usize) -> Option<usize> {
        self.distance(to).finite()?;
        (self.parents[to] != NO_VERTEX).then_some(self.parents[to] as usize)
    }

    /// A shortest route from a source to `to`, with both ends and no vertex twice, in O(its
    /// length). `Some` exactly when the distance is finite.
    ///
    /// # Panics
    /// If `to` is outside `0..n`.
    pub fn route(&self, mut to: usize) -> Option<Vec<usize>> {
        self.distance(to).finite()?;
        let mut route = vec![to];
        while self.parents[to] != NO_VERTEX {
            to = self.parents[to] as usize;
            route.push(to);
        }
        route.reverse();
        Some(route)
    }

    /// A negative cycle that a source reaches, if there is one: each vertex once, in edge order.
    pub fn negative_cycle(&self) -> Option<Vec<usize>> {
        self.cycle.clone()
    }
}

impl Graph {
    /// For each vertex, the id of a lightest edge from its [`parent`](Paths::parent) in `paths`, or
    /// `None` if it has none, in O(n + m). Ties go to the least id.
    ///
    /// # Panics
    /// If `paths` has another number of vertices.
    ///
    /// ```
    /// use beeline::graph::Graph;
    ///
    /// let graph = Graph::undirected(3, [(0, 2, 9), (1, 0, 2), (1, 2, 3)]);
    /// assert_eq!(graph.parent_edges(&graph.dijkstra([0])), [None, Some(1), Some(2)]);
    /// ```
    pub fn parent_edges(&self, paths: &Paths) -> Vec<Option<usize>> {
        assert!(paths.lengths.len() == self.n, "parent_edges needs the paths of the same graph");
        let mut ids = vec![None; self.n];
        for (id, (a, b, weight)) in self.edge_list().enumerate() {
            for &(from, to) in &[(a, b), (b, a)][..1 + usize::from(self.both_ways)] {
                let is_lighter = |known| weight < self.edge(known).2;
                if paths.parent(to) == Some(from) && ids[to].map_or(true, is_lighter) {
                    ids[to] = Some(id);
                }
            }
        }
        ids
    }
}
