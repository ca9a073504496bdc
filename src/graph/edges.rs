//! A graph as the list of edges that it was given. All else is made from that on first use.

use super::check_edge;
use crate::pair::Pair;
use std::borrow::Borrow;
use std::sync::{Arc, OnceLock};

/// A weighted graph on the vertices `0..n`, built once.
///
/// An edge's id is its place in the list that was given. Both directions of an undirected edge have
/// the same id. A clone shares the edges, and takes O(1).
///
/// ```
/// use beeline::graph::Graph;
///
/// let graph = Graph::undirected(3, [(0, 1, 5), (1, 2, 7)]);
/// assert_eq!(graph.edges(1).collect::<Vec<_>>(), [(0, 5), (2, 7)]);
/// assert_eq!(graph.edge(1), (1, 2, 7));
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    pub(super) n: usize,
    /// The least weight, or 0 if that is less.
    pub(super) lightest: i64,
    /// The greatest weight, or 0 if that is greater.
    pub(super) heaviest: i64,
    pub(super) both_ways: bool,
    pub(super) list: Arc<List>,
}

/// A target and a weight's code in 8 bytes, since searches mostly wait for memory.
pub(super) type Edges = Vec<(u32, i32)>;

/// The edges by id, and what `rows.rs` makes of them.
#[derive(Debug, Default)]
pub(super) struct List {
    pub sources: Vec<u32>,
    pub edges: Edges,
    /// The weights that are not their own codes. The codes from `i32::MIN` up stand for these.
    pub wide: Vec<i64>,
    pub rows: OnceLock<(Vec<u32>, Edges)>,
    pub ids: OnceLock<Vec<u32>>,
}

/// The weight that `code` stands for.
#[inline]
pub(super) fn weight(code: i32, wide: &[i64]) -> i64 {
    *wide.get((code ^ i32::MIN) as u32 as usize).unwrap_or(&code.into())
}

impl Graph {
    /// Builds a graph from one-way edges `(from, to, weight)` in O(m). Searches start soonest when
    /// they come in order of `from`.
    ///
    /// # Panics
    /// If an edge has an end outside `0..n`, or if n or m is 2^31 or more. An edge whose weight is
    /// outside `-2^30..2^31` counts twice.
    pub fn directed(n: usize, edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Graph {
        Graph::build(n, edges.into_iter(), false)
    }

    /// As [`Graph::directed`], with each edge going both ways. A negative edge is then a
    /// negative cycle.
    pub fn undirected(n: usize, edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Graph {
        Graph::build(n, edges.into_iter(), true)
    }

    /// A directed graph with an edge wherever `weight(from, to)` gives one, in O(n²). It asks row
    /// by row, and also about loops.
    ///
    /// ```
    /// use beeline::graph::Graph;
    ///
    /// let fares = [[0, 7], [-1, 0]];
    /// let graph = Graph::from_fn(2, |a, b| Some(fares[a][b]).filter(|&fare| fare > 0));
    /// assert!(graph.edge_list().eq([(0, 1, 7)]));
    /// ```
    pub fn from_fn(n: usize, mut weight: impl FnMut(usize, usize) -> Option<i64>) -> Graph {
        let pairs = (0..n).flat_map(|from| (0..n).map(move |to| (from, to)));
        Graph::directed(n, pairs.filter_map(|(from, to)| Some((from, to, weight(from, to)?))))
    }

    /// The graph with every edge turned round, under the same ids, in O(m).
    pub fn reversed(&self) -> Graph {
        let edges = self.edge_list().map(|(from, to, weight)| (to, from, weight));
        Graph::build(self.n, edges, self.both_ways)
    }

    /// The n of `0..n`.
    pub fn vertex_count(&self) -> usize {
        self.n
    }

    /// The number of edges that were given.
    pub fn edge_count(&self) -> usize {
        self.list.edges.len()
    }

    /// The `(from, to, weight)` of an edge, as it was given.
    ///
    /// # Panics
    /// If `id` is outside `0..m`.
    #[inline]
    pub fn edge(&self, id: usize) -> (usize, usize, i64) {
        let List { sources, edges, wide, .. } = &*self.list;
        assert!(id < edges.len(), "edge {} is outside 0..{}", { id }, edges.len());
        (sources[id] as usize, edges[id].0 as usize, weight(edges[id].1, wide))
    }

    /// The `(from, to, weight)` of every edge, by id.
    #[inline]
    pub fn edge_list(
        &self,
    ) -> impl DoubleEndedIterator<Item = (usize, usize, i64)> + ExactSizeIterator + Clone + '_ {
        let List { sources, edges, wide, .. } = &*self.list;
        let all = sources.iter().zip(edges);
        all.map(move |(&from, &(to, code))| (from as _, to as _, weight(code, wide)))
    }

    /// No n edges add up to more than this, or to less than minus this.
    pub(super) fn widest_span(&self) -> i128 {
        self.n as i128 * i128::from(self.heaviest).max(-i128::from(self.lightest))
    }

    pub(super) fn check_undirected(&self, method: &str) {
        assert!(self.both_ways, "{} needs an undirected graph: use Graph::undirected", method);
    }

    pub(crate) fn build(
        n: usize,
        given: impl Iterator<Item = (usize, usize, i64)>,
        both_ways: bool,
    ) -> Graph {
        let (mut lightest, mut heaviest, m) = (0, 0, given.size_hint().0);
        let (mut sources, mut edges) = (Vec::with_capacity(m), Vec::with_capacity(m));
        let mut wide = Vec::new();
        for (from, to, mut weight) in given {
            check_edge(from, to, n);
            (lightest, heaviest) = (weight.min(lightest), weight.max(heaviest));
            if !(-1 << 30..1 << 31).contains(&weight) {
                wide.push(weight);
                weight = (1 << 31) + wide.len() as i64 - 1;
            }
            sources.push(from as u32);
            edges.push((to as u32, weight as i32));
        }
        assert!(
            n.max(edges.len() + wide.len()) < 1 << 31,
            "a graph has under 2^31 vertices and edges"
        );
        let list = Arc::new(List { sources, edges, wide, ..List::default() });
        Graph { n, lightest, heaviest, both_ways, list }
    }
}

/// Gives each of `pairs` the weight 1, for [`Graph::directed`] and [`Graph::undirected`].
///
/// ```
/// use beeline::graph::{unweighted, Graph};
///
/// let roads = Graph::undirected(3, unweighted(&[(0, 1), (1, 2)]));
/// assert_eq!(roads.edge(1), (1, 2, 1));
/// let next = vec![1, 2, 0];
/// assert_eq!(Graph::directed(3, unweighted(next.iter().enumerate())).edge(2), (2, 0, 1));
/// ```
pub fn unweighted<P: Pair>(
    pairs: impl IntoIterator<Item = P>,
) -> impl Iterator<Item = (usize, usize, i64)>
where
    P::First: Borrow<usize>,
    P::Second: Borrow<usize>,
{
    pairs.into_iter().map(P::split).map(|(from, to)| (*from.borrow(), *to.borrow(), 1))
}
