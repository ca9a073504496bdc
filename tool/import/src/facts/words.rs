//! The letters and the lengths of words.

use super::clause::{Clause, Source};
use super::inequalities::{Rising, is_about_letters};
use super::mentions::Scope;
use crate::format::{Format, Kind};
use crate::math::{Chain, Expr, Relation};
use crate::samples::Seen;
use crate::sentence::{Phrase, Piece};
use std::collections::BTreeSet;

const NOUNS: &str = "string*|character*|letter*|symbol*|digit|digits|word|words";
const ALPHABET_WORDS: &str = "string*|character*|letter*|symbol*|digit*|consist*|contain*|only|either|or|one|lower*|upper*|\
small|capital|english|latin|alphabet*|binary|from|through|between|composed|made|up|@";
/// With one of these, a clause tells of some letters, and not of all that there are.
const PARTIAL: [&str; 4] = [
    "at least|most one|two|some|once",
    "exactly one|once|two|twice",
    "first|last character*|letter*|cell|symbol",
    "not|no|never|occur*|appear*",
];

pub fn describe(
    format: &mut Format,
    seen: &[Vec<Seen>],
    clauses: &[&Clause],
    legend: &[&Clause],
) -> Vec<Rising> {
    let mut chains = Vec::new();
    let mut alphabets = vec![(BTreeSet::new(), Vec::new()); format.fields.len()];
    let mut is_called_word = vec![false; format.fields.len()];
    for clause in clauses {
        let scope = Scope::new(format, clause);
        let subjects = subjects(&scope);
        let (letters, is_all) =
            if subjects.is_empty() { Default::default() } else { alphabet(&scope) };
        for &id in &subjects {
            alphabets[id].0.extend(&letters);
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
    for (id, (letters, sources)) in alphabets.into_iter().enumerate() {
        let tokens = || seen[id].iter().map(|it| it.token);
        let holds_samples =
            |letters: &BTreeSet<u8>| tokens().flat_map(str::bytes).all(|it| letters.contains(&it));
        let is_named = |clause: &&Clause| {
            tokens().all(|it| it.len() > 1 && clause.pieces.contains(&Piece::Code(it.into())))
        };
        if !format.fields[id].is_text() || sources.iter().any(is_named) {
            continue;
        }
        if !sources.is_empty() && holds_samples(&letters) {
            sources.iter().for_each(|clause| clause.explain(ALPHABET_WORDS));
            format.fields[id].letters = letters;
        } else if sources.is_empty() {
            let told = legend
                .iter()
                .filter(|it| it.pieces.has(NOUNS) && it.pieces.has("consist*|binary|only"));
            let mut told = told.map(|clause| alphabet(&Scope::new(format, clause)));
            let found = told.find(|(letters, is_all)| *is_all && holds_samples(letters));
            format.fields[id].letters = found.unwrap_or_default().0;
        }
        let has_length = chains.iter().any(|it| it.steps.concat().contains(&Expr::Field(id)))
            || clauses.iter().flat_map(|it| &it.chains).flat_map(Chain::all_terms).any(|term| {
                matches!(term, Expr::Abs(_))
                    && term.symbols().iter().any(|it| it.base == format.fields[id].symbol.base)
            });
        let field = &format.fields[id];
        let is_single = !has_length
            && !is_called_word[id]
            && !field.letters.is_empty()
            && tokens().all(|it| it.len() == 1);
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
    let introduced = |id: &usize| format.fields[*id].sentence.filter(|&it| it <= clause.sentence);
    let nearest = all.iter().filter_map(introduced).max();
    match () {
        _ if !declared.is_empty() => declared,
        _ if !clause.declared.is_empty() => Vec::new(),
        _ if !named.is_empty() => named,
        _ if !clause.pieces.has_any(&[NOUNS, "@"])
            || clause.chains.iter().any(|it| is_about_letters(scope, it)) =>
        {
            Vec::new()
        }
        _ if clause.source == Source::Prose
            && all.iter().filter_map(introduced).any(|it| {
                format
                    .fields
                    .iter()
                    .any(|later| later.sentence.is_some_and(|at| it < at && at <= clause.sentence))
            })
            && !clause.pieces.has(NOUNS) =>
        {
            Vec::new()
        }
        _ if clause.source != Source::Prose || clause.pieces.has("all|both ~ strings") => all,
        _ => all.into_iter().filter(|id| nearest.is_some() && introduced(id) == nearest).collect(),
    }
}

/// The letters that a clause names, and whether it says that there are no others.
fn alphabet(scope: &Scope) -> (BTreeSet<u8>, bool) {
    let (clause, pieces) = (scope.clause, &scope.clause.pieces[..]);
    let mut letters = BTreeSet::new();
    let is_set = pieces.has_any(&["one of @", "subsequence"]);
    let digit = |piece: &Piece| {
        piece
            .math()
            .filter(|it| {
                matches!(it.as_bytes(), [b'0'..=b'9' | b'A'..=b'Z'])
                    && scope.mentioned(std::slice::from_ref(piece)).is_empty()
            })
            .map(String::from)
    };
    let start = pieces.find("consist*|either|characters|symbols|digits|only|is|are of|only|the? # and|or|,|to|through").map(|it| it.start);
    let mut previous = None;
    for (at, piece) in pieces.iter().enumerate() {
        let is_listed =
            start.is_some_and(|start| at > start && !pieces[start..at].has("length|—|where"));
        let text = piece.code().map(String::from).or(digit(piece).filter(|_| is_listed));
        let Some(text) = text.filter(|it| it.len() == 1 || is_set) else { continue };
        letters.extend(text.bytes().filter(u8::is_ascii_graphic));
        let before = &pieces[at.saturating_sub(3)..at];
        let is_run = before.last().is_some_and(|it| it.is("to|through"))
            || before
                .iter()
                .any(|it| it.math().is_some_and(|tex| clause.expressions(tex) == [Expr::Dots]))
            || before.first().is_some_and(|it| it.is("between"));
        if let (true, Some(from), &[to]) = (is_run, previous, text.as_bytes()) {
            letters.extend(from..=to);
        }
        previous = text.bytes().next();
    }
    letters.extend(clause.chains.iter().filter(|it| is_about_letters(scope, it)).flat_map(members));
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
            && letters.iter().any(|it| run.contains(it))
            && !pieces.has("@ for|denot*|is|if");
        if is_named && !is_narrowed {
            letters.extend(run);
        }
    }
    if pieces.has("first # ~ letters") {
        clause.fail();
    }
    let names_one = clause
        .chains
        .iter()
        .any(|it| is_about_letters(scope, it) && scope.covered(&it.terms.concat()).is_empty());
    let defining =
        &pieces[..pieces.find("and|, there|each|it").map_or(pieces.len(), |it| it.start)];
    let is_partial = !defining.has("consist*") && defining.has_any(&PARTIAL) || names_one;
    let is_all = !letters.is_empty() && !is_partial;
    (letters, is_all)
}

/// The digits of `0 ≤ s_i ≤ 1`.
fn members(chain: &Chain) -> Vec<u8> {
    let digit = |terms: &[Expr]| {
        terms[0].number().filter(|it| (0..10).contains(it)).map(|it| b'0' + it as u8)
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
    let set = noise.iter().fold(set.to_owned(), |set, it| set.replace(it, ""));
    let single = |member: &str| if let &[letter] = member.as_bytes() { Some(letter) } else { None };
    set.split(',').map(single).collect::<Option<_>>().unwrap_or_default()
}

fn lengths(scope: &Scope, subjects: &[usize]) -> Vec<Rising> {
    let (clause, pieces) = (scope.clause, &scope.clause.pieces[..]);
    let words: Vec<usize> =
        subjects.iter().copied().filter(|&id| scope.format.fields[id].kind == Kind::Word).collect();
    if words.is_empty() || pieces.has("sum|total|if") {
        return Vec::new();
    }
    let amounts = |pattern| -> Option<Vec<Expr>> {
        let found = pieces
            .find(pattern)
            .filter(|it| !pieces[it.end..].first().is_some_and(|it| it.is("th")))?;
        found.amounts.iter().map(|it| scope.amount(it)).collect()
    };
    let one = |patterns: &[&'static str]| patterns.iter().find_map(|it| amounts(it)?.pop());
    let has_length =
        pieces.has("length*|long") || pieces.has("# ~ characters|letters|digit|digits");
    let (mut low, mut high) = match amounts("between|from|length # and|to #")
        .filter(|_| has_length)
        .as_deref()
    {
        Some([low, high])
            if pieces.has("length*|long") || pieces.has("and|to # ~ characters|letters") =>
        {
            (Some(low.clone()), Some(high.clone()))
        }
        _ if pieces.has("length*") || pieces.has("most|than # ~ characters|letters") => (
            one(&["length* ~ at least #"]),
            one(&["at most #", "not|doesn't|no exceed*|more|greater|longer than? #", "up to #"]),
        ),
        _ => (None, None),
    };
    if low.is_none() && high.is_none() {
        low = one(&[
            "length|lengths|size of|is|exactly|equal? to? #",
            "is|are|equals exactly|equal? to? # .",
            "of|contain*|with|has exactly? # lowercase|uppercase|small|capital|binary? english|latin? characters|letters|digits|symbols",
            "a # character|letter|digit string", "is|are a|an? # digit",
        ])
        .filter(|_| has_length || pieces.has("string"));
        high = low.clone();
    }
    if pieces.has("length* ~ ~ equal|same") && low.is_none() && words.len() == 2
        || pieces.has("same|equal length") && words.len() == 2
    {
        clause.explain("length*|equal|same|have");
        let [a, b] = [words[0], words[1]].map(Expr::Field);
        return vec![Rising::new(clause, [a.clone(), b.clone()]), Rising::new(clause, [b, a])];
    }
    if pieces.has_any(&["nonempty", "non empty"]) {
        clause.explain("non|empty|nonempty");
    } else if pieces.has("possibly|be empty") {
        low = low.or(Some(Expr::Number(0)));
    }
    if low.is_none() && high.is_none() {
        return Vec::new();
    }
    clause.explain("string*|length*|whose|between|from|at|least|most|exactly|has|have|long|does|doesn't|not|exceed*|equal*");
    let steps = |id| [low.clone(), Some(Expr::Field(id)), high.clone()].into_iter().flatten();
    words.into_iter().map(|id| Rising::new(clause, steps(id))).collect()
}

/// "n — the length of the string", a line before the string, if every sample agrees.
fn length_told_before(
    format: &Format,
    id: usize,
    seen: &[Seen],
    clauses: &[&Clause],
) -> Option<Rising> {
    let always = |size: &usize| seen.iter().all(|it| it.length_of.contains(size));
    let sizes = seen.first()?.length_of.iter().copied().filter(always);
    let mut sizes = sizes.filter(|&size| {
        format.sees(id, &Expr::Field(size)) && format.fields[size].kind == Kind::Integer
    });
    let size = sizes.next().filter(|_| sizes.next().is_none())?;
    let tells = |clause: &&&Clause| {
        clause.declared.contains(&size)
            && clause.pieces.has("length*|size*|dimensions|columns|width|characters|letters|digits")
    };
    Some(Rising::new(clauses.iter().find(tells)?, [size, id, size].map(Expr::Field)))
}

/// "`S` and `G` each appear exactly once" in a grid.
pub fn count_letters(format: &mut Format, clauses: &[&Clause]) {
    for clause in clauses
        .iter()
        .filter(|it| it.pieces.has("exactly one|once") && !it.pieces.has("row|column|if|consist*"))
    {
        let codes = clause.pieces.iter().filter_map(Piece::code).filter(|it| it.len() == 1);
        let letters: BTreeSet<u8> = codes.flat_map(str::bytes).collect();
        let holds_them = |id: &usize| {
            format.is_grid(format.fields[*id].group())
                && letters.is_subset(&format.fields[*id].letters)
        };
        if let [id] = (0..format.fields.len()).filter(holds_them).collect::<Vec<_>>()[..]
            && !letters.is_empty()
        {
            format.fields[id].once.extend(letters);
            clause.explain("exactly|one|once|there|occur*|appear*|contain*|among|grid|character*|cell|square|@");
        }
    }
}
