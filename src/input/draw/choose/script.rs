//! Choices that a rehearsal has settled.

use super::{Chooser, Notation, Place};

/// Each value in turn. A word is its length, and then its letters.
pub struct Script(pub std::vec::IntoIter<i128>);

impl Chooser for Script {
    fn value(&mut self, place: &Place, _: Notation<'_>, low: i128, high: i128) -> i128 {
        self.word_length(place, low, high)
    }

    fn word_length(&mut self, _: &Place, low: i128, high: i128) -> i128 {
        self.0.next().unwrap_or(low).clamp(low, high)
    }

    fn is_dictated(&self) -> bool {
        true
    }
}
