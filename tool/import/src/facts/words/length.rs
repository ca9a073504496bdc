//! The lengths that words are given.

use crate::facts::clause::Clause;
use crate::facts::mentions::Scope;
use crate::facts::ranges::Rising;
use crate::format::{Format, Kind};
use crate::math::{Chain, Expr};
use crate::samples::Seen;
use crate::sentence::Phrase;

pub fn lengths(scope: &Scope, subjects: &[usize]) -> Vec<Rising> {
    let (clause, pieces) = (scope.clause, &scope.clause.pieces[..]);
    let words: Vec<usize> =
        subjects.iter().copied().filter(|&id| scope.format.fields[id].kind == Kind::Word).collect();
    if words.is_empty() || pieces.has("sum|total|if") {
        return Vec::new();
    }
    if clause.chains.iter().flat_map(Chain::all_terms).any(|term| matches!(term, Expr::Abs(_))) {
        clause.explain("length*|string*");
    }
    let amounts = |pattern| -> Option<Vec<Expr>> {
        let found = pieces
            .find(pattern)
            .filter(|found| !pieces[found.end..].first().is_some_and(|next| next.is("th")))?;
        found.amounts.iter().map(|tex| scope.amount(tex)).collect()
    };
    let one =
        |patterns: &[&'static str]| patterns.iter().find_map(|pattern| amounts(pattern)?.pop());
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
            "a # character|letter|digit string", "a length # string", "is|are a|an? # digit",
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
pub fn length_told_before(
    format: &Format,
    id: usize,
    seen: &[Seen],
    clauses: &[&Clause],
) -> Option<Rising> {
    let always = |size: &usize| seen.iter().all(|value| value.length_of.contains(size));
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
