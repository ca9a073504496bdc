//! Ranges in words: "between 1 and 9", "0 or 1".

use super::rising::Rising;
use crate::facts::mentions::Scope;
use crate::format::Kind;
use crate::math::{Chain, Expr, Relation};
use crate::sentence::{Phrase, Piece};

pub fn in_words(scope: &Scope, all: &mut Vec<Rising>) {
    let (clause, pieces) = (scope.clause, &scope.clause.pieces[..]);
    let verb = pieces.find("is|are|equals").filter(|_| !clause.is_declaration());
    let (mut fields, rest) = match &verb {
        Some(verb) => (scope.mentioned(&pieces[..verb.start]), &pieces[verb.end..]),
        None => (clause.declared.clone(), pieces),
    };
    fields.retain(|&id| matches!(scope.format.fields[id].kind, Kind::Integer | Kind::Real));
    if fields.is_empty()
        || pieces.has("sum|total|length*|if|when|there|not")
        || verb.is_some() && pieces.has("number of")
    {
        return;
    }
    let each = |low: Option<Expr>, high: Option<Expr>| {
        let steps =
            move |id| [low.clone(), Some(Expr::Field(id)), high.clone()].into_iter().flatten();
        fields.clone().into_iter().map(move |id| Rising::new(clause, steps(id)))
    };
    // "At most three digits" is no bound of the number.
    let is_bound = |end: usize| {
        rest.get(end).is_none_or(|next| next.is(".|,|;|—|and|at|less|inclusive|integer*|real|for"))
    };
    let amount = |pattern| {
        rest.find(pattern)
            .filter(|found| is_bound(found.end))
            .and_then(|found| scope.amount(&found.amounts[0]))
    };
    let is_alone = verb.is_some() || clause.declared.len() == 1;
    let span = rest
        .find("between|from # and|to|through #")
        .filter(|found| is_alone && is_bound(found.end) && !rest[..found.start].has("—|edge|road"));
    let span =
        span.and_then(|found| scope.amount(&found.amounts[0]).zip(scope.amount(&found.amounts[1])));
    let (least, most) =
        (amount("at least #").or(amount("greater than or equal to #")), amount("at most #"));
    if let Some((low, high)) = span.filter(|ends| ends.0.number().is_some()) {
        all.extend(each(Some(low), Some(high)));
        clause.explain("between|from|through");
    } else if verb.is_some() && (least.is_some() || most.is_some()) && !rest.has("or #") {
        all.extend(each(least, most.or(amount("less than #").map(|limit| limit.plus(-1)))));
        clause.explain("at|least|most|less|greater|than|or|equal");
    } else if verb.is_some()
        && rest.has("or|either")
        && rest.iter().all(|piece| piece.is("#|@|,|.|or|either|one|of|equal|to"))
    {
        let members = rest.iter().filter_map(|piece| piece.math().or(piece.code()));
        let members: Vec<Expr> = members.flat_map(|tex| clause.expressions(tex)).collect();
        all.extend(one_of(scope, &fields, &members).into_iter().flatten());
        clause.explain("or|either|one|equal|@");
    }
    let head = &rest[..rest.find("—").map_or(rest.len(), |dash| dash.start)];
    for (pattern, least) in [("positive integer*", 1), ("nonnegative|negative integer*", 0)] {
        if head.has(pattern)
            && (least == 1 || head.has("non|nonnegative"))
            && (is_alone || !head.has("and a|an|one"))
        {
            all.extend(
                each(Some(Expr::Number(least)), None)
                    .map(|chain| Rising { is_implied: true, ..chain }),
            );
            clause.explain("positive|non|negative|nonnegative");
        }
    }
}

/// The least range that holds `a_i = 0 or 1`, or `a_i = -1 or 1 ≤ a_i ≤ n`.
pub fn alternatives(scope: &Scope, chains: &[&Chain]) -> Option<Vec<Rising>> {
    let clause = scope.clause;
    if !clause.pieces.has("or")
        || clause.pieces.has("if|when|there|exists")
        || clause.is_declaration()
    {
        return None;
    }
    let bare = clause.pieces.iter().filter_map(Piece::math).flat_map(|tex| clause.expressions(tex));
    let (mut members, mut top) =
        (bare.filter(|term| term.number().is_some()).collect::<Vec<_>>(), None);
    let mut subjects = Vec::new();
    for chain in chains {
        let (names, values) = match (&chain.terms[..], &chain.relations[..]) {
            ([names, values], [Relation::Equal]) => (names, values),
            ([low, names, high], [Relation::AtMost, Relation::AtMost]) if top.is_none() => {
                top = Some(scope.resolve(&high[0])?);
                (names, low)
            }
            _ => return None,
        };
        subjects.push(scope.covered(names));
        members.extend(values.iter().cloned());
    }
    subjects.dedup();
    let [fields] = &subjects[..] else { return None };
    (!fields.is_empty() && fields.iter().all(|&id| !scope.format.fields[id].is_text()))
        .then_some(())?;
    let mut ranges = one_of(scope, fields, &members)?;
    if let Some(top) = top {
        ranges.iter_mut().for_each(|range| range.steps[2] = vec![top.clone()]);
    }
    clause.explain("or|either");
    Some(ranges)
}

/// The least range that holds the members.
pub fn one_of(scope: &Scope, fields: &[usize], members: &[Expr]) -> Option<Vec<Rising>> {
    let numbers: Option<Vec<i128>> = members.iter().map(Expr::number).collect();
    let (low, high) = match numbers {
        Some(numbers) => {
            let (low, high) = (*numbers.iter().min()?, *numbers.iter().max()?);
            if high - low >= numbers.len() as i128 {
                scope.clause.fail();
            }
            (Expr::Number(low), Expr::Number(high))
        }
        None if members.contains(&Expr::Dots) => {
            (scope.resolve(members.first()?)?, scope.resolve(members.last()?)?)
        }
        None => return None,
    };
    let range =
        |&id: &usize| Rising::new(scope.clause, [low.clone(), Expr::Field(id), high.clone()]);
    Some(fields.iter().map(range).collect())
}
