//! Dijkstra's queue, which can rely on no key being less than the last one popped.
//!
//! Keys are read as digits in base 64. An entry waits in the bucket of the highest digit in which
//! it differs from `floor`, so buckets are in order and need no comparisons. When the first bucket
//! is needed, a large one is spread over lower digits, and a small one is sorted.

use super::Graph;

const LEVELS: usize = 11;
const SMALL: usize = 64;

pub struct RadixHeap {
    /// The least entries, greatest first. No bucket holds a key less than theirs.
    front: Vec<(i64, u32)>,
    buckets: Vec<Vec<(i64, u32)>>,
    /// A bit for each bucket in use, a word for each digit.
    used: [u64; LEVELS],
    floor: i64,
}

impl RadixHeap {
    pub fn new() -> Self {
        RadixHeap {
            front: Vec::new(),
            buckets: vec![Vec::new(); 64 * LEVELS],
            used: [0; LEVELS],
            floor: 0,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, key: i64, vertex: u32) {
        if matches!(self.front.first(), Some(entry) if key < entry.0) {
            if self.front.len() < 2 * SMALL {
                return self.insert_in_front((key, vertex));
            }
            while let Some(entry) = self.front.pop() {
                self.put_in_bucket(entry);
            }
        }
        self.put_in_bucket((key, vertex));
    }

    /// Takes an entry with the least key. It may drop those that `lengths` shows to be out of date.
    #[inline]
    pub fn pop(&mut self, graph: &Graph, lengths: &[i64]) -> Option<(i64, u32)> {
        while self.front.is_empty() {
            let index = self.first_bucket()?;
            let (level, digit) = (index / 64, index % 64);
            self.used[level] ^= 1 << digit;
            self.floor = (self.floor >> (6 * level) & !63 | digit as i64) << (6 * level);
            let mut bucket = std::mem::take(&mut self.buckets[index]);
            if level > 0 && bucket.len() > SMALL {
                bucket.drain(..).for_each(|entry| self.put_in_bucket(entry));
            } else {
                // Without a branch, the loads of all these entries overlap.
                let mut kept = 0;
                for at in 0..bucket.len() {
                    let (key, vertex) = bucket[at];
                    prefetch(graph.row(vertex as usize));
                    bucket[kept] = (key, vertex);
                    kept += usize::from(key == lengths[vertex as usize]);
                }
                bucket.truncate(kept);
                bucket.drain(..).for_each(|entry| self.insert_in_front(entry));
                for entry in self.buckets[self.first_bucket().unwrap_or(index)].iter().take(SMALL) {
                    prefetch(graph.row(entry.1 as usize));
                }
            }
            self.buckets[index] = bucket;
        }
        self.front.pop()
    }

    #[inline]
    fn first_bucket(&self) -> Option<usize> {
        let level = self.used.iter().position(|&bits| bits != 0)?;
        Some(64 * level + self.used[level].trailing_zeros() as usize)
    }

    #[inline]
    fn put_in_bucket(&mut self, entry: (i64, u32)) {
        let level = ((entry.0 ^ self.floor) | 1).ilog2() as usize / 6;
        let digit = (entry.0 >> (6 * level)) as usize % 64;
        self.used[level] |= 1 << digit;
        self.buckets[64 * level + digit].push(entry);
    }

    #[inline]
    fn insert_in_front(&mut self, entry: (i64, u32)) {
        let mut at = self.front.len();
        self.front.push(entry);
        while at > 0 && self.front[at - 1].0 < entry.0 {
            self.front[at] = self.front[at - 1];
            at -= 1;
        }
        self.front[at] = entry;
    }
}

/// Asks the processor to start loading both ends of `items`.
#[inline]
fn prefetch<T>(items: &[T]) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is a hint that reads nothing and cannot fault, and all x86-64 has it.
    unsafe {
        use std::arch::x86_64::{_mm_prefetch, _MM_HINT_T0};
        _mm_prefetch(items.as_ptr().cast(), _MM_HINT_T0);
        _mm_prefetch(items.as_ptr_range().end.cast::<i8>().wrapping_sub(1), _MM_HINT_T0);
    }
    let _ = items;
}
