//! Removes letters from the words whose length is free.

use super::edit::{Edit, runs};
use crate::structure::Structure;
use crate::value::{Part, Value};
use std::ops::Range;

pub fn edits<'a>(parts: &'a [Part], _: &'a Structure) -> Vec<Edit<'a>> {
    let mut edits = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        let mut lengths = Vec::new();
        part.value.visit(part.spec(), &mut |spec, value| {
            lengths.extend(spec.has_free_length().then_some(value.members().len()));
        });
        for (word, &length) in lengths.iter().enumerate() {
            for (share, removed) in runs(length) {
                let shorter = move || Some(without(parts, at, word, &removed));
                edits.push(Edit::new(share / lengths.len() / 2, shorter));
            }
        }
    }
    edits
}

/// `word` counts among those of the part at `at`.
fn without(parts: &[Part], at: usize, word: usize, removed: &Range<usize>) -> Vec<Part> {
    let (mut edited, mut seen) = (parts.to_vec(), 0);
    edited[at].value.visit_mut(parts[at].spec(), &mut |spec, value| {
        if let (Value::List(letters), true) = (value, spec.has_free_length()) {
            letters.drain(if seen == word { removed.clone() } else { 0..0 });
            seen += 1;
        }
    });
    edited
}
