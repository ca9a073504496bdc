//! Whether the rules have used all that a clause says.

use super::clause::{Clause, Source};
use super::vocabulary::{FILLERS, TELLING};
use crate::sentence::{Phrase, Piece};

/// Whether every word is a filler, or has been used by some rule.
pub fn is_plain(clause: &Clause) -> bool {
    clause
        .pieces
        .iter()
        .all(|piece| piece.word().is_empty() || piece.is(FILLERS) || is_explained(clause, piece))
}

fn is_explained(clause: &Clause, piece: &Piece) -> bool {
    clause.explained.borrow().iter().any(|words| piece.is(words))
}

/// Whether the user should see the clause, as something that the code does not state.
pub fn is_unstated(clause: &Clause) -> bool {
    let pieces = &clause.pieces;
    let is_telling =
        || pieces.iter().any(|piece| piece.is(TELLING) && !is_explained(clause, piece));
    let has_loose_code =
        pieces.iter().any(|piece| piece.code().is_some() && !is_explained(clause, piece));
    let is_lost = clause.has_failed.get() || clause.is_doubted;
    match clause.source {
        Source::Legend => pieces.has("guaranteed") && !clause.is_aside,
        Source::Caption => false,
        Source::Prose if clause.is_declaration() => {
            is_lost || is_telling() && !pieces.has("length*|size* of ~ permutation*")
        }
        Source::Prose if is_signpost(pieces) && clause.chains.is_empty() => false,
        _ if clause.is_aside && pieces.iter().all(|it| !it.word().is_empty()) => {
            is_lost || is_telling()
        }
        _ => is_lost || has_loose_code || !is_plain(clause),
    }
}

/// "The description of the test cases follows."
fn is_signpost(pieces: &[Piece]) -> bool {
    !pieces.has("guaranteed|sum|total")
        && pieces.has_any(&[
            "multiple|several ~ test*|sets",
            "empty|blank line",
            "description*|describe*|follow|follows|lines",
        ])
}
