//! Removes rounds from the loops that no number counts.

use super::edit::{Edit, runs};
use crate::structure::{LoopEnd, Structure};
use crate::value::Part;

pub fn edits<'a>(parts: &'a [Part], structure: &'a Structure) -> Vec<Edit<'a>> {
    let mut edits = Vec::new();
    for looped in structure.loops.iter().filter(|one| !matches!(one.end, LoopEnd::Count { .. })) {
        for rounds in looped.runs(parts) {
            for (share, removed) in runs(rounds.len() - usize::from(looped.closing().is_some())) {
                let (start, end) = (rounds[removed.start].start, rounds[removed.end - 1].end);
                let shorter = move || Some([&parts[..start], &parts[end..]].concat());
                edits.push(Edit::new(share, shorter));
            }
        }
    }
    edits
}
