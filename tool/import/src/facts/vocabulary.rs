//! Words that add nothing to a constraint, and words that change it.

use crate::sentence::{Phrase, Piece, Sentence};

pub const EDGES: &str = "edge|edges|road|roads|bridge|bridges|arc|arcs|highway*|corridor*|tunnel*|passage*|railway*|railroad*|route|routes|flight|flights|connection|connections|cable|cables|street|streets";

pub const FILLERS: &str = ",|.|:|;|—|a|an|the|is|are|be|will|it|it's|its|of|in|and|for|all|each|every|any|both|also|that|\
such|satisf*|holds|hold|given|input|inputs|value|values|number|numbers|integer|integers|guaranteed|additional*|\
constraint*|on|here|where|test|tests|case|cases|testcase*|query|queries|event*|operation*|th|inclusive|respectively|\
except|elements|element|note|other|words|with|to|numeric*|which|these|following|this|\
similarly|moreover|furthermore|besides|addition|you|always";

pub const KINDS: &str =
    "if|when|or|type|types|kind|kinds|format|first|second|third|fourth|fifth|sixth";

/// In a sentence that introduces values, these hint at a guarantee.
pub const TELLING: &str = "even|odd|prime|distinct|different|unique|pairwise|sorted|increasing|decreasing|ascending|\
descending|nondecreasing|permutation|guaranteed|divisible|balanced|regular";

/// A sentence with one of these may narrow the input.
pub const BINDING: &str = "guarantee*|constraint*|no|not|never|always|all|every|exactly|least|most|only|once|twice|\
same|equal|exceed*|sum|total|less|greater|between|exist*|valid|correct|random*|generated|connected|tree";

/// The things that a statement counts or numbers, as a step of a pattern: "N friends", "Ball i".
pub fn counted_nouns<'a>(sentences: impl Iterator<Item = &'a [Piece]>) -> String {
    let mut nouns = Vec::new();
    for pieces in sentences {
        for (at, piece) in pieces.iter().enumerate() {
            let before = &pieces[at.saturating_sub(2)..at];
            let is_counted = before.last().is_some_and(|count| {
                count
                    .math()
                    .is_some_and(|tex| tex.len() == 1 && tex.starts_with(char::is_alphabetic))
            }) || before.opens_with("number of").is_some();
            let plural = piece.word().strip_suffix('s').filter(|_| is_counted);
            let is_numbered = pieces
                .get(at + 1)
                .and_then(Piece::math)
                .is_some_and(|tex| tex == "i" || tex == "1")
                && pieces[at + 2..].opens_with("th|st").is_none()
                && before.last().is_none_or(|word| !word.is("#"));
            let stem = plural
                .map(|stem| stem.trim_end_matches("ie").trim_end_matches('e'))
                .or(is_numbered.then_some(piece.word()));
            if !piece.is(FILLERS) && !piece.is(NO_THINGS) {
                nouns.extend(
                    stem.filter(|stem| stem.len() > 2 && stem.is_ascii())
                        .map(|stem| format!("{stem}|{stem}s|{stem}e|{stem}es|{stem}y|{stem}ies")),
                );
            }
        }
    }
    nouns.join("|")
}

/// Words that stand beside a number, and are not what it numbers.
const NO_THINGS: &str = "time*|second*|length*|size*|has|was|does|contains|equals|plus|minus|less|from|than|least|most|exactly|\
between|through|numbered|line*|character*|letter*|digit*|step*|move|unit*|yen|then|when|contain|have|over|add|into|becomes|denotes|means|term*|get|gets|until|only|remaining|first|last|choose|print|output|cost*|not|let";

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
