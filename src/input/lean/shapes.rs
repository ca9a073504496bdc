//! Words, trees, permutations and lines, unchecked.

use super::{check_letters, Reader, WINDOW};
use crate::input::bytewise::Bytewise;
use std::ops::{Bound, RangeBounds};

impl Reader {
    pub fn word(&mut self, _: &str, length: impl RangeBounds<usize>) -> Vec<u8> {
        match length.end_bound() {
            Bound::Included(0) | Bound::Excluded(1) => Vec::new(),
            _ if length.contains(&0) && self.takes_blank_line() => Vec::new(),
            _ => {
                let word = self.token();
                check_letters(word);
                word.to_vec()
            }
        }
    }

    pub fn one_of(&mut self, tokens: &[&'static str]) -> &'static str {
        let found = self.token();
        tokens.iter().find(|token| token.as_bytes() == found).expect("a token is not in one_of")
    }

    pub fn tree(&mut self, n: usize) -> Vec<(usize, usize)> {
        (1..n).map(|_| (self.index(1), self.index(1))).collect()
    }

    pub fn permutation(&mut self, n: usize, first: usize) -> Vec<usize> {
        (0..n).map(|_| self.index(first)).collect()
    }

    pub fn line(&mut self) -> String {
        self.next_line().expect("the input ended")
    }
}

impl Bytewise for Reader {
    fn peek(&mut self) -> Option<u8> {
        while self.at + WINDOW >= self.text.len() {
            if !self.refill() && self.at + WINDOW >= self.text.len() {
                return None;
            }
        }
        Some(self.text[self.at])
    }

    fn skip_blanks(&mut self) {
        while matches!(self.peek(), Some(b' ' | b'\t' | 11 | 12)) {
            self.advance();
        }
    }

    fn advance(&mut self) {
        self.marks = 0;
        self.at += 1;
    }
}
