//! Claims about lists as rules, where a declaration can hold them.

use super::claims::Claim;
use crate::facts::clause::Clause;
use crate::format::{Condition, Format, Item, Kind, ListRule, Order, Repeat, Rows, Shape};
use crate::math::{Expr, Relation};

/// Gives the claims that no declaration can hold as conditions, each with its clause.
pub fn state(
    format: &mut Format,
    mut claims: Vec<(usize, Claim)>,
    clauses: &[Clause],
) -> Vec<(usize, Item)> {
    claims.sort_by_key(|(_, claim)| matches!(claim, Claim::Rows(..)));
    let mut others = Vec::new();
    for (clause, claim) in claims {
        let conditions = match claim {
            Claim::Rows(fields, order) if state_rows(format, &fields, order, clause) => continue,
            Claim::Differ(values) if state_differing(format, &values, clause) => continue,
            Claim::Rows(fields, Order::Distinct) => distinct(format, &[fields]),
            Claim::Rows(fields, order) => rising(format, &fields, order),
            Claim::Values(fields) => {
                distinct(format, &Vec::from_iter(fields.chunks(1).map(Vec::from)))
            }
            Claim::Differ(values) => differing(format, &values),
        };
        match conditions {
            Some(all) => others.extend(
                all.conjuncts().into_iter().map(|condition| (clause, Item::Require(condition))),
            ),
            None => clauses[clause].fail(),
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
    others
}

/// The field's value in each row of its one list.
fn element(format: &Format, id: usize, step: i128) -> Option<(usize, Expr)> {
    let [list] = format.lists_around(id)[..] else { return None };
    Some((list, Expr::Element(id, vec![Expr::Index(list).plus(step)])))
}

/// That the tuples of these fields all differ.
fn distinct(format: &Format, tuples: &[Vec<usize>]) -> Option<Condition> {
    let part = |fields: &Vec<usize>| {
        let elements = fields.iter().map(|&id| element(format, id, 0));
        let (lists, tuple): (Vec<usize>, Vec<Expr>) = elements.collect::<Option<_>>()?;
        lists.iter().all(|&list| list == lists[0]).then_some((*lists.first()?, tuple))
    };
    let is_text = |&id: &usize| format.fields[id].is_text();
    let is_alike = tuples.len() == 1 || !tuples.concat().iter().any(is_text);
    tuples.iter().map(part).collect::<Option<_>>().filter(|_| is_alike).map(Condition::Distinct)
}

fn rising(format: &Format, fields: &[usize], order: Order) -> Option<Condition> {
    let relation = if order == Order::Sorted { Relation::AtMost } else { Relation::Less };
    let each = fields.iter().map(|&id| {
        let ((list, value), (_, next)) = element(format, id, 0).zip(element(format, id, 1))?;
        let rows = Rows { list, skip_first: 0, skip_last: 1 };
        let is_alone =
            format.groups[list].fields().iter().filter(|other| fields.contains(other)).count() == 1;
        (is_alone && format.fields[id].kind == Kind::Integer)
            .then(|| Condition::Each(rows, Box::new(Condition::Compare(value, relation, next))))
    });
    each.collect::<Option<_>>().map(Condition::All)
}

fn differing(format: &Format, values: &[Expr]) -> Option<Condition> {
    let is_single = |id: usize| {
        format.fields[id].kind == Kind::Integer
            && format.lists_around(id).into_iter().all(|list| !format.is_array(list))
    };
    let pairs = (1..values.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let each = pairs
        .map(|(a, b)| Condition::Compare(values[a].clone(), Relation::Unequal, values[b].clone()));
    (values.len() <= 4 && values.iter().flat_map(Expr::fields).all(is_single))
        .then(|| Condition::All(each.collect()))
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
    let is_whole = |items: &std::ops::Range<usize>| items.len() == group.body.len();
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
        && group.rules.iter().all(|rule| fits(rule) || is_whole(&rule.items));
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
    match rules.iter_mut().find(|known| known.items == rule.items) {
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
    if let Some((id, tie)) = fields
        .filter(are_integers)
        .and_then(|fields| stretch(format, &fields, Order::Distinct, clause))
        && matches!(format.groups[id].repeat, Repeat::Rows { .. } | Repeat::Tagged(_))
    {
        let ties = &mut format.groups[id].ties;
        match ties
            .iter_mut()
            .find(|known| known.items.start < tie.items.end && tie.items.start < known.items.end)
        {
            Some(known) if known.items == tie.items && known.order == Order::Sorted => {
                known.order = Order::Increasing
            }
            Some(known) => return known.items == tie.items,
            None => ties.push(tie),
        }
        return true;
    }
    false
}
