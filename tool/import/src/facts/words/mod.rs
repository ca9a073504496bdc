//! The letters and the lengths of words.

mod alphabet;
mod length;

use crate::facts::clause::{Clause, Source};
use crate::facts::mentions::{Scope, is_about_letters};
use crate::facts::ranges::Rising;
use crate::format::{Format, Kind};
use crate::math::{Chain, Expr, Relation};
use crate::samples::Seen;
use crate::sentence::{Phrase, Piece};
use alphabet::alphabet;
use length::{length_told_before, lengths};
use std::collections::BTreeSet;

const NOUNS: &str = "string*|character*|letter*|symbol*|digit|digits|word|words";
const ALPHABET_WORDS: &str = "string*|character*|letter*|symbol*|digit*|consist*|contain*|only|either|or|one|lower*|upper*|\
small|capital|english|latin|alphabet*|binary|from|through|between|composed|made|up|and|/|@";

pub fn describe(
    format: &mut Format,
    seen: &[Vec<Seen>],
    clauses: &[&Clause],
    legend: &[&Clause],
) -> Vec<Rising> {
    let mut chains = Vec::new();
    let mut alphabets = vec![(BTreeSet::new(), Vec::new()); format.fields.len()];
    let mut is_called_word = vec![false; format.fields.len()];
    let mut chosen = Vec::new();
    for clause in clauses {
        let scope = Scope::new(format, clause);
        let subjects = subjects(&scope);
        let (letters, is_all) =
            if subjects.is_empty() { Default::default() } else { alphabet(&scope) };
        for &id in &subjects {
            chosen.extend(choices(clause, &seen[id]).map(|words| (id, words, *clause)));
            alphabets[id]
                .0
                .extend(letters.iter().filter(|_| is_all || clause.source == Source::Prose));
            alphabets[id].1.extend(is_all.then_some(*clause));
            is_called_word[id] |= clause.pieces.has("string*|consist*|length*|word*|sequence");
        }
        if !is_all
            && clause.chains.iter().any(|chain| {
                is_about_letters(&scope, chain) && !chain.relations.contains(&Relation::Unequal)
            })
        {
            clause.fail();
        }
        chains.extend(lengths(&scope, &subjects));
    }
    for (id, words, clause) in chosen.into_iter().filter(|(id, ..)| !seen[*id].is_empty()) {
        clause.explain("either|or|one|string*|word*|equal*|@");
        format.fields[id].choices = words;
    }
    for (id, (letters, sources)) in alphabets.into_iter().enumerate() {
        let tokens = || seen[id].iter().map(|value| value.token);
        let holds_samples = |letters: &BTreeSet<u8>| {
            tokens().flat_map(str::bytes).all(|letter| letters.contains(&letter))
        };
        let is_named = |clause: &&Clause| {
            tokens()
                .all(|token| token.len() > 1 && clause.pieces.contains(&Piece::Code(token.into())))
        };
        if !format.fields[id].is_text()
            || !format.fields[id].choices.is_empty()
            || sources.iter().any(is_named)
        {
            continue;
        }
        if !sources.is_empty() && holds_samples(&letters) {
            sources.iter().for_each(|clause| clause.explain(ALPHABET_WORDS));
            format.fields[id].letters = letters;
        } else if sources.is_empty() {
            let told = legend.iter().filter(|clause| {
                clause.pieces.has(NOUNS) && clause.pieces.has("consist*|binary|only")
            });
            let mut told = told.map(|clause| alphabet(&Scope::new(format, clause)));
            let found = told.find(|(letters, is_all)| *is_all && holds_samples(letters));
            format.fields[id].letters = found.unwrap_or_default().0;
        }
        let has_length = chains.iter().any(|chain| chain.steps.concat().contains(&Expr::Field(id)))
            || clauses.iter().flat_map(|clause| &clause.chains).flat_map(Chain::all_terms).any(
                |term| {
                    matches!(term, Expr::Abs(_))
                        && term
                            .symbols()
                            .iter()
                            .any(|symbol| symbol.base == format.fields[id].symbol.base)
                },
            );
        let field = &format.fields[id];
        let is_single = !has_length
            && !is_called_word[id]
            && !field.letters.is_empty()
            && tokens().all(|token| token.len() == 1);
        if field.kind == Kind::Letter || field.kind == Kind::Word && is_single {
            let field = &mut format.fields[id];
            (field.kind, field.low, field.high) =
                (Kind::Letter, vec![Expr::Number(1)], vec![Expr::Number(1)]);
        } else if field.kind == Kind::Word && !has_length {
            chains.extend(length_told_before(format, id, &seen[id], clauses));
        }
    }
    chains
}

/// The words that a clause is about.
fn subjects(scope: &Scope) -> Vec<usize> {
    let (format, clause) = (scope.format, scope.clause);
    let is_text = |id: &usize| format.fields[*id].is_text();
    let in_chains = clause.chains.iter().filter(|chain| is_about_letters(scope, chain));
    let in_chains = in_chains.flat_map(|chain| scope.covered(&chain.terms.concat()));
    let named: Vec<usize> =
        scope.mentioned(&clause.pieces).into_iter().chain(in_chains).filter(is_text).collect();
    let declared: Vec<usize> = clause.declared.iter().copied().filter(is_text).collect();
    let all: Vec<usize> = (0..format.fields.len()).filter(is_text).collect();
    let introduced =
        |id: &usize| format.fields[*id].sentence.filter(|&sentence| sentence <= clause.sentence);
    let nearest = all.iter().filter_map(introduced).max();
    match () {
        _ if !declared.is_empty() => declared,
        _ if !clause.declared.is_empty() => Vec::new(),
        _ if !named.is_empty() => named,
        _ if !clause.pieces.has_any(&[NOUNS, "@"])
            || clause.chains.iter().any(|chain| is_about_letters(scope, chain)) =>
        {
            Vec::new()
        }
        _ if clause.source == Source::Prose
            && all.iter().filter_map(introduced).any(|sentence| {
                format.fields.iter().any(|later| {
                    later.sentence.is_some_and(|at| sentence < at && at <= clause.sentence)
                })
            })
            && !clause.pieces.has(NOUNS) =>
        {
            Vec::new()
        }
        _ if clause.source != Source::Prose && all.len() > 1 && !clause.pieces.has(NOUNS) => {
            Vec::new()
        }
        _ if clause.source != Source::Prose || clause.pieces.has("all|both ~ strings") => all,
        _ => all.into_iter().filter(|id| nearest.is_some() && introduced(id) == nearest).collect(),
    }
}

/// The words of "C is `Red`, `Green` or `Blue`", if they are all that the samples have.
fn choices(clause: &Clause, seen: &[Seen]) -> Option<Vec<String>> {
    let pieces = &clause.pieces;
    let mut words: Vec<String> = Vec::new();
    for code in pieces.iter().filter_map(Piece::code) {
        words.extend((!words.iter().any(|word| word == code)).then(|| code.into()));
    }
    let is_list = pieces.has_any(&["or|either", "one of"])
        && !pieces.has("not|no|ends|starts|begins|concatenat*");
    let are_tokens = words
        .iter()
        .all(|word| !word.is_empty() && word.bytes().all(|letter| letter.is_ascii_graphic()));
    let has_all = seen.iter().all(|seen| words.iter().any(|word| word == seen.token));
    (is_list && are_tokens && has_all && words.len() > 1 && words.iter().any(|word| word.len() > 1))
        .then_some(words)
}
