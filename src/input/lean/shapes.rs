//! Words, grids, trees, permutations and lines, unchecked.

use super::Reader;
use crate::input::bytewise::spaced_cells;
use std::ops::{Bound, RangeBounds};

impl Reader {
    pub fn word(&mut self, _: &str, length: impl RangeBounds<usize>) -> Vec<u8> {
        match length.end_bound() {
            Bound::Included(0) | Bound::Excluded(1) => Vec::new(),
            _ => self.token().to_vec(),
        }
    }

    pub fn cells(&mut self, height: usize, width: usize, letters: &str) -> Vec<u8> {
        let (total, signed) = (height * width, !letters.contains('+'));
        let mut cells = Vec::with_capacity(total);
        while cells.len() < total {
            match self.token() {
                [b'+', cell] if signed => cells.push(*cell),
                token => cells.extend(token),
            }
            let left = total.saturating_sub(cells.len());
            self.at += 2 * spaced_cells(&self.text[self.at..], left, &mut cells);
        }
        cells.truncate(total);
        cells
    }

    pub fn tree(&mut self, n: usize) -> Vec<(usize, usize)> {
        (1..n).map(|_| (self.integer() as usize - 1, self.integer() as usize - 1)).collect()
    }

    pub fn permutation(&mut self, n: usize, first: usize) -> Vec<usize> {
        (0..n).map(|_| self.integer() as usize - first).collect()
    }

    pub fn line(&mut self) -> String {
        self.begin();
        self.next_line().expect("the input ended")
    }

    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match self.text.get(self.at).copied() {
                Some(0) => self.at += 1,
                None if self.refill() => {}
                byte => return byte,
            }
        }
    }

    pub fn advance(&mut self) {
        self.at += 1;
    }
}
