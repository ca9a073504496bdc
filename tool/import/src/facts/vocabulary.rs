//! Words that add nothing to a constraint, and words that change it.

use crate::sentence::{Phrase, Piece, Sentence};

pub const FILLERS: &str = ",|.|:|;|—|a|an|the|is|are|be|will|it|it's|its|of|in|and|for|all|each|every|any|both|also|that|\
such|satisf*|holds|hold|given|input|inputs|value|values|number|numbers|integer|integers|guaranteed|additional*|\
constraint*|on|here|where|test|tests|case|cases|testcase*|query|queries|event*|operation*|th|inclusive|respectively|\
except|elements|element|note|other|words|with|to|numeric*|which|these|following|these|this";

pub const KINDS: &str =
    "if|when|or|type|types|kind|kinds|format|first|second|third|fourth|fifth|sixth";

/// In a sentence that introduces values, these hint at a guarantee.
pub const TELLING: &str = "even|odd|prime|distinct|different|unique|pairwise|sorted|increasing|decreasing|ascending|\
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
