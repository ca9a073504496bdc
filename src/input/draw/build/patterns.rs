//! Grids that break common solutions. Each leads from its top left to its bottom right.

use crate::input::draw::dice::{Dice, Span};
use crate::input::guarantees::GridRules;

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Empty,
    Full,
    /// One corridor through all rows.
    Snake,
    /// A corridor along the top, and dead ends down from it.
    Comb,
    /// About 30% walls.
    Scattered,
}

pub const PATTERNS: [(&str, Pattern); 5] = [
    ("lowest", Pattern::Empty),
    ("highest", Pattern::Full),
    ("snake", Pattern::Snake),
    ("comb", Pattern::Comb),
    ("scattered", Pattern::Scattered),
];

/// A grid of letters or numbers, seen as a maze.
pub struct Board {
    pub height: usize,
    pub width: usize,
    pub values: Span,
    pub open: i128,
    wall: i128,
    /// The values that stand exactly once, such as a start and a goal.
    singles: Vec<i128>,
    /// 1 if there is a border.
    margin: usize,
}

impl Board {
    pub fn of_numbers(height: usize, width: usize, values: Span) -> Board {
        let (open, wall) = (values.low, values.high);
        Board { height, width, values, open, wall, singles: Vec::new(), margin: 0 }
    }

    /// No rule says which letter is a wall, so this goes by custom.
    pub fn of_letters(rules: &GridRules) -> Board {
        let index =
            |letter: u8| rules.letters.iter().position(|&it| it == letter).map(|at| at as i128);
        let is_unlimited = |&letter: &u8| rules.allowance(letter).1 == usize::MAX;
        let plenty = || rules.letters.iter().copied().filter(is_unlimited);
        let walls = std::iter::once(b'#').chain(rules.border).chain(plenty().rev());
        let wall = walls.filter(|letter| !b". ".contains(letter)).find_map(index).unwrap_or(0);
        let mut opens = b". ".iter().copied().chain(plenty()).filter_map(index);
        let singles = rules.counts.iter().filter(|count| (count.1, count.2) == (1, 1));
        Board {
            height: rules.height,
            width: rules.width,
            values: Span { low: 0, high: rules.letters.len() as i128 - 1 },
            open: opens.find(|&open| open != wall).unwrap_or(wall),
            wall,
            singles: singles.filter_map(|count| index(count.0)).collect(),
            margin: usize::from(rules.border.is_some()),
        }
    }

    /// The rows and columns within the border.
    fn inside(&self) -> [usize; 2] {
        [self.height, self.width].map(|length| length.saturating_sub(2 * self.margin))
    }

    pub fn paint(&self, pattern: Pattern, dice: &mut Dice) -> Vec<i128> {
        let [height, width] = self.inside();
        let mut cells = vec![self.open; self.height * self.width];
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |it| (row, it))) {
            let is_wall = match pattern {
                Pattern::Empty => false,
                Pattern::Full => true,
                Pattern::Snake => {
                    let door = if row % 4 == 1 { width - 1 } else { 0 };
                    row % 2 == 1 && row + 1 < height && column != door
                }
                Pattern::Comb => row > 0 && column % 2 == 1 && column + 1 < width,
                // With room around the two corners, which a few walls would shut in.
                Pattern::Scattered => {
                    let to_corner = (row + column).min(height + width - 2 - row - column);
                    to_corner > (height.min(width) / 4).min(8) && dice.below(10) < 3
                }
            };
            if is_wall {
                cells[(row + self.margin) * self.width + column + self.margin] = self.wall;
            }
        }
        self.with_far_ends(cells)
    }

    /// Puts the first two values that stand once into opposite corners.
    pub fn with_far_ends(&self, mut cells: Vec<i128>) -> Vec<i128> {
        let corner = self.margin * (self.width + 1);
        if !self.inside().contains(&0) {
            for (&single, at) in self.singles.iter().zip([corner, cells.len() - 1 - corner]) {
                cells.iter_mut().filter(|cell| **cell == single).for_each(|cell| *cell = self.open);
                cells[at] = single;
            }
        }
        cells
    }
}
