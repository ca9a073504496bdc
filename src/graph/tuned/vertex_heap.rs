//! The radix heap for a graph's vertices. It knows who is next, so it has their edges fetched early.

use super::{prefetch::prefetch, radix_heap::RadixHeap};
use crate::graph::rows::Rows;

/// The most edges from the entries that are handed out unsorted.
const EDGES: usize = 2048;

/// With fewer entries than this at hand, `pop` has none to look ahead to.
const FEW: usize = 4;

pub(in crate::graph) struct VertexHeap<'a> {
    rows: Rows<'a>,
    /// The mean length of a row, in units of 2^-32.
    degree: u64,
    /// Each entry has a vertex, and a link to where its key came from.
    heap: RadixHeap<(u32, u32)>,
}

impl<'a> VertexHeap<'a> {
    pub fn new(rows: Rows<'a>) -> Self {
        let degree = ((rows.edges.len() as u64) << 32) / (rows.starts.len() as u64 - 1).max(1);
        VertexHeap { rows, degree, heap: RadixHeap::new() }
    }

    /// No key is less than this.
    pub fn floor(&self) -> i64 {
        self.heap.floor
    }

    /// With few entries, a neighbour of `from` may be next. Where all rows are about as long, a
    /// guess at the place of its edges does not have to wait for `starts`.
    #[inline(always)]
    pub fn look_ahead(&self, from: usize, lengths: &[i64]) {
        for &(to, _) in self.rows.row(from).iter().take(FEW.saturating_sub(self.heap.front.len())) {
            prefetch(self.rows.edges, ((u64::from(to) * self.degree) >> 32) as usize);
            prefetch(lengths, to as usize);
            prefetch(self.rows.edges, self.rows.starts[to as usize] as usize);
        }
    }

    #[inline(always)]
    pub fn push(&mut self, key: i64, vertex: usize, link: u32) {
        self.heap.push(key, (vertex as u32, link));
    }

    /// Takes an entry from the first bucket. It may drop those that `lengths` has outdated.
    #[inline(always)]
    pub fn pop(&mut self, lengths: &[i64]) -> Option<(i64, usize, u32)> {
        while self.heap.front.is_empty() {
            self.open(lengths)?;
        }
        if let [.., (_, (soon, _)), _, _, _, _] = self.heap.front[..] {
            self.fetch_ends(soon, lengths);
        }
        self.heap.front.pop().map(|(key, (vertex, link))| (key, vertex as usize, link))
    }

    #[inline(never)]
    fn open(&mut self, lengths: &[i64]) -> Option<()> {
        let rows = self.rows;
        // An entry that is alone is the least of all, and has no other to wait beside it.
        self.heap.open(|front| front.len() > 1 && weed(front, rows, lengths) > EDGES)?;
        let soon = if self.heap.front.len() > 1 { FEW } else { 0 };
        // These come too soon for `pop` to look ahead to them.
        for &(_, (vertex, _)) in self.heap.front.iter().rev().take(soon) {
            self.fetch_ends(vertex, lengths);
            self.fetch_ends(vertex, rows.starts);
        }
        Some(())
    }

    /// Has `items` fetched for the first neighbours of `vertex`. A fixed count needs no branch.
    #[inline(always)]
    fn fetch_ends<T>(&self, vertex: u32, items: &[T]) {
        if let row @ [.., last] = self.rows.row(vertex as usize) {
            (0..5).for_each(|at| prefetch(items, row.get(at).unwrap_or(last).0 as usize));
        }
    }
}

/// Drops outdated entries, has the edges of the others fetched, and counts those edges. Without a
/// branch, the loads for all the entries overlap.
#[inline]
fn weed(entries: &mut Vec<(i64, (u32, u32))>, rows: Rows, lengths: &[i64]) -> usize {
    let (mut kept, mut edges) = (0, 0);
    for at in 0..entries.len() {
        let (key, (vertex, _)) = entries[at];
        let row = rows.row(vertex as usize);
        prefetch(row, 0);
        prefetch(row, row.len().wrapping_sub(1));
        let current = usize::from(key == lengths[vertex as usize]);
        entries[kept] = entries[at];
        kept += current;
        edges += current * row.len();
    }
    entries.truncate(kept);
    edges
}
