//! The tuned loop of Floyd-Warshall, in safe code that the compiler vectorises.
//!
//! Pivots are taken a block at a time. First the block's own rows are brought up to date. A route
//! from any other row enters the block at some first pivot, whose row knows the rest, so every
//! other row is then read from memory once a block instead of once a pivot.

use std::ops::Add;

/// Pivots in a block. Their rows stay in cache.
const BLOCK: usize = 8;

/// An integer type that holds distances.
pub trait Cell: Copy + Ord + Add<Output = Self> + Into<i64> {
    /// Half the greatest value, so that two of them can be added.
    const NO_EDGE: Self;
    const UNBOUNDED: Self;
    fn new(value: i64) -> Self;
}

macro_rules! cell {
    ($($int:ty),*) => {$(
        impl Cell for $int {
            const NO_EDGE: Self = Self::MAX / 2;
            const UNBOUNDED: Self = Self::MIN;
            fn new(value: i64) -> Self {
                value as Self
            }
        }
    )*};
}
cell!(i16, i32, i64);

/// A square of cells, padded to whole vectors and to whole pairs of rows. Spare rows above it take
/// a copy of the pivots' rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix<C> {
    cells: Vec<C>,
    /// Where row 0 starts, chosen so that no vector straddles two cache lines.
    start: usize,
    n: usize,
    width: usize,
}

impl<C: Cell> Matrix<C> {
    pub fn new(n: usize) -> Self {
        let width = (n + 15) / 16 * 16;
        let cells = vec![C::NO_EDGE; 16 + (BLOCK + n + n % 2) * width];
        let start = cells.as_ptr().align_offset(32) % 16 + BLOCK * width;
        Matrix { cells, start, n, width }
    }

    pub fn cell(&self, from: usize, to: usize) -> C {
        self.cells[self.start + from * self.width + to]
    }

    pub fn row_mut(&mut self, from: usize) -> &mut [C] {
        &mut self.cells[self.start + from * self.width..][..self.width]
    }

    /// Runs every pivot but those found on a negative closed walk, and returns those.
    pub fn close(&mut self) -> Vec<usize> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the function is safe code, and the processor has just reported AVX2.
            return unsafe { self.close_avx2() };
        }
        self.close_portable()
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    unsafe fn close_avx2(&mut self) -> Vec<usize> {
        self.close_portable()
    }

    #[inline(always)]
    fn close_portable(&mut self) -> Vec<usize> {
        let (mut skipped, width) = (Vec::new(), self.width);
        for first in (0..self.n).step_by(BLOCK) {
            let block = first..self.n.min(first + BLOCK);
            let mut pivots = Vec::new();
            for pivot in block.clone() {
                if self.cell(pivot, pivot) < C::new(0) {
                    skipped.push(pivot);
                    continue;
                }
                pivots.push(pivot);
                let onward = self.row_mut(pivot).to_vec();
                for from in block.clone() {
                    let to_pivot = self.cell(from, pivot);
                    for (cell, &rest) in self.row_mut(from).iter_mut().zip(&onward) {
                        *cell = (*cell).min(to_pivot + rest);
                    }
                }
            }
            // Taking a pivot twice changes nothing.
            while pivots.len() % 4 != 0 {
                pivots.push(pivots[0]);
            }
            let (spare, square) = self.cells.split_at_mut(self.start);
            let panel = &mut spare[self.start - BLOCK * width..];
            for (copy, &pivot) in panel.chunks_exact_mut(width).zip(&pivots) {
                copy.copy_from_slice(&square[pivot * width..][..width]);
            }
            for rows in square.chunks_exact_mut(2 * width) {
                let (upper, lower) = rows.split_at_mut(width);
                for (four, onward) in pivots.chunks_exact(4).zip(panel.chunks_exact(4 * width)) {
                    relax(upper, lower, four, onward);
                }
            }
        }
        skipped
    }
}

/// Two rows by four pivots, whose rows are `onward`: each value loaded is used several times.
#[inline(always)]
fn relax<C: Cell>(upper: &mut [C], lower: &mut [C], pivots: &[usize], onward: &[C]) {
    let width = upper.len();
    let lower = &mut lower[..width];
    let to_pivots = |row: &[C]| [row[pivots[0]], row[pivots[1]], row[pivots[2]], row[pivots[3]]];
    let (up, low) = (to_pivots(upper), to_pivots(lower));
    let row = |k: usize| &onward[k * width..][..width];
    let (a, b, c, d) = (row(0), row(1), row(2), row(3));
    for to in 0..width {
        let (a, b, c, d) = (a[to], b[to], c[to], d[to]);
        upper[to] = upper[to].min((up[0] + a).min(up[1] + b)).min((up[2] + c).min(up[3] + d));
        lower[to] = lower[to].min((low[0] + a).min(low[1] + b)).min((low[2] + c).min(low[3] + d));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn both_paths_agree<C: Cell + std::fmt::Debug>() {
        let mut random = fastrand::Rng::with_seed(1);
        for n in [1, 2, BLOCK - 1, BLOCK, BLOCK + 1, 4 * BLOCK + 3, 150] {
            let scale = C::NO_EDGE.into() / (2 * n as i64);
            for least in [0, -scale / 20, -scale] {
                let mut chosen = Matrix::<C>::new(n);
                for from in 0..n {
                    for _ in 0..3 {
                        let weight = random.i64(least..=scale);
                        chosen.row_mut(from)[random.usize(..n)] = C::new(weight);
                    }
                    chosen.row_mut(from)[from] = C::new(0);
                }
                let mut portable = chosen.clone();
                assert_eq!(chosen.close(), portable.close_portable());
                assert!(chosen == portable, "n = {n}, weights from {least}");
            }
        }
    }

    #[test]
    fn portable_path_matches_the_one_chosen_at_run_time() {
        both_paths_agree::<i16>();
        both_paths_agree::<i32>();
        both_paths_agree::<i64>();
    }
}
