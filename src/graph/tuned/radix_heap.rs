//! Dijkstra's queue, which can rely on no key being less than its `floor`.
//!
//! Keys are read as hexadecimal digits. An entry waits in the bucket of the highest digit in which
//! it differs from `floor`, so buckets are in order and need no comparisons. When the first bucket
//! is needed, a large one is spread over lower digits.
//!
//! A small one is handed out unsorted, so that the memory it needs can be fetched all at once. A
//! vertex that thus comes too early gets nearer later, and then waits at a lower digit. So it comes
//! at most once a digit.

use super::prefetch::prefetch;
use crate::graph::rows::Rows;

/// The most entries, and the most edges from them, that are handed out unsorted.
const ENTRIES: usize = 512;
const EDGES: usize = 2048;

pub struct RadixHeap<'a> {
    rows: Rows<'a>,
    /// The mean length of a row.
    degree: f32,
    /// No key is less than this.
    pub floor: i64,
    /// The entries being handed out, from the end.
    front: Vec<(i64, u32)>,
    buckets: Vec<Vec<(i64, u32)>>,
    /// A bit for each bucket in use.
    used: [u64; 4],
}

impl<'a> RadixHeap<'a> {
    pub(in crate::graph) fn new(rows: Rows<'a>) -> Self {
        let degree = rows.edges.len() as f32 / (rows.starts.len() - 1) as f32;
        RadixHeap {
            rows,
            degree,
            floor: 0,
            front: Vec::new(),
            buckets: vec![Vec::new(); 256],
            used: [0; 4],
        }
    }

    #[inline(always)]
    pub fn push(&mut self, key: i64, vertex: usize) {
        if self.front.len() < 4 {
            // With so few entries, this one may be next. Where all rows are about as long, a guess
            // at its place does not have to wait for `starts`.
            prefetch(self.rows.edges, (vertex as f32 * self.degree) as usize);
            prefetch(self.rows.edges, self.rows.starts[vertex] as usize);
        }
        let shift = ((key ^ self.floor) | 1).ilog2() as usize & 60;
        let index = 4 * shift + (key >> shift) as usize % 16;
        self.used[index / 64] |= 1 << (index % 64);
        self.buckets[index].push((key, vertex as u32));
    }

    /// Takes an entry from the first bucket. It may drop those that `lengths` has outdated.
    #[inline(always)]
    pub fn pop(&mut self, lengths: &[i64]) -> Option<(i64, usize)> {
        while self.front.is_empty() {
            let word = self.used.iter().position(|&word| word != 0)?;
            self.open(64 * word + self.used[word].trailing_zeros() as usize, lengths);
        }
        if let [.., (_, soon), _, _, _, _] = self.front[..] {
            self.fetch_ends(soon, lengths);
        }
        self.front.pop().map(|(key, vertex)| (key, vertex as usize))
    }

    #[inline(never)]
    fn open(&mut self, index: usize, lengths: &[i64]) {
        let shift = index / 16 * 4;
        self.floor = (self.floor >> shift & !15 | index as i64 & 15) << shift;
        let (bucket, front) = (&mut self.buckets[index], &mut self.front);
        // At the last digit all keys are equal, so there is nothing to spread.
        let left = if shift == 0 { bucket.len().saturating_sub(ENTRIES) } else { 0 };
        front.extend(bucket.drain(left..));
        self.used[index / 64] ^= u64::from(left == 0) << (index % 64);
        if front.len() > ENTRIES || weed(front, self.rows, lengths) > EDGES && shift > 0 {
            while let Some((key, vertex)) = self.front.pop() {
                self.push(key, vertex as usize);
            }
        }
        // These come too soon for `pop` to look ahead to them.
        for &(_, vertex) in self.front.iter().rev().take(4) {
            self.fetch_ends(vertex, lengths);
            self.fetch_ends(vertex, self.rows.starts);
        }
    }

    /// Has `items` fetched for the first neighbours of `vertex`. A fixed count needs no branch.
    #[inline(always)]
    fn fetch_ends<T>(&self, vertex: u32, items: &[T]) {
        if let row @ [.., last] = &self.rows.edges[self.rows.places(vertex as usize)] {
            (0..5).for_each(|at| prefetch(items, row.get(at).unwrap_or(last).0 as usize));
        }
    }
}

/// Drops outdated entries, has the edges of the others fetched, and counts those edges. Without a
/// branch, the loads for all the entries overlap.
#[inline]
fn weed(entries: &mut Vec<(i64, u32)>, rows: Rows, lengths: &[i64]) -> usize {
    let (mut kept, mut edges) = (0, 0);
    for at in 0..entries.len() {
        let (key, vertex) = entries[at];
        let row = &rows.edges[rows.places(vertex as usize)];
        prefetch(row, 0);
        prefetch(row, row.len().wrapping_sub(1));
        let current = usize::from(key == lengths[vertex as usize]);
        entries[kept] = (key, vertex);
        kept += current;
        edges += current * row.len();
    }
    entries.truncate(kept);
    edges
}
