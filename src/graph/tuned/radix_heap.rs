//! Dijkstra's queue, which can rely on no key being less than its `floor`.
//!
//! Keys are read as hexadecimal digits. An entry waits in the bucket of the highest digit in which
//! it differs from `floor`, so buckets are in order and need no comparisons. When the first bucket
//! is needed, a large one is spread over lower digits.
//!
//! A small one is handed out unsorted, so that the memory it needs can be fetched all at once. A
//! vertex that thus comes too early gets nearer later, and then waits at a lower digit. So it comes
//! at most once a digit.

/// The most entries that are handed out unsorted.
const ENTRIES: usize = 512;

pub struct RadixHeap<T> {
    /// No key is less than this.
    pub floor: i64,
    /// The entries being handed out, from the end.
    pub front: Vec<(i64, T)>,
    buckets: Vec<Vec<(i64, T)>>,
    /// A bit for each bucket in use.
    used: [u64; 4],
}

impl<T: Copy> RadixHeap<T> {
    pub fn new() -> Self {
        RadixHeap { floor: 0, front: Vec::new(), buckets: vec![Vec::new(); 256], used: [0; 4] }
    }

    #[inline(always)]
    pub fn push(&mut self, key: i64, item: T) {
        let shift = ((key ^ self.floor) | 1).ilog2() as usize & 60;
        let index = 4 * shift + (key >> shift) as usize % 16;
        self.used[index / 64] |= 1 << (index % 64);
        self.buckets[index].push((key, item));
    }

    /// Moves the first bucket to the empty `front`, or spreads it. `None` if there is none.
    ///
    /// `is_costly` may drop entries, and says whether the rest are too much work to risk doing twice.
    #[inline]
    pub fn open(&mut self, is_costly: impl FnOnce(&mut Vec<(i64, T)>) -> bool) -> Option<()> {
        let word = self.used.iter().position(|&word| word != 0)?;
        let index = 64 * word + self.used[word].trailing_zeros() as usize;
        let shift = index / 16 * 4;
        self.floor = (self.floor >> shift & !15 | index as i64 & 15) << shift;
        let (bucket, front) = (&mut self.buckets[index], &mut self.front);
        if shift > 0 && bucket.len() > 64 * ENTRIES {
            self.used[word] ^= 1 << (index % 64);
            let mut entries = std::mem::take(bucket);
            // From the least key, equal ones need not fill a bucket at each digit on their way.
            self.floor = entries.iter().map(|entry| entry.0).min()?;
            while let Some((key, item)) = entries.pop() {
                self.push(key, item);
                if entries.len() % (64 * ENTRIES) == 0 {
                    entries.shrink_to_fit();
                }
            }
            return Some(());
        }
        // At the last digit all keys are equal, so there is nothing to spread.
        let left = if shift == 0 { bucket.len().saturating_sub(ENTRIES) } else { 0 };
        front.extend(bucket.drain(left..));
        self.used[word] ^= u64::from(left == 0) << (index % 64);
        if front.len() > ENTRIES || is_costly(front) && shift > 0 {
            while let Some((key, item)) = self.front.pop() {
                self.push(key, item);
            }
        }
        Some(())
    }
}
