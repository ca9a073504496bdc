//! The edges at each vertex, as compressed rows: one array, grouped by the vertex that they leave.

use super::check_vertex;
use super::edges::{weight, Graph};
use super::tuned::prefetch::prefetch;
use std::ops::Range;
use std::sync::OnceLock;

/// The list of edges, sorted into rows. It has no `edges` of its own if the list is in that order.
#[derive(Debug, Default)]
pub(super) struct Sorted {
    starts: Vec<u32>,
    edges: Vec<(u32, i32)>,
    carries: Vec<i32>,
    ids: OnceLock<Vec<u32>>,
}

/// The edges that leave `v` are `edges[starts[v]..starts[v + 1]]`.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub starts: &'a [u32],
    pub edges: &'a [(u32, i32)],
    carries: &'a [i32],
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
        let places = self.places(from);
        let row = (places.start..).zip(&self.edges[places]);
        row.map(move |(at, &(to, low))| (to as usize, weight(low, self.carries, at)))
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
        let Sorted { starts, edges, carries, .. } = self.sorted();
        if edges.is_empty() {
            Rows { starts, edges: &self.list.edges, carries: &self.list.carries }
        } else {
            Rows { starts, edges, carries }
        }
    }

    /// The id of the edge at each place in the rows.
    #[inline]
    pub(super) fn ids(&self) -> &[u32] {
        let Sorted { starts, ids, .. } = self.sorted();
        ids.get_or_init(|| self.arrange(&mut starts[1..].to_vec(), |id, _| id as u32))
    }

    #[inline]
    fn sorted(&self) -> &Sorted {
        self.list.sorted.get_or_init(|| self.sort())
    }

    fn sort(&self) -> Sorted {
        let (list, mut sorted) = (&*self.list, Sorted::default());
        let mut ends = vec![0; self.n + 1];
        for (from, to, _) in self.edge_list() {
            ends[from] += 1;
            if self.both_ways && from != to {
                ends[to] += 1;
            }
        }
        (0..self.n).for_each(|vertex| ends[vertex + 1] += ends[vertex]);
        if self.both_ways || list.sources.windows(2).any(|pair| pair[0] > pair[1]) {
            if !list.carries.is_empty() {
                let carry = |id, _| *list.carries.get(id).unwrap_or(&0);
                sorted.carries = self.arrange(&mut ends.clone(), carry);
            }
            sorted.edges = self.arrange(&mut ends, |id, to| (to, list.edges[id].1));
        } else {
            ends.rotate_right(1);
            ends[0] = 0;
        }
        Sorted { starts: ends, ..sorted }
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
