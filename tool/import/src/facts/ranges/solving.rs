//! What inequalities imply for each field on its own.

use super::rising::Rising;
use crate::format::{Format, Kind, Repeat, Role};
use crate::math::{Expr, Op};

/// How many inequalities a constant can pass through to reach a field.
const ROUNDS: usize = 4;

/// `field ≤ limit`, or `field ≥ limit`.
pub struct Bound {
    pub field: usize,
    pub is_upper: bool,
    pub limit: Expr,
}

/// What `a + gap ≤ b` says of each field in it.
pub fn solved(format: &Format, a: &Expr, b: &Expr, gap: i128) -> Vec<Bound> {
    let fields = [a.fields(), b.fields()].concat();
    let has_reals = fields.iter().any(|&id| format.fields[id].kind == Kind::Real);
    let gap = if has_reals { 0 } else { gap };
    let mut all = Vec::new();
    isolate(format, a, true, b.clone().plus(-gap), &mut all);
    isolate(format, b, false, a.clone().plus(gap), &mut all);
    all.retain(|bound| {
        !bound.limit.fields().contains(&bound.field)
            && (!has_reals || bound.limit.number().is_some())
    });
    all
}

fn isolate(format: &Format, expr: &Expr, is_upper: bool, limit: Expr, found: &mut Vec<Bound>) {
    let mut inner = |part: &Expr, is_upper, limit| isolate(format, part, is_upper, limit, found);
    match expr {
        Expr::Field(field) => found.push(Bound { field: *field, is_upper, limit }),
        Expr::Binary(Op::Add, a, b) => {
            inner(a, is_upper, limit.clone().with(Op::Sub, (**b).clone()));
            inner(b, is_upper, limit.with(Op::Sub, (**a).clone()));
        }
        Expr::Binary(Op::Sub, a, b) => {
            inner(a, is_upper, limit.clone().with(Op::Add, (**b).clone()));
            inner(b, !is_upper, (**a).clone().with(Op::Sub, limit));
        }
        // A product of sizes is positive only if each is.
        Expr::Binary(Op::Mul, a, b)
            if !is_upper && limit.number().is_some_and(|least| least > 0) =>
        {
            let sizes = [a, b].into_iter().filter(|factor| {
                factor.field().is_some_and(|id| format.fields[id].role == Role::Size)
            });
            sizes.for_each(|size| inner(size, false, Expr::Number(1)));
        }
        Expr::Binary(Op::Mul, a, b) if is_upper && format.span(&limit).low >= 0 => {
            for (part, factor) in
                [(a, b), (b, a)].into_iter().filter(|factors| format.span(factors.1).low > 0)
            {
                inner(part, true, limit.clone().with(Op::Div, (**factor).clone()));
            }
        }
        _ => {}
    }
}

pub fn pairs<'a>(a: &'a [Expr], b: &'a [Expr]) -> impl Iterator<Item = (&'a Expr, &'a Expr)> {
    a.iter().flat_map(move |a| b.iter().map(move |b| (a, b)))
}

/// The pairs of terms at any distance in a chain, with the least difference of each.
pub fn spread<'a>(format: &Format, chain: &'a Rising) -> Vec<(&'a Expr, &'a Expr, i128)> {
    let depth =
        |term: &Expr| term.fields().into_iter().map(|id| format.fields[id].path.len()).max();
    let is_there = |id: usize| {
        format.fields[id].path.iter().all(|&group| match &format.groups[group].repeat {
            Repeat::Rows { count, .. } => format.span(count).low > 0,
            other => !matches!(other, Repeat::Tagged(_)),
        })
    };
    let mut all = Vec::new();
    for far in 1..chain.steps.len() {
        for from in 0..chain.steps.len() - far {
            let (between, gap) = (
                chain.steps[from + 1..from + far].concat(),
                chain.gaps[from..from + far].iter().sum(),
            );
            // `1 ≤ u_i < v_i ≤ n` does not make n at least 2, if the list may be empty.
            let is_sound = |(a, b): &(&Expr, &Expr)| {
                between.iter().all(|term| {
                    (depth(term) <= depth(a).max(depth(b))
                        || term.fields().into_iter().all(is_there))
                        && (*term != Expr::Opaque || a.number().is_none())
                })
            };
            all.extend(
                pairs(&chain.steps[from], &chain.steps[from + far])
                    .filter(is_sound)
                    .map(|(a, b)| (a, b, gap)),
            );
        }
    }
    all
}

pub fn find_spans(format: &mut Format, chains: &[Rising]) {
    for round in 0..ROUNDS {
        for chain in chains {
            for (a, b, gap) in spread(format, chain) {
                // A limit on a sum bounds a part only if no other is negative.
                if chain.is_implied && b.number().is_some() && format.span(a).low < 0 {
                    continue;
                }
                for Bound { field, is_upper, limit } in solved(format, a, b, gap) {
                    // A list may be empty, so its values say nothing of those around it.
                    let depth = |id: usize| format.fields[id].path.len();
                    let is_inside = |other: usize| depth(other) > depth(field);
                    let (is_sound, reach) =
                        (!limit.fields().into_iter().any(is_inside), format.span(&limit));
                    let span = &mut format.fields[field].span;
                    match is_upper {
                        true if is_sound => span.high = span.high.min(reach.high),
                        false if is_sound => span.low = span.low.max(reach.low),
                        _ => {}
                    }
                }
            }
        }
        for field in format.fields.iter_mut().filter(|field| round == 1 && field.span.low < 0) {
            if field.is_text() || field.role == Role::Size {
                field.span.low = i128::from(field.is_text());
            }
        }
    }
}
