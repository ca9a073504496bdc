//! Grids: their shapes, and making any cells keep the rules.

use super::impossible::Impossible;
use super::shape::Shape;
use crate::collections::sort_by_key;
use crate::range::Range;
use crate::spec::{GridRules, Kind, Spec, index_of};
use crate::value::Value;
use fastrand::Rng;

pub struct GridSpec<'a> {
    rules: &'a GridRules,
    height: usize,
    width: usize,
    cells: Range,
    /// None for a grid of numbers.
    letters: &'a [u8],
}

fn cell(rows: &mut [Value], row: usize, column: usize) -> &mut Value {
    &mut rows[row].members_mut()[column]
}

impl<'a> GridSpec<'a> {
    pub fn of(spec: &'a Spec) -> Option<GridSpec<'a>> {
        let Kind::Grid(rules) = spec.kind()? else { return None };
        let row = &spec.list()?.item[0];
        let cell = &row.list()?.item[0];
        let (height, width) = (spec.range.low as usize, row.range.low as usize);
        let letters = cell.letters().unwrap_or_default();
        Some(GridSpec { rules, height, width, cells: cell.range, letters })
    }

    fn margin(&self) -> usize {
        usize::from(self.rules.border.is_some())
    }

    /// The rows and the columns within the border.
    fn inside(&self) -> [usize; 2] {
        [self.height, self.width].map(|length| length.saturating_sub(2 * self.margin()))
    }

    fn is_on_border(&self, row: usize, column: usize) -> bool {
        self.margin() == 1
            && (row == 0 || column == 0 || row + 1 == self.height || column + 1 == self.width)
    }

    fn letter_fixed_at(&self, row: usize, column: usize) -> Option<i128> {
        let cell = (row as i128, column as i128);
        let fixed = self.rules.fixed.iter().find(|fixed| (fixed.0, fixed.1) == cell);
        self.rules.border.filter(|_| self.is_on_border(row, column)).or(fixed.map(|fixed| fixed.2))
    }

    /// The open cell and the wall. No rule says which they are, so this goes by custom.
    fn open_and_wall(&self) -> (i128, i128) {
        if self.letters.is_empty() {
            return (self.cells.low, self.cells.high);
        }
        let index = |letter: u8| index_of(self.letters, letter);
        let is_plenty = |&letter: &i128| self.rules.allowance(letter).high >= u32::MAX.into();
        let plenty = || (0..=self.cells.high).filter(is_plenty);
        let mut walls = index(b'#').into_iter().chain(self.rules.border).chain(plenty().rev());
        let wall = walls.find(|&wall| !b". ".contains(&self.letters[wall as usize])).unwrap_or(0);
        let mut opens = [b'.', b' '].into_iter().filter_map(index).chain(plenty());
        (opens.find(|&open| open != wall).unwrap_or(wall), wall)
    }

    pub fn check_sizes(&self) -> Result<(), Impossible> {
        let too_small = Impossible::too_few("the grid is too small for its rules");
        let too_large = Impossible::too_many("the grid is too large for its rules");
        if self.rules.symmetric && self.height != self.width {
            let is_too_many = self.height > self.width;
            return Err(Impossible { is_too_many, reason: "a symmetric grid must be square" });
        }
        let mut fixed = self.rules.fixed.clone();
        let is_possible = |&(row, column, letter): &(i128, i128, i128)| {
            (0..self.height as i128).contains(&row)
                && (0..self.width as i128).contains(&column)
                && self.letter_fixed_at(row as usize, column as usize) == Some(letter)
        };
        if !fixed.iter().all(is_possible) {
            return Err(too_small);
        }
        fixed.retain(|fixed| !self.is_on_border(fixed.0 as usize, fixed.1 as usize));
        sort_by_key(&mut fixed, |&cell| cell);
        fixed.dedup();
        let inside = self.inside()[0] as i128 * self.inside()[1] as i128;
        let outside = self.height as i128 * self.width as i128 - inside;
        let mut free_cells = Range::exactly(0);
        for letter in 0..self.letters.len() as i128 {
            let on_border = if self.rules.border == Some(letter) { outside } else { 0 };
            let placed = on_border + fixed.iter().filter(|fixed| fixed.2 == letter).count() as i128;
            let allowed = self.rules.allowance(letter);
            if placed.max(allowed.low) > allowed.high {
                return Err(too_large);
            }
            free_cells.low += (allowed.low - placed).max(0);
            free_cells.high = free_cells.high.saturating_add(allowed.high - placed);
        }
        match inside - fixed.len() as i128 {
            free if free < free_cells.low => Err(too_small),
            free if free > free_cells.high && !self.letters.is_empty() => Err(too_large),
            _ => Ok(()),
        }
    }

    pub fn repair(&self, rows: &mut [Value], rng: &mut Rng) -> Result<(), Impossible> {
        self.check_sizes()?;
        if *self.rules == GridRules::default() {
            return Ok(());
        }
        let (mut free, mut counts) = (Vec::new(), vec![0; self.letters.len()]);
        for row in 0..self.height {
            for column in 0..self.width {
                let diagonal = self.rules.diagonal.filter(|_| row == column);
                let mirrored = (self.rules.symmetric && column < row)
                    .then(|| cell(rows, column, row).number());
                match self.letter_fixed_at(row, column).or(diagonal).or(mirrored) {
                    Some(number) => *cell(rows, row, column) = Value::Number(number),
                    None if self.rules.counts.is_empty() => {}
                    None => free.push((row as u32, column as u32)),
                }
                if !self.rules.counts.is_empty() {
                    counts[cell(rows, row, column).number() as usize] += 1;
                }
            }
        }
        self.repair_counts(rows, free, counts, rng);
        Ok(())
    }

    /// A letter that is too common gives way to the open one, and one that is too rare takes the
    /// place of open cells first.
    fn repair_counts(
        &self,
        rows: &mut [Value],
        mut free: Vec<(u32, u32)>,
        mut counts: Vec<i128>,
        rng: &mut Rng,
    ) {
        let allowed =
            Vec::from_iter((0..counts.len()).map(|letter| self.rules.allowance(letter as i128)));
        let is_done = |counts: &[i128]| {
            allowed.iter().zip(counts).all(|(range, &count)| range.contains(count))
        };
        if free.is_empty() || is_done(&counts) {
            return;
        }
        let open = self.open_and_wall().0 as usize;
        rng.shuffle(&mut free);
        for takes_only_open in [true, false] {
            for &(row, column) in &free {
                let cell = cell(rows, row as usize, column as usize);
                let old = cell.number() as usize;
                let lacking =
                    (0..counts.len()).find(|&letter| counts[letter] < allowed[letter].low);
                let mut others = std::iter::once(open).chain(0..counts.len());
                let new = match counts[old] > allowed[old].high {
                    true => lacking
                        .or_else(|| others.find(|&letter| counts[letter] < allowed[letter].high)),
                    false => lacking.filter(|_| {
                        counts[old] > allowed[old].low && (old == open || !takes_only_open)
                    }),
                };
                if let Some(new) = new {
                    counts[old] -= 1;
                    counts[new] += 1;
                    *cell = Value::Number(new as i128);
                }
            }
            if is_done(&counts) {
                return;
            }
        }
    }

    /// Rows that lead from the top left to the bottom right. `None` for a shape that is no grid's.
    pub fn paint(&self, shape: Shape, rng: &mut Rng) -> Option<Vec<Value>> {
        if !matches!(shape, Shape::Lowest | Shape::Highest) && !Shape::OF_GRIDS.contains(&shape) {
            return None;
        }
        let ([height, width], (open, wall)) = (self.inside(), self.open_and_wall());
        let mut rows = vec![Value::List(vec![Value::Number(open); self.width]); self.height];
        for row in 0..height {
            // The snake turns at each end in turn.
            let gap = if row % 4 == 1 { width.saturating_sub(1) } else { 0 };
            for column in 0..width {
                let is_wall = match shape {
                    Shape::Highest => true,
                    Shape::Snake => row % 2 == 1 && row + 1 < height && column != gap,
                    Shape::Comb => row > 0 && column % 2 == 1 && column + 1 < width,
                    // The two corners stay clear, as a few walls would shut them in.
                    Shape::Scattered => {
                        let to_corner = (row + column).min(height + width - 2 - row - column);
                        to_corner > (height.min(width) / 4).min(8) && rng.usize(..10) < 3
                    }
                    _ => false,
                };
                if is_wall {
                    *cell(&mut rows, row + self.margin(), column + self.margin()) =
                        Value::Number(wall);
                }
            }
        }
        Some(rows)
    }

    /// Puts the first two letters that stand once, such as a start and a goal, into opposite corners.
    pub fn move_ends_apart(&self, rows: &mut [Value]) {
        if self.inside().contains(&0) {
            return;
        }
        let (margin, open) = (self.margin(), Value::Number(self.open_and_wall().0));
        let singles = self.rules.counts.iter().filter(|count| count.1 == Range::exactly(1));
        let corners = [(margin, margin), (self.height - 1 - margin, self.width - 1 - margin)];
        for (&(letter, _), corner) in singles.zip(corners) {
            for cell in rows.iter_mut().flat_map(Value::members_mut) {
                if cell.number() == letter {
                    *cell = open.clone();
                }
            }
            *cell(rows, corner.0, corner.1) = Value::Number(letter);
        }
    }
}
