//! The edges at each vertex, as compressed rows: one array, grouped by the vertex that they leave.

use super::check_vertex;
use super::edges::{weight, Edges, Graph, List};
use super::tuned::prefetch::prefetch;
use std::ops::Range;

/// The edges that leave `v` are `edges[starts[v]..starts[v + 1]]`.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub starts: &'a [u32],
    pub edges: &'a [(u32, i32)],
    wide: &'a [i64],
}

impl<'a> Rows<'a> {
    /// Where the edges that leave `from` are.
    #[inline]
    pub fn places(self, from: usize) -> Range<usize> {
        check_vertex(from, self.starts.len() - 1);
        self.starts[from] as usize..self.starts[from + 1] as usize
    }

    /// The edges that leave `from`, as they are stored.
    #[inline]
    pub fn row(self, from: usize) -> &'a [(u32, i32)] {
        &self.edges[self.places(from)]
    }

    /// The `(to, weight)` of each edge that leaves `from`.
    #[inline]
    pub fn leaving(self, from: usize) -> impl Iterator<Item = (usize, i64)> + 'a {
        self.row(from).iter().map(move |&(to, code)| (to as usize, weight(code, self.wide)))
    }
}

/// The first of these calls takes O(n + m), and each panics if its vertex is outside `0..n`.
impl Graph {
    /// The `(to, weight)` of each edge that leaves `from`, in the order given.
    #[inline]
    pub fn edges(&self, from: usize) -> impl Iterator<Item = (usize, i64)> + '_ {
        self.rows().leaving(from)
    }

    /// The `(to, weight, id)` of each edge that leaves `from`, in the order given.
    #[inline]
    pub fn edges_with_ids(&self, from: usize) -> impl Iterator<Item = (usize, i64, usize)> + '_ {
        let ids = &self.ids()[self.rows().places(from)];
        self.edges(from).zip(ids).map(|((to, weight), &id)| (to, weight, id as usize))
    }

    /// Where each edge that leaves `from` goes, in the order given.
    #[inline]
    pub fn neighbours(
        &self,
        from: usize,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone + '_ {
        self.rows().row(from).iter().map(|edge| edge.0 as usize)
    }

    /// The number of edges that leave `from`, in O(1). A loop counts once.
    #[inline]
    pub fn degree(&self, from: usize) -> usize {
        self.rows().places(from).len()
    }

    /// Whether an edge leads from `from` to `to`, in O(degree).
    pub fn has_edge(&self, from: usize, to: usize) -> bool {
        check_vertex(to, self.n);
        self.neighbours(from).any(|neighbour| neighbour == to)
    }

    #[inline]
    pub(super) fn rows(&self) -> Rows<'_> {
        let List { edges, wide, rows, .. } = &*self.list;
        let (starts, sorted) = rows.get_or_init(|| self.sort());
        Rows { starts, edges: if sorted.is_empty() { edges } else { sorted }, wide }
    }

    /// The id of the edge at each place in the rows.
    #[inline]
    pub(super) fn ids(&self) -> &[u32] {
        let ends = || self.rows().starts[1..].to_vec();
        self.list.ids.get_or_init(|| self.arrange(&mut ends(), |id, _| id as u32))
    }

    /// Where each row starts, and the edges in rows, unless the list is in that order already.
    fn sort(&self) -> (Vec<u32>, Edges) {
        let List { sources, edges, .. } = &*self.list;
        let is_sorted = !self.both_ways && sources.windows(2).all(|pair| pair[0] <= pair[1]);
        // Sorting moves each row's end to its start. If there is none, count a place further on.
        let mut starts = vec![0; self.n + 1];
        for (from, to, _) in self.edge_list() {
            starts[from + usize::from(is_sorted)] += 1;
            if self.both_ways && from != to {
                starts[to] += 1;
            }
        }
        (0..self.n).for_each(|vertex| starts[vertex + 1] += starts[vertex]);
        if is_sorted {
            return (starts, Vec::new());
        }
        let sorted = self.arrange(&mut starts, |id, to| (to, edges[id].1));
        (starts, sorted)
    }

    /// A counting sort of `item(id, to)`. It fills each row from its end, which so becomes its start.
    fn arrange<T: Copy + Default>(
        &self,
        ends: &mut [u32],
        item: impl Fn(usize, u32) -> T,
    ) -> Vec<T> {
        let mut items = vec![T::default(); ends.last().map_or(0, |&end| end as usize)];
        let sources = &self.list.sources[..];
        for (id, (from, to, _)) in self.edge_list().enumerate().rev() {
            // Scattered writes wait for memory one by one, unless it is asked for early.
            prefetch(&items, ends[sources[id.saturating_sub(24)] as usize] as usize);
            let mut place = |from: usize, to| {
                ends[from] -= 1;
                items[ends[from] as usize] = item(id, to as u32);
            };
            place(from, to);
            if self.both_ways && from != to {
                place(to, from);
            }
        }
        items
    }
}
