//! The letters that a clause allows.

use crate::facts::mentions::{Scope, is_about_letters};
use crate::math::{Chain, Expr, Relation};
use crate::sentence::{Phrase, Piece};
use std::collections::BTreeSet;

/// With one of these, a clause tells of some letters, and not of all that there are.
const PARTIAL: [&str; 4] = [
    "at least|most one|two|some|once",
    "exactly one|once|two|twice",
    "first|last character*|letter*|cell|symbol",
    "not|no|never|occur*|appear*",
];

/// The letters that a clause names, and whether it says that there are no others.
pub fn alphabet(scope: &Scope) -> (BTreeSet<u8>, bool) {
    let (clause, pieces) = (scope.clause, &scope.clause.pieces[..]);
    let mut letters = BTreeSet::new();
    let is_set = pieces.has_any(&["one of @", "subsequence"]);
    let digit = |piece: &Piece| {
        piece
            .math()
            .filter(|tex| {
                matches!(tex.as_bytes(), [b'0'..=b'9' | b'A'..=b'Z'])
                    && scope.mentioned(std::slice::from_ref(piece)).is_empty()
            })
            .map(String::from)
    };
    let start = pieces.find("consist*|either|characters|symbols|digits|only|is|are of|only|the? # and|or|,|to|through").map(|found| found.start);
    let mut previous = None;
    for (at, piece) in pieces.iter().enumerate() {
        let is_listed =
            start.is_some_and(|start| at > start && !pieces[start..at].has("length|—|where"));
        let text = piece.code().map(String::from).or(digit(piece).filter(|_| is_listed));
        let Some(text) = text.filter(|text| text.len() == 1 || is_set) else { continue };
        letters.extend(text.bytes().filter(u8::is_ascii_graphic));
        let before = &pieces[at.saturating_sub(3)..at];
        let is_run = before.last().is_some_and(|word| word.is("to|through"))
            || before.iter().any(|piece| {
                piece.math().is_some_and(|tex| clause.expressions(tex) == [Expr::Dots])
            })
            || before.first().is_some_and(|word| word.is("between"));
        if let (true, Some(from), &[to]) = (is_run, previous, text.as_bytes()) {
            letters.extend(from..=to);
        }
        previous = text.bytes().next();
    }
    letters.extend(
        clause.chains.iter().filter(|chain| is_about_letters(scope, chain)).flat_map(members),
    );
    letters.extend(pieces.iter().filter_map(Piece::math).flat_map(typewritten_set));
    letters.extend(pieces.has("question mark*").then_some(b'?'));
    let is_listed = !letters.is_empty();
    let cases = (pieces.has("lower*|small"), pieces.has("upper*|capital"));
    let is_any_case = cases == (false, false) && pieces.has("english|latin letters|alphabet");
    for (is_named, run) in [
        (cases.0 || is_any_case, b'a'..=b'z'),
        (cases.1 || is_any_case, b'A'..=b'Z'),
        (
            pieces.has("digit|digits")
                && !pieces.has("binary")
                && !letters.iter().any(u8::is_ascii_digit),
            b'0'..=b'9',
        ),
        (
            pieces.has_any(&[
                "binary string*|digits|sequence|representation|matrix",
                "zeros|zeroes and|or ones",
                "bitstring*",
            ]),
            b'0'..=b'1',
        ),
        (pieces.has("bracket|parenthes* sequence|string"), b'('..=b')'),
    ] {
        // "Lowercase letters `a` and `b`" are only those.
        let is_narrowed = is_listed
            && letters.iter().any(|letter| run.contains(letter))
            && !pieces.has("@ for|denot*|is|if");
        if is_named && !is_narrowed {
            letters.extend(run);
        }
    }
    if pieces.has("first # ~ letters") {
        clause.fail();
    }
    let names_one = clause.chains.iter().any(|chain| {
        is_about_letters(scope, chain) && scope.covered(&chain.terms.concat()).is_empty()
    });
    let defining =
        &pieces[..pieces.find("and|, there|each|it").map_or(pieces.len(), |end| end.start)];
    let is_partial = !defining.has("consist*") && defining.has_any(&PARTIAL) || names_one;
    let is_all = !letters.is_empty() && !is_partial;
    (letters, is_all)
}

/// The digits of `0 ≤ s_i ≤ 1`.
fn members(chain: &Chain) -> Vec<u8> {
    let digit = |terms: &[Expr]| {
        terms[0]
            .number()
            .filter(|number| (0..10).contains(number))
            .map(|number| b'0' + number as u8)
    };
    match (&chain.terms[..], &chain.relations[..]) {
        ([low, _, high], [Relation::AtMost, Relation::AtMost]) => {
            digit(low).zip(digit(high)).map_or(Vec::new(), |(low, high)| (low..=high).collect())
        }
        ([_, values], [Relation::Equal]) => values.chunks(1).filter_map(digit).collect(),
        _ => Vec::new(),
    }
}

/// The members of `∈ \{0, 1, \texttt{?}\}`, which need not be arithmetic.
fn typewritten_set(tex: &str) -> Vec<u8> {
    let Some((_, set)) = tex.split_once("\\in").or(tex.split_once('∈')) else {
        return Vec::new();
    };
    let noise = [
        "\\texttt", "\\mathtt", "\\text", "\\lbrace", "\\rbrace", "\\left", "\\right", "\\,", "\\",
        "{", "}", " ", "'", "\"",
    ];
    let set = noise.iter().fold(set.to_owned(), |set, mark| set.replace(mark, ""));
    let single = |member: &str| if let &[letter] = member.as_bytes() { Some(letter) } else { None };
    set.split(',').map(single).collect::<Option<_>>().unwrap_or_default()
}
