//! The tuned loop of Floyd-Warshall, in safe code that the compiler vectorises.
//!
//! Once the rows of a block of pivots are up to date, a route from any other row enters the block
//! at some first pivot, whose row knows the rest. So every other row is read from memory once a
//! block instead of once a pivot.

use std::ops::{Add, Range};

/// Pivots in a block. Their rows stay in cache.
pub const BLOCK: usize = 16;

/// An integer type that holds distances.
pub trait Cell: Copy + Ord + Add<Output = Self> + Into<i64> {
    /// Half the greatest value, so that two of them can be added. Minus this is minus infinity.
    const NO_EDGE: i64;
    fn new(value: i64) -> Self;
}

macro_rules! cell {
    ($($int:ty),*) => {$(
        impl Cell for $int {
            const NO_EDGE: i64 = Self::MAX as i64 / 2;
            fn new(value: i64) -> Self {
                value as Self
            }
        }
    )*};
}
cell!(i16, i32, i64);

/// A square of cells, padded to whole vectors and to whole pairs of rows. Spare rows above it take
/// a copy of the pivots' rows.
#[derive(Clone, Debug)]
pub struct Matrix<C> {
    cells: Vec<C>,
    /// Where row 0 starts, chosen so that no vector straddles two cache lines.
    start: usize,
    width: usize,
    n: usize,
    /// If so, only the cells on and below the diagonal are kept up to date.
    symmetric: bool,
}

impl<C: Cell> Matrix<C> {
    pub fn new(n: usize, symmetric: bool) -> Self {
        let width = (n + 15) / 16 * 16;
        let cells = vec![C::new(C::NO_EDGE); 16 + (BLOCK + n + n % 2) * width];
        let start = cells.as_ptr().align_offset(32) % 16 + BLOCK * width;
        Matrix { cells, start, width, n, symmetric }
    }

    pub fn cell(&self, i: usize, j: usize) -> C {
        let (i, j) = if self.symmetric && i < j { (j, i) } else { (i, j) };
        self.cells[self.start + i * self.width + j]
    }

    pub fn row(&mut self, i: usize) -> &mut [C] {
        &mut self.cells[self.start + i * self.width..][..self.width]
    }

    /// Brings the rows of `block` up to date above the diagonal.
    pub fn mirror(&mut self, block: Range<usize>) {
        let (cells, width) = (&mut self.cells[self.start..], self.width);
        for j in block.end..if self.symmetric { self.n } else { 0 } {
            block.clone().for_each(|i| cells[i * width + j] = cells[j * width + i]);
        }
    }

    /// Lets every row use `pivots`, whose own rows have done so.
    #[inline(always)]
    pub fn relax_all_rows(&mut self, mut pivots: Vec<usize>) {
        // Taking a pivot twice changes nothing.
        while pivots.len() % 4 != 0 {
            pivots.push(pivots[0]);
        }
        let Matrix { start, width, symmetric, .. } = *self;
        let (spare, square) = self.cells.split_at_mut(start);
        let panel = &mut spare[start - BLOCK * width..];
        for (copy, k) in panel.chunks_mut(width).zip(&pivots) {
            copy.copy_from_slice(&square[k * width..][..width]);
        }
        // Two rows by four pivots: each value loaded is used twice.
        for (pair, rows) in square.chunks_exact_mut(2 * width).enumerate() {
            let end = if symmetric { pair / 8 * 16 + 16 } else { width };
            for (four, onward) in pivots.chunks(4).zip(panel.chunks(4 * width)) {
                let row = |k: usize| &onward[k * width..][..end];
                let to =
                    |r, k| if symmetric { row(k)[2 * pair + r] } else { rows[r * width + four[k]] };
                let up = [to(0, 0), to(0, 1), to(0, 2), to(0, 3)];
                let low = [to(1, 0), to(1, 1), to(1, 2), to(1, 3)];
                let (upper, lower) = rows.split_at_mut(width);
                let (upper, lower) = (&mut upper[..end], &mut lower[..end]);
                let (a, b, c, d) = (row(0), row(1), row(2), row(3));
                for j in 0..end {
                    let (a, b, c, d) = (a[j], b[j], c[j], d[j]);
                    let best = |old: C, to: [C; 4]| {
                        old.min((to[0] + a).min(to[1] + b)).min((to[2] + c).min(to[3] + d))
                    };
                    (upper[j], lower[j]) = (best(upper[j], up), best(lower[j], low));
                }
            }
        }
    }
}

/// Runs `work`, which must be `#[inline(always)]`, with AVX2 if the processor has it.
pub fn with_wide_vectors<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the function is safe code, and the processor has just reported AVX2.
        return unsafe { run(work) };
    }
    work()
}
