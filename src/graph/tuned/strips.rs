//! The tuned loop of the grid search, and the order in which it keeps its marks.
//!
//! Marks are kept in strips of a few columns, each from top to bottom. With whole rows, the front
//! of a search would touch a different page of memory in every row. A border of zeros spares each
//! move a test for the edge. A thin grid would be mostly border, so it is kept row by row.

const STRIP: usize = 8;
const THIN: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Strips {
    pub height: usize,
    pub width: usize,
    /// The marks in one strip, or 0 for a thin grid.
    stride: usize,
}

impl Strips {
    pub fn new(height: usize, width: usize) -> Strips {
        assert!(height * width <= 1 << 30, "a search has at most 2^30 cells");
        let stride = if height.min(width) < THIN { 0 } else { (height + 2) * STRIP };
        Strips { height, width, stride }
    }

    /// Where the mark of a cell is.
    #[inline]
    pub fn place(self, (row, column): (usize, usize)) -> usize {
        match self.stride {
            0 => row * self.width + column,
            stride => (column / STRIP + 1) * stride + (row + 1) * STRIP + column % STRIP,
        }
    }

    /// Whose mark is at a place.
    #[inline]
    pub fn cell(self, at: usize) -> (usize, usize) {
        match self.stride {
            0 => (at / self.width, at % self.width),
            stride => (at % stride / STRIP - 1, (at / stride - 1) * STRIP + at % STRIP),
        }
    }

    /// The `mark` of each of `letters`, which are given row by row.
    pub fn marks<L: Copy, T: Copy + Default>(self, letters: &[L], mark: impl Fn(L) -> T) -> Vec<T> {
        if self.stride == 0 {
            return letters.iter().map(|&letter| mark(letter)).collect();
        }
        let mut marks = vec![T::default(); (self.width / STRIP + 2) * self.stride];
        let mut line = vec![T::default(); self.width + STRIP];
        for (row, letters) in letters.chunks(self.width).enumerate() {
            line.iter_mut().zip(letters).for_each(|(slot, &letter)| *slot = mark(letter));
            let strips = marks.chunks_exact_mut(self.stride).skip(1);
            for (strip, part) in strips.zip(line.chunks_exact(STRIP)) {
                strip[(row + 1) * STRIP..][..STRIP].copy_from_slice(part);
            }
        }
        marks
    }

    /// Searches outwards from the places in `sources`. `touch` is given each place beside one that
    /// was entered, with the moves to it, and says whether to enter that one too.
    #[inline]
    pub fn spread(self, sources: Vec<usize>, touch: impl FnMut(usize, u32) -> bool) {
        let Strips { height, width, stride } = self;
        if stride == 0 {
            // A step over the edge stays where it is.
            spread(sources, touch, |at| {
                let (up, down) = (at >= width, at + width < height * width);
                let [up, down] = [up, down].map(|free| usize::from(free) * width);
                [
                    at - up,
                    at - usize::from(at % width > 0),
                    at + usize::from(at % width + 1 < width),
                    at + down,
                ]
            })
        } else {
            let (mut left, mut right) = ([1; STRIP], [1; STRIP]);
            (left[0], right[STRIP - 1]) = (stride - STRIP + 1, stride - STRIP + 1);
            spread(sources, touch, |at| {
                [at - STRIP, at - left[at % STRIP], at + right[at % STRIP], at + STRIP]
            })
        }
    }
}

#[inline(never)]
fn spread(
    mut level: Vec<usize>,
    mut touch: impl FnMut(usize, u32) -> bool,
    around: impl Fn(usize) -> [usize; 4],
) {
    let (mut count, mut next, mut moves) = (level.len(), Vec::new(), 0);
    while count > 0 {
        moves += 1;
        if next.len() < 4 * count {
            next.resize(8 * count, 0);
        }
        let (slots, mut found) = (&mut next[..], 0);
        if count == 1 {
            // A corridor needs no queue.
            let mut at = level[0];
            found = loop {
                let [a, b, c, d] = around(at);
                at = match [touch(a, moves), touch(b, moves), touch(c, moves), touch(d, moves)] {
                    [true, false, false, false] => a,
                    [false, true, false, false] => b,
                    [false, false, true, false] => c,
                    [false, false, false, true] => d,
                    enters => break keep(slots, [a, b, c, d], enters),
                };
                moves += 1;
            };
        } else {
            for &at in &level[..count] {
                let [a, b, c, d] = around(at);
                let enters = [touch(a, moves), touch(b, moves), touch(c, moves), touch(d, moves)];
                found += keep(&mut slots[found..], [a, b, c, d], enters);
            }
        }
        std::mem::swap(&mut level, &mut next);
        count = found;
    }
}

/// Whether a neighbour is new is a coin toss, and a branch on it would be mispredicted. So every
/// neighbour is written down, and only a new one is counted.
#[inline(always)]
fn keep(slots: &mut [usize], around: [usize; 4], enters: [bool; 4]) -> usize {
    let (slots, mut kept) = (&mut slots[..4], 0);
    for side in 0..4 {
        slots[kept] = around[side];
        kept += usize::from(enters[side]);
    }
    kept
}
