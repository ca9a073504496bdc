//! Where in the code a rule can stand, and whether it is needed.

use crate::facts::ranges::solved;
use crate::format::{Condition, Format, GraphRule, Item, Kind, Order, ROOT, Repeat, Shape};
use crate::math::{Expr, Op, Relation};

/// Trial division of a larger number would slow every test.
const MAX_PRIME: i128 = 10_i128.pow(14);

/// Adds a `Require` or a `Sum` where all of its values are at hand. False if there is no such place.
pub fn add(format: &mut Format, rule: Item) -> bool {
    let Some(group) = home(format, &rule) else { return false };
    if !format.groups[group].body.contains(&rule) {
        format.groups[group].body.push(rule);
    }
    true
}

fn home(format: &Format, rule: &Item) -> Option<usize> {
    let expressions = match rule {
        Item::Require(Condition::Asked(arm)) => return Some(format.parent(format.parent(*arm))),
        Item::Require(Condition::Cells(row, _)) => {
            return Some(format.parent(format.fields[*row].group()));
        }
        Item::Require(condition) if is_writable(format, condition) => condition.expressions(),
        Item::Sum(part, _) => vec![part],
        _ => return None,
    };
    let mut paths: Vec<&[usize]> = Vec::new();
    for leaf in expressions.iter().flat_map(|expr| expr.leaves()) {
        match leaf {
            Expr::Field(id) => paths.push(&format.fields[*id].path),
            Expr::Element(id, places) => paths.push(path_to_list(format, *id, places)?),
            Expr::Number(_) | Expr::Counter(_) | Expr::Index(_) => {}
            _ => return None,
        }
    }
    let deepest = *paths.iter().max_by_key(|path| path.len())?;
    let last = expressions.iter().flat_map(|expr| expr.fields()).max()?;
    let is_in_loop = |leaf: &Expr| !matches!(leaf, Expr::Counter(list) if !deepest.contains(list));
    let is_at_hand = paths.iter().all(|path| deepest.starts_with(path))
        && format.fields[last].path.starts_with(deepest)
        && expressions.iter().flat_map(|expr| expr.leaves()).all(is_in_loop);
    let is_computable = expressions.iter().all(|expr| is_computable(format, expr));
    (is_at_hand && is_computable).then(|| deepest.last().copied().unwrap_or(ROOT))
}

/// The groups around the list that holds an element, if the code keeps it and it is there.
fn path_to_list<'a>(format: &'a Format, id: usize, places: &[Expr]) -> Option<&'a [usize]> {
    let path = &format.fields[id].path;
    let (around, lists) = path.split_at(path.len().checked_sub(places.len())?);
    let is_kept = |(&list, place): (&usize, &Expr)| {
        let (group, count) = (&format.groups[list], format.count(list));
        let is_there = match place {
            Expr::Number(place) => (0..format.span(&count).low).contains(place),
            _ if place.leaves().iter().any(|leaf| matches!(leaf, Expr::Index(_)))
                && place.fields().is_empty() =>
            {
                true
            }
            _ => format.span(place).low >= 0 && is_computable(format, place),
        };
        let has_choice = group.body.iter().any(|item| matches!(item, Item::Choice(_)));
        matches!(group.repeat, Repeat::Rows { .. })
            && matches!(group.shape, Shape::List | Shape::Permutation { .. })
            && is_there
            && !has_choice
    };
    let is_length = format.groups.iter().any(|group| group.rows() == Some(&Expr::Field(id)));
    (lists.iter().zip(places).all(is_kept) && !is_length).then_some(around)
}

/// Whether no step can overflow or divide by zero.
fn is_computable(format: &Format, expr: &Expr) -> bool {
    let parts_are = match expr {
        Expr::Field(id) | Expr::Element(id, _) => return format.fields[*id].kind != Kind::Real,
        Expr::Binary(op, a, b) => {
            is_computable(format, a)
                && is_computable(format, b)
                && (*op != Op::Pow || format.span(b).low >= 0)
        }
        Expr::Total(_, inner) | Expr::Abs(inner) => is_computable(format, inner),
        Expr::Count(..) => return true,
        _ => true,
    };
    parts_are && format.span(expr).fits_i64()
}

