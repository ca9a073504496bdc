//! "The sum of n over all test cases does not exceed 200,000."

use super::clause::Clause;
use super::mentions::Scope;
use super::ranges::Rising;
use super::understood::is_plain;
use crate::format::{Condition, Format, Item, Kind, Repeat, Role};
use crate::math::{Expr, Relation};
use crate::sentence::Phrase;

const WORDS: &str = "sum|sums|total|over|across|among|does|do|doesn't|don't|won't|not|no|exceed*|at|most|less|more|greater|\
than|equal|or|length*|string*|single|file|one|within|per|data|sets|set|up|bounded|by|can|cannot|must|summed|larger|array|sequence|size|sizes";

pub struct Sum {
    part: Expr,
    limit: i128,
    clause: usize,
}

pub fn gather(format: &Format, clauses: &[&Clause], chains: &mut Vec<Rising>) -> Vec<Sum> {
    let mut all = Vec::new();
    for clause in clauses {
        let scope = Scope::new(format, clause);
        let found = [in_words(&scope, chains), in_formulas(&scope, chains), named(&scope, clauses)];
        let found = found.into_iter().flatten();
        for (part, limit) in found {
            chains.push(at_most(clause, &part, limit));
            all.push(Sum { part, limit, clause: clause.index });
        }
    }
    all
}

fn at_most(clause: &Clause, part: &Expr, limit: i128) -> Rising {
    Rising { is_implied: true, ..Rising::new(clause, [part.clone(), Expr::Number(limit)]) }
}

/// "Let N be the sum of n over all test cases. It is guaranteed that N ≤ 9."
fn named(scope: &Scope, clauses: &[&Clause]) -> Vec<(Expr, i128)> {
    let (clause, pieces) = (scope.clause, &scope.clause.pieces);
    let definitions =
        (0..pieces.len()).filter_map(|at| pieces[at..].opens_with("# be the sum of #"));
    let sums = definitions.filter_map(|found| {
        let name = clause.expressions(&found.amounts[0]).pop()?;
        let (limiting, limit) = clauses.iter().find_map(|other| {
            let limit = other.chains.iter().find_map(|chain| match &chain.terms[..] {
                [names, limit]
                    if names.contains(&name) && chain.relations == [Relation::AtMost] =>
                {
                    limit[0].number()
                }
                _ => None,
            });
            Some((other, limit?))
        })?;
        let part = scope.amount(&found.amounts[1])?;
        clause.explain("let|sum|over");
        limiting.is_stated.set(
            is_plain(limiting) && Scope::new(scope.format, limiting).named_anywhere().is_empty(),
        );
        Some((part, limit))
    });
    sums.collect()
}

fn in_words(scope: &Scope, chains: &mut Vec<Rising>) -> Vec<(Expr, i128)> {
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
        let Some(tex) = piece
            .math()
            .filter(|_| pieces[at + 1..].opens_with("given|input? test*|cases|queries").is_none())
        else {
            continue;
        };
        let texts =
            scope.mentioned(&pieces[at..=at]).into_iter().filter(|id| is_length && is_text(id));
        let texts: Vec<Expr> = texts.map(Expr::Field).collect();
        match scope.amount(tex) {
            Some(Expr::Number(limit)) => {
                if parts.is_empty() && is_length {
                    let fields = &scope.format.fields;
                    parts.extend(
                        (0..fields.len())
                            .filter(|&id| fields[id].kind == Kind::Word)
                            .map(Expr::Field),
                    );
                }
                // Words share one total, which bounds each and can be stated of none.
                if is_length && parts.len() > 1 {
                    chains.extend(parts.drain(..).map(|part| at_most(clause, &part, limit)));
                    clause.fail();
                }
                all.extend(parts.drain(..).map(|part| (part, limit)));
            }
            Some(part) => parts.push(part),
            None if !texts.is_empty() => parts.extend(texts),
            None => {
                parts.extend(clause.expressions(tex).iter().filter_map(|term| summand(scope, term)))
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

fn in_formulas(scope: &Scope, chains: &mut Vec<Rising>) -> Vec<(Expr, i128)> {
    let (clause, mut all) = (scope.clause, Vec::new());
    for chain in clause
        .chains
        .iter()
        .filter(|chain| chain.all_terms().any(|term| matches!(term, Expr::Sum(_))))
    {
        let terms = chain
            .rising()
            .filter(|_| !clause.is_conditional)
            .map_or(Vec::new(), |chain| chain.terms.concat());
        let part = terms
            .iter()
            .find(|term| matches!(term, Expr::Sum(_)))
            .and_then(|sum| summand(scope, sum));
        let limit = terms.last().and_then(Expr::number);
        match part.zip(limit) {
            Some(sum) if chain.relations == [Relation::AtMost] => all.push(sum),
            Some(sum)
                if terms[0] == Expr::Number(1) && chain.relations == [Relation::AtMost; 2] =>
            {
                all.push(sum);
                clause.fail();
            }
            other => {
                chains.extend(other.map(|(part, limit)| at_most(clause, &part, limit)));
                clause.fail();
            }
        }
    }
    all
}

/// Gives the sums over a list that is read whole, each with its clause.
pub fn state(format: &mut Format, sums: Vec<Sum>, clauses: &[Clause]) -> Vec<(usize, Item)> {
    let mut totals = Vec::new();
    for Sum { part, limit, clause } in sums {
        let (clause, fields) = (&clauses[clause], part.fields());
        let Some(&last) = fields.iter().max() else { continue };
        let (group, span) = (format.fields[last].group(), format.span(&part));
        let is_size =
            |&id: &usize| format.fields[id].role == Role::Size || format.fields[id].is_text();
        // The total is kept over the whole input, and a list of plain values stays one declaration.
        let is_over_tests =
            format.has_tests() && clause.pieces.has("over|across|all|among ~ test*|cases|sets");
        let is_in_reach = match format.groups[group].repeat {
            Repeat::Tests(_) => true,
            Repeat::Once => false,
            _ => fields.iter().all(is_size) && (!format.has_tests() || is_over_tests),
        };
        if !is_in_reach && part == Expr::Field(last) && format.lists_around(last) == [group] {
            let total = Expr::Total(group, Box::new(Expr::Element(last, vec![Expr::Index(group)])));
            let is_in_test = matches!(format.groups[format.parent(group)].repeat, Repeat::Tests(_));
            match is_over_tests {
                true if is_in_test && span.low >= 0 => {
                    totals.push((clause.index, Item::Sum(total, limit)))
                }
                true => clause.fail(),
                false => {
                    let at_most = Condition::Compare(total, Relation::AtMost, Expr::Number(limit));
                    totals.push((clause.index, Item::Require(at_most)))
                }
            }
            continue;
        }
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
    totals
}
