//! The least value of any range in O(1), with a table small enough to stay in cache.
//!
//! A range is the end of one block, some whole blocks, and the start of another. Only whole blocks
//! are in the sparse table. The rest is kept with each name, so that a query waits for memory once.

const BLOCK: usize = 32;

#[derive(Clone, Debug)]
pub struct RangeMin {
    values: Vec<u32>,
    /// For each name: its place, the least in its block up to there, and the least after there.
    ends: Vec<[u32; 3]>,
    /// `spans[k][b]` is the least in the 2^k blocks from b on.
    spans: Vec<Vec<u32>>,
}

impl RangeMin {
    /// `names` has the name of each place, a permutation. There is at least one value.
    pub fn new(values: Vec<u32>, names: &[u32]) -> RangeMin {
        let (mut ends, mut spans) = (vec![[0; 3]; values.len()], vec![Vec::new()]);
        for (block, first) in values.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
            let (mut least, mut after) = (u32::MAX, [u32::MAX; BLOCK]);
            (1..block.len()).rev().for_each(|at| after[at - 1] = after[at].min(block[at]));
            for (at, &value) in block.iter().enumerate() {
                least = least.min(value);
                ends[names[first + at] as usize] = [(first + at) as u32, least, after[at]];
            }
            spans[0].push(least);
        }
        for k in 0..spans[0].len().ilog2() as usize {
            let halves = spans[k].iter().zip(&spans[k][1 << k..]);
            spans.push(halves.map(|(&a, &b)| a.min(b)).collect());
        }
        RangeMin { values, ends, spans }
    }

    /// The least value after the earlier of two names' places, and up to the later.
    #[inline]
    pub fn between(&self, a: usize, b: usize) -> u32 {
        let (both, is_turned) = ([self.ends[a], self.ends[b]], self.ends[a][0] > self.ends[b][0]);
        let ([first, _, after], [last, up_to, _]) =
            (both[usize::from(is_turned)], both[usize::from(!is_turned)]);
        let (start, end) = (first as usize / BLOCK + 1, last as usize / BLOCK);
        if start > end {
            return *self.values[first as usize + 1..=last as usize].iter().min().unwrap();
        }
        let Some(k) = (end - start).checked_ilog2() else { return after.min(up_to) };
        let spans = &self.spans[k as usize];
        after.min(up_to).min(spans[start]).min(spans[end - (1 << k)])
    }
}
