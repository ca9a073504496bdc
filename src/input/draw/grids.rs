//! Grids of letters and of numbers, as lists of rows.

use super::build::grid;
use super::build::patterns::Board;
use super::dice::Span;
use super::fit::Need;
use super::notation::Notation;
use super::Drawer;
use crate::input::guarantees::{GridRules, NumberGridRules};
use std::cmp::Ordering;

impl Drawer {
    pub fn letter_grid(&mut self, rules: &GridRules) {
        let mut rules = rules.clone();
        let mut seen = [false; 256];
        rules.letters.retain(|&letter| !std::mem::replace(&mut seen[usize::from(letter)], true));
        let (height, width, board) = (rules.height, rules.width, Board::of_letters(&rules));
        if !(rules.counts.is_empty() && rules.fixed.is_empty()) {
            self.need(0, || Need::grid(&rules));
            if !self.chooser.is_dictated() && grid::misfit(&rules) != Ordering::Equal {
                self.refuse(format_args!("no grid of {height} by {width} keeps its rules"));
            }
        }
        let notation = Notation::Letter(&rules.letters);
        let mut cells = self.sketch(&board, notation);
        grid::mend(&rules, &mut cells, board.open as usize, &mut self.dice);
        let kind = format!("grid {}", crate::output::words(&rules.letters));
        self.rows([&kind, "grid"], &board, notation, &cells, None);
    }

    pub fn number_grid(&mut self, rules: &NumberGridRules) {
        let values = self.span_of(&rules.values, "number_grid");
        let (width, board) = (rules.width, Board::of_numbers(rules.height, rules.width, values));
        let mut cells = self.sketch(&board, Notation::Integer);
        for at in (0..cells.len()).filter(|at| rules.symmetric && at % width < at / width) {
            cells[at] = cells[at % width * width + at / width];
        }
        self.rows(["numbers"; 2], &board, Notation::Integer, &cells, rules.diagonal);
    }

    /// Empty if each cell is to be asked for.
    fn sketch(&mut self, board: &Board, notation: Notation<'_>) -> Vec<i128> {
        let count = board.height.saturating_mul(board.width);
        self.records.expect_values(count);
        if count == 0 || board.values.low > board.values.high {
            return Vec::new();
        }
        let place = self.labels.peek_within(2, 0);
        self.chooser.cells(place, notation, board)
    }

    fn rows(
        &mut self,
        kinds: [&str; 2],
        board: &Board,
        notation: Notation<'_>,
        cells: &[i128],
        diagonal: Option<i64>,
    ) {
        let has_spaces = matches!(notation, Notation::Letter(letters) if letters.contains(&b' '));
        let mut cells = cells.iter().copied();
        self.open(kinds[0], board.height);
        for row in 0..if board.width > 0 { board.height } else { 0 } {
            self.element();
            self.open(kinds[1], board.width);
            if has_spaces {
                self.chooser.expect_row_with_spaces(board.width);
                self.layout.force("\n");
            }
            for column in 0..board.width {
                self.element();
                let fixed = diagonal.filter(|_| row == column).map(i128::from);
                let span = fixed.map_or(board.values, |value| Span { low: value, high: value });
                let cell = cells.next().map(|cell| span.clamp(cell));
                self.token(notation, span.low, span.high, cell);
                if has_spaces {
                    self.layout.force(if column + 1 < board.width { "" } else { "\n" });
                }
            }
            self.close();
        }
        self.close();
    }
}
