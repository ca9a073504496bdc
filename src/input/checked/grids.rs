//! Grids of letters and of numbers, and what a declaration may say of them.

use super::letters::Letters;
use super::ranged::{count_in_words, length_ends, span_ends};
use super::reader::{room_for, Reader, With, MOST_UNWRITTEN};
use super::specs::{grid_spec, number_grid_spec};
use crate::graph::Grid;
use crate::input::arguments::Count;
use crate::input::guarantees::{span, GridRules, NumberGridRules};
use std::ops::RangeBounds;

/// A grid of letters in `read!`, with what the statement guarantees. Rules combine in any order.
///
/// ```no_run
/// use beeline::prelude::*;
///
/// read! {
///     h: usize in 3..=500,
///     w: usize in 3..=500,
///     maze: with grid(h, w, ".#SG").once("SG").border(b'#'),
/// }
/// ```
pub struct GridShape<'a> {
    /// Its `fixed` cells are as written, from 1.
    rules: GridRules,
    written: &'a str,
}

impl GridShape<'_> {
    pub(crate) fn new(height: usize, width: usize, written: &str) -> GridShape<'_> {
        let (letters, counts, fixed) = (Letters::new(written).all(), Vec::new(), Vec::new());
        GridShape {
            rules: GridRules { height, width, letters, counts, fixed, border: None },
            written,
        }
    }

    /// Each of `letters` stands in exactly one cell.
    pub fn once(self, letters: &str) -> Self {
        Letters::new(letters).all().into_iter().fold(self, |grid, letter| grid.count(letter, 1))
    }

    /// `letter` stands in this many `cells`: a number or a range.
    pub fn count<Kind>(mut self, letter: u8, cells: impl Count<Kind>) -> Self {
        let (least, most) = length_ends(cells.bounds());
        self.rules.counts.push((letter, least, most));
        self
    }

    /// `cell` holds `letter`. The top left cell is `(1, 1)`.
    pub fn fixed(mut self, cell: (usize, usize), letter: u8) -> Self {
        self.rules.fixed.push((cell, letter));
        self
    }

    /// The first and the last row and column hold only `letter`.
    pub fn border(mut self, letter: u8) -> Self {
        self.rules.border = Some(letter);
        self
    }
}

impl With<Grid> for GridShape<'_> {
    fn read_with(self, reader: &mut Reader) -> Grid {
        let (rules, empty) = (self.rules.clone(), || Grid::new(0, 0, Vec::new()));
        reader.described(|| grid_spec(&rules), empty, |reader| self.read(reader))
    }
}

impl GridShape<'_> {
    fn read(mut self, reader: &mut Reader) -> Grid {
        reader.prepare_rules(&mut self.rules, self.written);
        let (rules, height, width) = (&self.rules, self.rules.height, self.rules.width);
        let total = height.saturating_mul(width);
        let mut cells = room_for(total);
        if rules.counts.is_empty() && rules.fixed.is_empty() && rules.border.is_none() {
            reader.cells(&mut cells, total, width, self.written);
            return Grid::new(height, width, cells);
        }
        let mut counts = vec![0; rules.counts.len()];
        while cells.len() < total {
            let start = cells.len();
            reader.cells(&mut cells, start + width, width, self.written);
            reader.check_row(rules, start / width, &cells[start..], &mut counts);
        }
        for (&(letter, least, most), found) in rules.counts.iter().zip(counts) {
            if found < least {
                let (count, letter) = (count_in_words(least, most), char::from(letter));
                reader.refuse_here(format_args!("expected {count} of {letter:?}, found {found}"));
            }
        }
        Grid::new(height, width, cells)
    }
}

impl Reader {
    /// Counts the fixed cells from 0, and refuses an impossible size or rule.
    fn prepare_rules(&self, rules: &mut GridRules, written: &str) {
        let (height, width) = (rules.height, rules.width);
        if rules.letters.contains(&b' ') && height.saturating_mul(width) > MOST_UNWRITTEN {
            self.refuse_here(format_args!(
                "{height} by {width} is too large for a grid with spaces"
            ));
        }
        let named =
            rules.counts.iter().map(|count| count.0).chain(rules.fixed.iter().map(|cell| cell.1));
        if let Some(letter) =
            named.chain(rules.border).find(|letter| !rules.letters.contains(letter))
        {
            let letter = char::from(letter);
            self.refuse_here(format_args!("a rule names {letter:?}, which is not in {written:?}"));
        }
        for (cell, _) in &mut rules.fixed {
            if !(1..=height).contains(&cell.0) || !(1..=width).contains(&cell.1) {
                self.refuse_here(format_args!(
                    "a rule names cell {cell:?}, but cells go from (1, 1) to ({height}, {width})"
                ));
            }
            *cell = (cell.0 - 1, cell.1 - 1);
        }
    }

