//! Words, trees and permutations, as lists of choices.

use super::build::run::{Slot, Value};
use super::dice::Span;
use super::layout::Step;
use super::notation::Notation;
use super::Drawer;

impl Drawer {
    pub fn word(&mut self, letters: &[u8], shortest: usize, longest: usize) {
        if longest == usize::MAX && !self.needs_no_ranges {
            self.no_range("word");
        }
        let place = self.labels.peek_place();
        let (low, high) = (shortest as i128, longest as i128);
        self.check_room(low <= high);
        let length = self.chooser.word_length(&place, low, high);
        self.records.size(&place, low, high, length);
        self.layout.step(Step::Word);
        // The empty word is a blank line.
        if length == 0 {
            self.layout.force("\n");
        }
        self.gap(place.label, false);
        let (start, rehearsal) = (self.fresh.len(), self.rehearsal.take());
        self.open(&format!("word {}", place.name), length as usize);
        for _ in 0..length {
            self.element();
            let notation = Notation::Letter(letters);
            let (_, letter) = self.choose(notation, 0, letters.len() as i128 - 1, None);
            self.write(notation, letter);
        }
        self.close();
        self.layout.forget_steps();
        if length == 0 {
            self.layout.force("\n");
        }
        self.rehearsal = rehearsal;
        if let Some(rehearsal) = &mut self.rehearsal {
            let slot = Slot::Word { letters: letters.to_vec(), shortest, longest };
            rehearsal.push(self.labels.depth(), slot, Value::Word(self.fresh[start..].into()));
        }
    }

    pub fn tree(&mut self, n: usize) {
        self.records.expect_values(n.saturating_sub(1).saturating_mul(2));
        let ends = self.chooser.tree(n);
        self.numbered("tree", (1, n), n.saturating_sub(1), 2, ends);
    }

    pub fn permutation(&mut self, n: usize, first: usize) {
        self.records.expect_values(n);
        let values = self.chooser.permutation(n);
        self.numbered("permutation", (first, n), n, 1, values);
        if let Some(rehearsal) = &mut self.rehearsal {
            let span = Span { low: first as i128, high: (first + n) as i128 - 1 };
            rehearsal.free_permutation(n, Slot::Number(span));
        }
    }

    /// `count` elements of `width` among the `n` numbers from `first`.
    /// `values` has them from 0, or is empty.
    fn numbered(
        &mut self,
        kind: &str,
        (first, n): (usize, usize),
        count: usize,
        width: usize,
        values: Vec<usize>,
    ) {
        let mut values = values.into_iter().map(|value| (first + value) as i128);
        self.open(kind, count);
        for _ in 0..count {
            self.element();
            for _ in 0..width {
                self.token(
                    Notation::Integer,
                    first as i128,
                    (first + n - 1) as i128,
                    values.next(),
                );
            }
        }
        self.close();
    }
}
