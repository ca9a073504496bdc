//! Claims about lists as rules, where a declaration can hold them.

use super::claims::Claim;
use crate::facts::clause::Clause;
use crate::facts::ranges::require;
use crate::format::{Format, Item, Kind, ListRule, Order, Repeat, Shape};
use crate::math::{Expr, Relation};

pub fn state(format: &mut Format, mut claims: Vec<(usize, Claim)>, clauses: &[Clause]) {
    // A rule within a row may make a loop of a list, which then takes no rule between its rows.
    claims.sort_by_key(|it| matches!(it.1, Claim::Rows(..)));
    for (clause, claim) in claims {
        let is_stated = match claim {
            Claim::Rows(fields, order) => state_rows(format, &fields, order, clause),
            Claim::Differ(values) => state_differing(format, &values, clause),
        };
        if !is_stated {
            clauses[clause].fail();
        }
    }
    for id in 0..format.groups.len() {
        let group = &format.groups[id];
        let (Some(count), &[Item::Field(only)], [rule]) =
            (group.rows(), &group.body[..], &group.rules[..])
        else {
            continue;
        };
        let field = &format.fields[only];
        for first in [0, 1]
            .into_iter()
            .filter(|_| rule.order == Order::Distinct && field.kind == Kind::Integer)
        {
            if field.low == [Expr::Number(first)] && field.high == [count.clone().plus(first - 1)] {
                format.groups[id].shape = Shape::Permutation { from_zero: first == 0 };
                break;
            }
        }
    }
}

/// The rule, if the fields are neighbours that can be written as one part of their row.
fn stretch(
    format: &Format,
    fields: &[usize],
    order: Order,
    clause: usize,
) -> Option<(usize, ListRule)> {
    let (&first, id) = (fields.iter().min()?, format.fields[*fields.first()?].group());
    let (group, start) = (&format.groups[id], format.position(first));
    let items = start..start + fields.len();
    let is_theirs = |item: &Item| matches!(item, Item::Field(id) if fields.contains(id) && format.fields[*id].kind != Kind::Real);
    let is_whole = |it: &std::ops::Range<usize>| it.len() == group.body.len();
    let fits = |other: &ListRule| {
        other.items == items
            || is_whole(&items)
            || other.items.end <= items.start
            || items.end <= other.items.start
    };
    let bounds =
        fields.iter().flat_map(|&id| format.fields[id].low.iter().chain(&format.fields[id].high));
    let is_dependent = bounds.flat_map(Expr::fields).any(|id| fields.contains(&id));
    let can = !is_dependent
        && group.body.get(items.clone())?.iter().all(is_theirs)
        && group.ties.iter().all(fits)
        && group.rules.iter().all(|it| fits(it) || is_whole(&it.items));
    can.then_some((id, ListRule { order, items, clause }))
}

fn state_rows(format: &mut Format, fields: &[usize], order: Order, clause: usize) -> bool {
    let Some((id, rule)) = stretch(format, fields, order, clause) else { return false };
    let is_ordered = order == Order::Distinct
        || fields.len() == 1 && format.fields[fields[0]].kind == Kind::Integer;
    if !format.is_array(id) || !is_ordered {
        return false;
    }
    let rules = &mut format.groups[id].rules;
    match rules.iter_mut().find(|it| it.items == rule.items) {
        Some(known) if known.order != order => known.order = Order::Increasing,
        Some(_) => {}
        None => rules.push(rule),
    }
    true
}

fn state_differing(format: &mut Format, values: &[Expr], clause: usize) -> bool {
    let fields: Option<Vec<usize>> = values.iter().map(Expr::field).collect();
    let are_integers =
        |fields: &Vec<usize>| fields.iter().all(|&id| format.fields[id].kind == Kind::Integer);
    if let Some((id, tie)) =
        fields.filter(are_integers).and_then(|it| stretch(format, &it, Order::Distinct, clause))
        && matches!(format.groups[id].repeat, Repeat::Rows { .. } | Repeat::Tagged(_))
    {
        let ties = &mut format.groups[id].ties;
        match ties
            .iter_mut()
            .find(|it| it.items.start < tie.items.end && tie.items.start < it.items.end)
        {
            Some(known) if known.items == tie.items && known.order == Order::Sorted => {
                known.order = Order::Increasing
            }
            Some(known) => return known.items == tie.items,
            None => ties.push(tie),
        }
        return true;
    }
    // One such value in a long list would spoil nearly every draw of it.
    let is_listed =
        values.iter().flat_map(Expr::fields).any(|id| !format.lists_around(id).is_empty());
    let pairs = (1..values.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    !is_listed && values.len() <= 4 && { pairs }
        .all(|(a, b)| require(format, &values[a], Relation::Unequal, &values[b]))
}
