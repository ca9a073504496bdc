//! "The sum of n over all test cases does not exceed 200,000."

use super::clause::Clause;
use super::inequalities::Rising;
use super::mentions::Scope;
use crate::format::{Format, Item, Kind, Repeat, Role};
use crate::math::{Expr, Relation};
use crate::sentence::Phrase;

const WORDS: &str = "sum|sums|total|over|across|among|does|do|doesn't|don't|won't|not|no|exceed*|at|most|less|more|greater|\
than|equal|or|length*|string*|single|file|one|within|per|data|sets|set|up|bounded|by|can|cannot|must|summed|larger";

pub struct Sum {
    part: Expr,
    limit: i128,
    clause: usize,
}

pub fn gather(format: &Format, clauses: &[&Clause], chains: &mut Vec<Rising>) -> Vec<Sum> {
    let mut all = Vec::new();
    for clause in clauses {
        let scope = Scope::new(format, clause);
        let found = [in_words(&scope), in_formulas(&scope)].into_iter().flatten();
        for (part, limit) in found {
            let chain = Rising::new(clause, [part.clone(), Expr::Number(limit)]);
            chains.push(Rising { is_implied: true, ..chain });
            all.push(Sum { part, limit, clause: clause.index });
        }
    }
    all
}

fn in_words(scope: &Scope) -> Vec<(Expr, i128)> {
    let (clause, pieces) = (scope.clause, &scope.clause.pieces[..]);
    let Some(start) = pieces.find("sum|sums|total").filter(|_| !clause.is_declaration()) else {
        return Vec::new();
    };
    if !pieces.has_any(&[
        "exceed*|most|bounded",
        "not|no more|greater|larger",
        "less than",
        "up to",
    ]) {
        return Vec::new();
    }
    let is_text = |id: &usize| scope.format.fields[*id].is_text();
    let is_length = pieces.has("length*");
    // Japanese names the parts first.
    let is_japanese =
        !clause.quote.is_ascii() && pieces[start.start..].opens_with("sum is").is_some();
    let (mut all, mut parts) = (Vec::new(), Vec::new());
    for (at, piece) in pieces.iter().enumerate().skip(if is_japanese { 0 } else { start.start }) {
        let Some(tex) =
            piece.math().filter(|_| pieces[at + 1..].opens_with("test*|cases|queries").is_none())
        else {
            continue;
        };
        let texts =
            scope.mentioned(&pieces[at..=at]).into_iter().filter(|id| is_length && is_text(id));
        let texts: Vec<Expr> = texts.map(Expr::Field).collect();
        match scope.amount(tex) {
            Some(Expr::Number(limit)) => {
                if parts.is_empty() && is_length {
                    let words: Vec<usize> =
                        (0..scope.format.fields.len()).filter(is_text).collect();
                    parts.extend(
                        words.first().filter(|_| words.len() == 1).map(|&id| Expr::Field(id)),
                    );
                }
                all.extend(parts.drain(..).map(|part| (part, limit)));
            }
            Some(part) => parts.push(part),
            None if !texts.is_empty() => parts.extend(texts),
            None => {
                parts.extend(clause.expressions(tex).iter().filter_map(|it| summand(scope, it)))
            }
        }
    }
    if !all.is_empty() {
        clause.explain(WORDS);
    }
    all
}

fn summand(scope: &Scope, expr: &Expr) -> Option<Expr> {
    scope.resolve(if let Expr::Sum(part) = expr { part } else { expr })
}

fn in_formulas(scope: &Scope) -> Vec<(Expr, i128)> {
    let clause = scope.clause;
    let chains =
        clause.chains.iter().filter(|it| it.all_terms().any(|it| matches!(it, Expr::Sum(_))));
    let sums = chains.filter_map(|chain| {
        let sum = match (&chain.terms.concat()[..], &chain.relations[..]) {
            ([sum, Expr::Number(limit)], [Relation::AtMost]) if !clause.is_conditional => {
                summand(scope, sum).map(|part| (part, *limit))
            }
            _ => None,
        };
        if sum.is_none() {
            clause.fail();
        }
        sum
    });
    sums.collect()
}

pub fn state(format: &mut Format, sums: Vec<Sum>, clauses: &[Clause]) {
    for Sum { part, limit, clause } in sums {
        let (clause, fields) = (&clauses[clause], part.fields());
        let Some(&last) = fields.iter().max() else { continue };
        let (group, span) = (format.fields[last].group(), format.span(&part));
        let is_size =
            |&id: &usize| format.fields[id].role == Role::Size || format.fields[id].is_text();
        // The total is kept over the whole input, and a list of plain values stays one declaration.
        let is_in_reach = match format.groups[group].repeat {
            Repeat::Tests(_) => true,
            Repeat::Once => false,
            _ => {
                fields.iter().all(is_size)
                    && (!format.has_tests()
                        || clause.pieces.has("over|across|all|among ~ test*|cases"))
            }
        };
        let is_at_hand = |&id: &usize| {
            format.fields[last].path.starts_with(&format.fields[id].path)
                && format.fields[id].kind != Kind::Real
        };
        let sum = Item::Sum(part, limit);
        if !is_in_reach
            || !fields.iter().all(is_at_hand)
            || span.low < 0
            || !span.fits_i64()
            || limit > i64::MAX.into()
        {
            clause.fail();
            continue;
        }
        if !format.groups[group].body.contains(&sum) {
            format.groups[group].body.push(sum);
        }
        // No more words than letters.
        if let Some(&Expr::Field(count)) = format.groups[group].rows()
            && span.low > 0
            && format.fields[count].high.is_empty()
        {
            format.fields[count].high.push(Expr::Number(limit));
            format.fields[count].span.high = limit;
        }
    }
}
