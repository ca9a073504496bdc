//! The least value of any range in O(1), with a table small enough to stay in cache.
//!
//! A range is the end of one block, some whole blocks, and the start of another. Only whole blocks
//! are in the sparse table.

const BLOCK: usize = 32;

#[derive(Clone, Debug)]
pub struct RangeMin {
    values: Vec<u32>,
    /// The least from the start of its block to each place, and from there to the block's end.
    sides: Vec<(u32, u32)>,
    /// `spans[k][b]` is the least in the 2^k blocks from b on.
    spans: Vec<Vec<u32>>,
}

impl RangeMin {
    pub fn new(values: Vec<u32>) -> RangeMin {
        let (mut sides, mut blocks) = (vec![(0, 0); values.len()], Vec::new());
        for (block, sides) in values.chunks(BLOCK).zip(sides.chunks_mut(BLOCK)) {
            let (mut before, mut after) = (u32::MAX, u32::MAX);
            for (up, down) in (0..block.len()).zip((0..block.len()).rev()) {
                (before, after) = (before.min(block[up]), after.min(block[down]));
                (sides[up].0, sides[down].1) = (before, after);
            }
            blocks.push(before);
        }
        let mut spans = vec![blocks];
        for k in 0..spans[0].len().max(1).ilog2() as usize {
            let halves = spans[k].iter().zip(&spans[k][1 << k..]);
            spans.push(halves.map(|(&left, &right)| left.min(right)).collect());
        }
        RangeMin { values, sides, spans }
    }

    /// The least of `values[first..=last]`.
    #[inline]
    pub fn least(&self, first: usize, last: usize) -> u32 {
        let (start, end) = (first / BLOCK + 1, last / BLOCK);
        if start > end {
            return self.values[first..=last].iter().fold(u32::MAX, |least, &it| least.min(it));
        }
        let sides = self.sides[first].1.min(self.sides[last].0);
        let Some(k) = (end - start).checked_ilog2() else { return sides };
        let spans = &self.spans[k as usize];
        sides.min(spans[start]).min(spans[end - (1 << k)])
    }
}
