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
    /// There is at least one value.
    pub fn new(values: Vec<u32>) -> RangeMin {
        let mut sides: Vec<_> = values.iter().map(|&value| (value, value)).collect();
        let inner = (0..sides.len()).filter(|at| at % BLOCK > 0);
        inner.clone().for_each(|at| sides[at].0 = sides[at].0.min(sides[at - 1].0));
        inner.rev().for_each(|at| sides[at - 1].1 = sides[at - 1].1.min(sides[at].1));
        let mut spans = vec![sides.iter().step_by(BLOCK).map(|side| side.1).collect::<Vec<_>>()];
        for k in 0..spans[0].len().ilog2() as usize {
            let halves = spans[k].iter().zip(&spans[k][1 << k..]);
            spans.push(halves.map(|(&a, &b)| a.min(b)).collect());
        }
        RangeMin { values, sides, spans }
    }

    /// The least of `values[first..=last]`.
    #[inline]
    pub fn least(&self, first: usize, last: usize) -> u32 {
        let (start, end) = (first / BLOCK + 1, last / BLOCK);
        if start > end {
            return *self.values[first..=last].iter().min().unwrap();
        }
        let sides = self.sides[first].1.min(self.sides[last].0);
        let Some(k) = (end - start).checked_ilog2() else { return sides };
        let spans = &self.spans[k as usize];
        sides.min(spans[start]).min(spans[end - (1 << k)])
    }
}