/// A grid's rule is a part of its declaration, and so cannot be a part of another rule.
fn is_writable(format: &Format, condition: &Condition) -> bool {
    match condition {
        Condition::Cells(..) | Condition::Asked(_) => false,
        Condition::Prime(value) => format.span(value).high <= MAX_PRIME,
        Condition::All(parts) | Condition::Any(parts) => {
            !parts.is_empty() && parts.iter().all(|part| is_writable(format, part))
        }
        Condition::Each(_, inner) | Condition::Exists(_, inner) => is_writable(format, inner),
        _ => true,
    }
}

/// Whether the ranges and the rules of the lists already say it.
pub fn is_implied(format: &Format, condition: &Condition) -> bool {
    let Condition::Compare(a, relation, b) = condition else { return false };
    // What holds for a field holds for each of its rows.
    let in_row = |expr: &Expr| {
        expr.map(&|leaf| match leaf {
            Expr::Element(id, places)
                if places.iter().all(|place| matches!(place, Expr::Index(_))) =>
            {
                Some(Expr::Field(*id))
            }
            Expr::Index(list) => Some(Expr::Counter(*list).plus(-format.first(*list))),
            _ => Some(leaf.clone()),
        })
    };
    let Some((a, b)) = in_row(a).zip(in_row(b)) else { return false };
    let rises = |a: &Expr, b: &Expr, gap| is_known_to_rise(format, a, b, gap);
    match relation {
        Relation::Less => rises(&a, &b, 1),
        Relation::AtMost => rises(&a, &b, 0),
        Relation::Greater => rises(&b, &a, 1),
        Relation::AtLeast => rises(&b, &a, 0),
        Relation::Equal => rises(&a, &b, 0) && rises(&b, &a, 0),
        _ => rises(&a, &b, 1) || rises(&b, &a, 1) || tie(format, &a, &b) == Some(Order::Distinct),
    }
}

/// Whether `a + gap ≤ b` is stated.
fn is_known_to_rise(format: &Format, a: &Expr, b: &Expr, gap: i128) -> bool {
    // A least product says more than the bounds that it gives to its factors.
    let is_bound = !matches!(b, Expr::Binary(Op::Mul, ..))
        && solved(format, a, b, gap).into_iter().any(|bound| {
            let field = &format.fields[bound.field];
            (if bound.is_upper { &field.high } else { &field.low }).contains(&bound.limit)
        });
    let is_summed = match (a, b) {
        (Expr::Total(list, term), Expr::Number(limit)) if let Some(id) = term.owner() => {
            format.groups[*list].body.contains(&Item::Sum(Expr::Field(id), limit - gap))
        }
        _ => false,
    };
    let is_tied = a.field() < b.field()
        && tie(format, a, b)
            .is_some_and(|order| order == Order::Increasing || order == Order::Sorted && gap == 0);
    is_bound || is_summed || is_tied || format.span(a).high + gap <= format.span(b).low
}

/// The rule between two values of one row.
fn tie(format: &Format, a: &Expr, b: &Expr) -> Option<Order> {
    let (a, b) = a.field().zip(b.field()).filter(|(a, b)| a != b)?;
    let group = &format.groups[format.fields[a].group()];
    let places = [a, b].map(|id| format.position(id));
    match &group.shape {
        _ if format.fields[a].group() != format.fields[b].group() => None,
        Shape::Graph(graph) if places.iter().all(|&place| place < 2) => {
            let has = |rule| graph.rules.contains(&rule);
            let has_no_loops =
                has(GraphRule::NoLoops) || has(GraphRule::Simple) || has(GraphRule::Tree);
            has(GraphRule::Ordered)
                .then_some(Order::Increasing)
                .or(has_no_loops.then_some(Order::Distinct))
        }
        _ => {
            let mut ties = group.ties.iter();
            ties.find(|tie| places.iter().all(|place| tie.items.contains(place)))
                .map(|tie| tie.order)
        }
    }
}