    /// `counts` has how often each counted letter has been seen.
    fn check_row(&self, rules: &GridRules, row: usize, cells: &[u8], counts: &mut [usize]) {
        let expect = |column: usize, letter: u8, place: &str| {
            if cells[column] != letter {
                let (letter, found) = (char::from(letter), char::from(cells[column]));
                let cell = (row + 1, column + 1);
                self.refuse_here(format_args!(
                    "expected {letter:?} {place} cell {cell:?}, found {found:?}"
                ));
            }
        };
        for &((_, column), letter) in rules.fixed.iter().filter(|(cell, _)| cell.0 == row) {
            expect(column, letter, "in");
        }
        if let Some(letter) = rules.border {
            let is_inner = row > 0 && row + 1 < rules.height;
            let step = if is_inner { rules.width.max(2) - 1 } else { 1 };
            (0..rules.width).step_by(step).for_each(|at| expect(at, letter, "on the border, in"));
        }
        for (&(letter, least, most), count) in rules.counts.iter().zip(counts) {
            let mut columns = (0..cells.len()).filter(|&column| cells[column] == letter);
            *count += columns.by_ref().take(most - *count).count();
            if let Some(column) = columns.next() {
                let (count, letter) = (count_in_words(least, most), char::from(letter));
                let cell = (row + 1, column + 1);
                self.refuse_here(format_args!(
                    "expected {count} of {letter:?}, found one more in cell {cell:?}"
                ));
            }
        }
    }
}

/// A grid of integers in `read!`, with what the statement guarantees.
///
/// ```no_run
/// use beeline::prelude::*;
///
/// read! {
///     n: usize in 2..=300,
///     fares: with number_grid(n, n, 1..=1000).symmetric().diagonal(0),
/// }
/// ```
pub struct NumberGridShape(NumberGridRules);

impl NumberGridShape {
    pub(crate) fn new(height: usize, width: usize, values: impl RangeBounds<i64>) -> Self {
        let values = span(values);
        NumberGridShape(NumberGridRules { height, width, values, symmetric: false, diagonal: None })
    }

    /// The grid is square, and its cells `(i, j)` and `(j, i)` are equal.
    pub fn symmetric(mut self) -> Self {
        self.0.symmetric = true;
        self
    }

    /// Each cell `(i, i)` holds `value`, which may lie outside the range of the others.
    pub fn diagonal(mut self, value: i64) -> Self {
        self.0.diagonal = Some(value);
        self
    }
}

impl With<Grid<i64>> for NumberGridShape {
    fn read_with(self, reader: &mut Reader) -> Grid<i64> {
        let empty = || Grid::from_cells(0, 0, Vec::new());
        reader.described(|| number_grid_spec(&self.0), empty, |reader| self.read(reader))
    }
}

impl NumberGridShape {
    fn read(&self, reader: &mut Reader) -> Grid<i64> {
        let NumberGridRules { height, width, values, symmetric, diagonal } = self.0;
        if symmetric && height != width {
            reader.refuse_here(format_args!("a grid of {height} by {width} cannot be symmetric"));
        }
        let (low, high) = span_ends(values);
        let mut cells: Vec<i64> = room_for(height.saturating_mul(width));
        for row in (0..height).take_while(|_| width > 0) {
            for column in 0..width {
                let known = match diagonal {
                    Some(value) if row == column => value,
                    _ if symmetric && column < row => cells[column * width + row],
                    _ => {
                        cells.push(reader.integer(low, high));
                        continue;
                    }
                };
                let (found, cell) = (reader.integer(i64::MIN, i64::MAX), (row + 1, column + 1));
                if found != known {
                    let rule = if row == column { "on the diagonal" } else { "for symmetry" };
                    reader.refuse_here(format_args!(
                        "expected {known} {rule}, in cell {cell:?}, found {found}"
                    ));
                }
                cells.push(found);
            }
        }
        Grid::from_cells(height, width, cells)
    }
}
