//! From inequalities to a range for each field, in terms of the values that are read before it.

use super::rising::Rising;
use super::solving::{Bound, find_spans, pairs, solved, spread};
use crate::facts::clause::Clause;
use crate::format::{Format, Item, Kind, ListRule, Order, Repeat, Role};
use crate::math::{Expr, HUGE, Op, Span};

const MAX_TERMS: usize = 200;

pub fn settle(format: &mut Format, mut chains: Vec<Rising>, clauses: &[Clause]) {
    chains.retain(|chain| chain.steps.concat().len() <= MAX_TERMS);
    let tied: Vec<Vec<bool>> = chains.iter_mut().map(|chain| tie(format, chain)).collect();
    find_spans(format, &chains);
    for (chain, tied) in chains.iter().zip(tied) {
        for (at, is_tied) in tied.into_iter().enumerate() {
            for (a, b) in pairs(&chain.steps[at], &chain.steps[at + 1]) {
                let is_stated = is_tied || state(format, chain, a, b, chain.gaps[at]);
                if !is_stated && !chain.is_implied {
                    clauses[chain.clause].fail();
                }
            }
        }
        reach_further(format, chain);
    }
    (0..format.fields.len()).for_each(|id| tidy(format, id));
    chains.iter().for_each(|chain| spell_out_large(format, chain));
}

/// An integer that may pass 64 bits is read as text.
fn spell_out_large(format: &mut Format, chain: &Rising) {
    let Some((limits, values)) = chain.steps.split_last() else { return };
    let is_known = |limit: &Expr| {
        !limit.leaves().contains(&&Expr::Opaque)
            && limit.fields().into_iter().all(|id| format.fields[id].span.high < HUGE)
    };
    if !limits.iter().all(is_known) {
        return;
    }
    for id in values.iter().flatten().filter_map(Expr::field) {
        let field = &mut format.fields[id];
        if field.kind == Kind::Integer
            && field.role == Role::Value
            && field.span.high > i64::MAX.into()
        {
            (field.kind, field.span) = (Kind::Word, Span::ANY);
            (field.low, field.high) = Default::default();
        }
    }
}

/// Makes `l ≤ r` of neighbours in a row a rule of the row. Says for each gap whether it did.
fn tie(format: &mut Format, chain: &mut Rising) -> Vec<bool> {
    let tied = (0..chain.gaps.len()).map(|at| {
        let (&[Expr::Field(a)], &[Expr::Field(b)]) =
            (&chain.steps[at][..], &chain.steps[at + 1][..])
        else {
            return false;
        };
        let (id, place) = (format.fields[a].group(), format.position(a));
        let are_integers = [a, b].iter().all(|&value| {
            format.fields[value].kind == Kind::Integer && format.fields[value].role == Role::Value
        });
        let order = if chain.gaps[at] == 1 { Order::Increasing } else { Order::Sorted };
        let group = &mut format.groups[id];
        let is_row = matches!(group.repeat, Repeat::Rows { .. } | Repeat::Tagged(_));
        if !is_row || !are_integers || group.body.get(place + 1) != Some(&Item::Field(b)) {
            return false;
        }
        match group.ties.iter_mut().find(|tie| tie.items.start < place + 2 && place < tie.items.end)
        {
            Some(tie) if tie.order == order && tie.items.start <= place => {
                tie.items.end = tie.items.end.max(place + 2)
            }
            Some(_) => return false,
            None => {
                group.ties.push(ListRule { order, items: place..place + 2, clause: chain.clause })
            }
        }
        chain.gaps[at] = 0;
        true
    });
    tied.collect()
}

/// Whether the code can compute it where the field is read.
fn is_usable(format: &Format, field: usize, expr: &Expr) -> bool {
    let fits = |part: &Expr| {
        let Span { low, high } = format.span(part);
        let is_integer = |id: usize| format.fields[id].kind != Kind::Real;
        Span { low, high }.fits_i64() && part.fields().into_iter().all(is_integer)
    };
    let parts_fit = match expr {
        Expr::Binary(op, a, b) => {
            is_usable(format, field, a)
                && is_usable(format, field, b)
                && (*op != Op::Pow || format.span(b).low >= 0)
        }
        _ => true,
    };
    format.sees(field, expr)
        && !expr.fields().into_iter().any(|other| format.are_tied(other, field))
        && parts_fit
        && fits(expr)
}

