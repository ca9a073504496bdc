//! What a statement says of how answers are judged.

use crate::sentence::{Phrase, Piece, Sentence, sentences};
use crate::statement::Statement;

#[derive(Debug, Default, PartialEq)]
pub struct Judging {
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
    pub ignore_case: bool,
    pub several_answers: bool,
    pub interactive: bool,
}

const ANY_CASE: [&str; 7] = [
    "any|either|arbitrary letter? case|register|capitalization ~ upper*|lower*|example|.|,|@",
    "in any|either|arbitrary letter? case|register",
    "case insensitive*",
    "case of ~ does|do not matter",
    "not case sensitive",
    "upper|uppercase case? or|and lower|lowercase ~ accepted|recognized|correct",
    "each letter ~ upper*|lower* ~ lower*|upper*",
];

const ANY_ANSWER: [&str; 12] = [
    "multiple|several|many ~ ~ ~ ~ print|output|accepted|printing|considered ~ any|accepted|correct",
    "multiple|several|many ~ ~ ~ ~ any ~ accepted|correct|printed|fine|do|acceptable",
    "more than one ~ ~ ~ print|output|accepted ~ any|one",
    "print|output|printing|find any of|one|such|valid|possible|suitable|correct|solution|answer|.",
    "any ~ ~ will|would be ~ accepted|correct",
    "print|output|printed ~ ~ in any|arbitrary order",
    "multiple|several ~ ~ ~ print|output any? one of|such",
    "not|don't need|have|required|necessary to minimi*|maximi*",
    "multiple ~ ~ ~ print any",
    "print one such",
    "print|output any positive|integer|permutation|array|string|sequence|tree",
    "more than one ~ ~ any ~ accepted|correct",
];

pub fn judging(statement: &Statement) -> Judging {
    let whole = |sentence: Sentence| [vec![sentence.main], sentence.asides].concat().concat();
    let pieces = |blocks| sentences(blocks).into_iter().map(whole).collect::<Vec<_>>();
    let (legend, output) = (pieces(&statement.legend), pieces(&statement.output));
    let says = |part: &[Vec<Piece>], patterns: &[&str]| part.iter().any(|it| it.has_any(patterns));
    let mut judging = Judging {
        // "In any case" opens a sentence in its other sense.
        ignore_case: output.iter().any(|it| it.has_any(&ANY_CASE) && it.opens_with("in").is_none()),
        several_answers: says(&output, &ANY_ANSWER)
            || says(&legend, &ANY_ANSWER[..4])
            || legend.iter().any(|it| {
                it.opens_with("construct a|an|one").or(it.opens_with("find any")).is_some()
            }),
        interactive: statement.has_interaction
            || says(&legend, &["this is an interactive", "problem|task is interactive"]),
        ..Judging::default()
    };
    let about_errors =
        |it: &&Vec<Piece>| it.has("error|errors|precision|accuracy|absolute|relative");
    for sentence in
        output.iter().chain(&legend).chain(&pieces(&statement.constraints)).filter(about_errors)
    {
        if let Some(error) = sentence.iter().filter_map(Piece::math).find_map(small_number) {
            let (absolute, relative) = (sentence.has("absolute"), sentence.has("relative"));
            judging.absolute_tolerance = (absolute || !relative).then_some(error);
            judging.relative_tolerance = (relative || !absolute).then_some(error);
            break;
        }
    }
    judging
}

/// `10^{-6}`, `2 \times 10^{-6}` or `0.001`.
fn small_number(tex: &str) -> Option<f64> {
    let tex = tex.replace([' ', '{', '}'], "").replace('−', "-");
    let text = match tex.split_once("10^-") {
        Some((factor, exponent)) => {
            let factor = factor.trim_end_matches("\\times").trim_end_matches("\\cdot");
            let factor = factor.trim_end_matches(['×', '⋅']);
            format!("{}e-{exponent}", if factor.is_empty() { "1" } else { factor })
        }
        None => tex,
    };
    text.parse().ok().filter(|error| 0.0 < *error && *error < 1.0)
}
