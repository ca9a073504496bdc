//! Grids, unchecked. `checked/grids.rs` says what each method means.

#![allow(missing_docs)]

use super::{check_letters, Reader, With};
use crate::graph::Grid;
use crate::input::arguments::Count;
use crate::input::bytewise::{row_with_spaces, spaced_cells};
use std::ops::RangeBounds;

pub struct GridShape<'a>(usize, usize, &'a str);

impl GridShape<'_> {
    pub(crate) fn new(height: usize, width: usize, letters: &str) -> GridShape<'_> {
        GridShape(height, width, letters)
    }

    pub fn once(self, _: &str) -> Self {
        self
    }

    pub fn count<Kind>(self, _: u8, _: impl Count<Kind>) -> Self {
        self
    }

    pub fn fixed(self, _: (usize, usize), _: u8) -> Self {
        self
    }

    pub fn border(self, _: u8) -> Self {
        self
    }
}

impl With<Grid> for GridShape<'_> {
    fn read_with(self, reader: &mut Reader) -> Grid {
        let GridShape(height, width, letters) = self;
        let (total, signed) = (height * width, !letters.contains('+'));
        let mut cells = Vec::with_capacity(total);
        while letters.contains(' ') && cells.len() < total {
            cells.extend(row_with_spaces(&reader.line(), width));
        }
        while cells.len() < total {
            let token = reader.token();
            check_letters(token);
            match token {
                [b'+', cell] if signed => cells.push(*cell),
                _ => cells.extend(token),
            }
            let left = total.saturating_sub(cells.len());
            reader.at += 2 * spaced_cells(&reader.text[reader.at..], left, &mut cells);
        }
        cells.truncate(total);
        Grid::new(height, width, cells)
    }
}

pub struct NumberGridShape(usize, usize);

impl NumberGridShape {
    pub(crate) fn new(height: usize, width: usize, _: impl RangeBounds<i64>) -> Self {
        NumberGridShape(height, width)
    }

    pub fn symmetric(self) -> Self {
        self
    }

    pub fn diagonal(self, _: i64) -> Self {
        self
    }
}

impl With<Grid<i64>> for NumberGridShape {
    fn read_with(self, reader: &mut Reader) -> Grid<i64> {
        Grid::from_cells(self.0, self.1, reader.list(0..self.0 * self.1, Reader::integer))
    }
}