fn take(format: &mut Format, Bound { field, is_upper, limit }: Bound) {
    let field = &mut format.fields[field];
    let side = if is_upper { &mut field.high } else { &mut field.low };
    if !side.contains(&limit) {
        side.push(limit);
    }
}

/// States `a + gap ≤ b` as a range, if it can.
fn state(format: &mut Format, chain: &Rising, a: &Expr, b: &Expr, gap: i128) -> bool {
    // A rule reads better than a lower bound that is solved for, but would spoil a list's draws.
    let is_listed = |bound: &Bound| {
        !format.lists_around(bound.field).is_empty() && !matches!(b, Expr::Binary(Op::Mul, ..))
    };
    let is_plain =
        |bound: &Bound| bound.is_upper || *b == Expr::Field(bound.field) || is_listed(bound);
    let bounds = solved(format, a, b, gap).into_iter().filter(is_plain);
    let is_summed = chain.is_implied && b.number().is_some() && format.span(a).low < 0;
    let usable: Vec<Bound> =
        bounds.filter(|bound| !is_summed && is_usable(format, bound.field, &bound.limit)).collect();
    if let Some(bound) = usable.into_iter().next() {
        let is_exact = gap == 0 || format.fields[bound.field].kind != Kind::Real;
        take(format, bound);
        return is_exact;
    }
    chain.is_implied || format.span(a).high + gap <= format.span(b).low
}

/// In `1 ≤ l ≤ r ≤ n`, `l` is read before `r`, and so takes its bound from `n`.
fn reach_further(format: &mut Format, chain: &Rising) {
    let mut bounded = Vec::new();
    for (a, b, gap) in spread(format, chain).into_iter().filter(|_| !chain.is_implied) {
        for bound in solved(format, a, b, gap) {
            let (field, side) = (Expr::Field(bound.field), (bound.field, bound.is_upper));
            let is_wanted = (field == *a || field == *b) && !bounded.contains(&side);
            if is_wanted && is_usable(format, bound.field, &bound.limit) {
                bounded.push(side);
                take(format, bound);
            }
        }
    }
}

/// Leaves only the bounds that matter, and gives a constant one to a side that has none.
fn tidy(format: &mut Format, id: usize) {
    let field = &format.fields[id];
    let Span { low, high } = field.span;
    let side = |bounds: &[Expr], sign: i128, loosest: i128| {
        let varies = |bound: &&Expr| bound.leaves().iter().any(|leaf| leaf.number().is_none());
        let mut kept: Vec<Expr> = bounds.iter().filter(varies).cloned().collect();
        // Of `l` and `l + 2`, one is enough.
        let all = kept.clone();
        kept.retain(|bound| (1..=9).all(|step| !all.contains(&bound.clone().plus(-sign * step))));
        let worst =
            |bound: &Expr| if sign > 0 { format.span(bound).high } else { -format.span(bound).low };
        let constant = bounds.iter().filter(|bound| !varies(bound)).map(worst).min();
        let constant = if kept.is_empty() { Some(sign * loosest) } else { constant };
        let matters =
            |limit: &i128| limit.abs() < HUGE && kept.iter().all(|bound| worst(bound) > *limit);
        kept.extend(constant.filter(matters).map(|limit| Expr::Number(sign * limit)));
        kept
    };
    let (low, high) = match field.exact() {
        Some(exact) => (vec![exact.clone()], vec![exact.clone()]),
        None => (side(&field.low, -1, low), side(&field.high, 1, high)),
    };
    let is_too_large = |bound: &Expr| !format.span(bound).fits_i64();
    let is_too_large = field.kind != Kind::Row && low.iter().chain(&high).any(is_too_large);
    let field = &mut format.fields[id];
    (field.low, field.high) = if is_too_large { Default::default() } else { (low, high) };
}
