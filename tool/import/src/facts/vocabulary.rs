//! Words that add nothing to a constraint, and words that change it.

use super::clause::{Clause, Source};
use crate::sentence::{Phrase, Piece, Sentence};

const FILLERS: &str = ",|.|:|;|—|a|an|the|is|are|be|will|it|it's|its|of|in|and|for|all|each|every|any|both|also|that|\
such|satisf*|holds|hold|given|input|inputs|value|values|number|numbers|integer|integers|guaranteed|additional*|\
constraint*|on|here|where|test|tests|case|cases|testcase*|query|queries|event*|operation*|th|inclusive|respectively|\
except|elements|element|note|other|words|with|to|numeric*|which|these|following|these|this";

pub const KINDS: &str =
    "if|when|or|type|types|kind|kinds|format|first|second|third|fourth|fifth|sixth";

/// In a sentence that introduces values, these hint at a guarantee.
const TELLING: &str = "even|odd|prime|distinct|different|unique|pairwise|sorted|increasing|decreasing|ascending|\
descending|nondecreasing|permutation|guaranteed|divisible|balanced|regular";

pub fn is_conditional(pieces: &[Piece]) -> bool {
    pieces.has_any(&[
        "if|when|whenever|unless|or|either|exists|exist|some|otherwise|may|might|let|no|never|cannot",
        "there is|are",
        "not|neither",
    ]) && !pieces.has("not exceed*|greater|more")
}

/// Whether the sentence has words, and so may have been taken for a guarantee that it is not.
pub fn may_guarantee(sentence: &Sentence) -> bool {
    sentence.main.iter().any(|piece| piece.math().is_none() && !piece.is(FILLERS))
}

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
        Source::Prose if clause.is_declaration() => is_lost || is_telling(),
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
