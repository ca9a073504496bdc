//! A graph as compressed rows: all edges in one array, grouped by the vertex that they leave.

use super::tuned::prefetch::prefetch;
use super::{check_edge, check_vertex};
use std::mem::replace;

/// A weighted graph on the vertices `0..n`, built once.
///
/// ```
/// use beeline::graph::Graph;
///
/// let graph = Graph::undirected(3, [(0, 1, 5), (1, 2, 7)]);
/// assert_eq!(graph.edges(1).collect::<Vec<_>>(), [(0, 5), (2, 7)]);
/// ```
#[derive(Clone, Debug)]
pub struct Graph {
    /// The edges that leave `v` are `edges[starts[v]..starts[v + 1]]`.
    pub(super) starts: Vec<u32>,
    /// The target and the weight in 8 bytes, since searches mostly wait for memory.
    pub(super) edges: Vec<(u32, i32)>,
    /// How many times 2^32 to add to each weight. It may end early, where the rest are 0.
    carries: Vec<i32>,
    /// The least weight, or 0 if that is less.
    pub(super) lightest: i64,
    /// The greatest weight, or 0 if that is greater.
    pub(super) heaviest: i64,
    pub(super) both_ways: bool,
}

impl Graph {
    /// Builds a graph from one-way edges `(from, to, weight)` in O(n + m). It is quickest when
    /// they come in order of `from`.
    ///
    /// # Panics
    /// If an edge has an end outside `0..n`, or if n or m is 2^31 or more.
    pub fn directed(n: usize, edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Graph {
        Graph::build(n, edges.into_iter(), false)
    }

    /// As [`Graph::directed`], with each edge going both ways. A negative edge is then a
    /// negative cycle.
    pub fn undirected(n: usize, edges: impl IntoIterator<Item = (usize, usize, i64)>) -> Graph {
        Graph::build(n, edges.into_iter(), true)
    }

    /// The n of `0..n`.
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The `(to, weight)` of each edge that leaves `from`, in the order given.
    ///
    /// # Panics
    /// If `from` is outside `0..n`.
    #[inline]
    pub fn edges(&self, from: usize) -> impl Iterator<Item = (usize, i64)> + '_ {
        check_vertex(from, self.vertex_count());
        (self.starts[from] as usize..).zip(self.row(from)).map(move |(at, &(to, low))| {
            let add = |&carry| ((carry as i64) << 32).wrapping_add(low as i64);
            (to as usize, self.carries.get(at).map_or(low as i64, add))
        })
    }

    /// The edges that leave `from`, as they are stored.
    #[inline]
    pub(super) fn row(&self, from: usize) -> &[(u32, i32)] {
        &self.edges[self.starts[from] as usize..self.starts[from + 1] as usize]
    }

    /// No n edges add up to more than this, or to less than minus this.
    pub(super) fn widest_span(&self) -> i128 {
        self.vertex_count() as i128 * i128::from(self.heaviest).max(-i128::from(self.lightest))
    }

    fn build(n: usize, given: impl Iterator<Item = (usize, usize, i64)>, both_ways: bool) -> Graph {
        let (mut lightest, mut heaviest, m) = (0, 0, given.size_hint().0);
        let (mut sources, mut edges) = (Vec::with_capacity(m), Vec::with_capacity(m));
        let mut carries = Vec::new();
        for (from, to, weight) in given {
            check_edge(from, to, n);
            lightest = weight.min(lightest);
            heaviest = weight.max(heaviest);
            let low = weight as i32;
            if weight != low as i64 {
                carries.resize(edges.len(), 0);
                carries.push((weight.wrapping_sub(low as i64) >> 32) as i32);
            }
            sources.push(from as u32);
            edges.push((to as u32, low));
        }
        assert!(n.max(edges.len()) < 1 << 31, "a graph has fewer than 2^31 vertices and edges");

        let mut starts = vec![0; n + 1];
        for (&from, &(to, _)) in sources.iter().zip(&edges) {
            starts[from as usize + 1] += 1;
            if both_ways && from != to {
                starts[to as usize + 1] += 1;
            }
        }
        (0..n).for_each(|vertex| starts[vertex + 1] += starts[vertex]);
        // Edges that come vertex by vertex are in their rows already.
        if both_ways || sources.windows(2).any(|pair| pair[0] > pair[1]) {
            // A counting sort. It moves each row's start on to the next row's.
            let list = replace(&mut edges, vec![(0, 0); starts[n] as usize]);
            let count = if carries.is_empty() { 0 } else { edges.len() };
            let wide = replace(&mut carries, vec![0; count]);
            for (at, (&from, &(to, low))) in sources.iter().zip(&list).enumerate() {
                // Scattered writes wait for memory one by one, unless it is asked for early.
                let soon = *sources.get(at + 24).unwrap_or(&0);
                prefetch(&edges, starts[soon as usize] as usize);
                let mut place = |from: u32, to| {
                    let start = &mut starts[from as usize];
                    edges[*start as usize] = (to, low);
                    if at < wide.len() {
                        carries[*start as usize] = wide[at];
                    }
                    *start += 1;
                };
                place(from, to);
                if both_ways && from != to {
                    place(to, from);
                }
            }
            starts.pop();
            starts.insert(0, 0);
        }
        Graph { starts, edges, carries, lightest, heaviest, both_ways }
    }
}
