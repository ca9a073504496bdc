//! A graph as compressed rows: all edges in one array, grouped by the vertex that they leave.

use super::{check_edge, check_vertex};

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
    starts: Vec<u32>,
    /// The target and the weight in 8 bytes, since searches mostly wait for memory.
    edges: Vec<(u32, i32)>,
    /// The weights in full if any needs more than 32 bits, and else empty.
    wide: Vec<i64>,
    /// The least weight, or 0 if that is less.
    pub(super) lightest: i64,
    /// The greatest weight, or 0 if that is greater.
    pub(super) heaviest: i64,
}

impl Graph {
    /// Builds a graph from one-way edges `(from, to, weight)` in O(n + m).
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
        let indices = self.starts[from] as usize..;
        self.row(from).iter().zip(indices).map(move |(&(to, narrow), index)| {
            (to as usize, self.wide.get(index).map_or(narrow.into(), |&wide| wide))
        })
    }

    #[inline]
    pub(super) fn row(&self, from: usize) -> &[(u32, i32)] {
        &self.edges[self.starts[from] as usize..self.starts[from + 1] as usize]
    }

    fn build(n: usize, given: impl Iterator<Item = (usize, usize, i64)>, both_ways: bool) -> Graph {
        assert!(n < 1 << 31, "a graph has fewer than 2^31 vertices");
        let mut starts = vec![0; n + 1];
        let (mut lightest, mut heaviest) = (0, 0);
        let mut list = Vec::with_capacity(given.size_hint().0);
        for (from, to, weight) in given {
            check_edge(from, to, n);
            lightest = weight.min(lightest);
            heaviest = weight.max(heaviest);
            list.push((from as u32, to as u32, weight));
        }
        assert!(list.len() < 1 << 31, "a graph has fewer than 2^31 edges");

        // A counting sort: find where each row ends, then fill it backwards.
        for &(from, to, _) in &list {
            starts[from as usize] += 1;
            if both_ways && from != to {
                starts[to as usize] += 1;
            }
        }
        for vertex in 0..n {
            starts[vertex + 1] += starts[vertex];
        }
        let mut edges = vec![(0, 0); starts[n] as usize];
        let narrow = lightest >= i32::MIN.into() && heaviest <= i32::MAX.into();
        let mut wide = vec![0; if narrow { 0 } else { edges.len() }];
        let mut place = |from: u32, to, weight| {
            starts[from as usize] -= 1;
            let index = starts[from as usize] as usize;
            edges[index] = (to, weight as i32);
            if !narrow {
                wide[index] = weight;
            }
        };
        for &(from, to, weight) in list.iter().rev() {
            place(from, to, weight);
            if both_ways && from != to {
                place(to, from, weight);
            }
        }
        Graph { starts, edges, wide, lightest, heaviest }
    }
}
