//! Which integers are sizes, and which are places.

use super::clause::Clause;
use super::mentions::Scope;
use crate::format::{Format, Item, Kind, Role, Shape};
use crate::math::Expr;
use crate::sentence::Piece;

const PLACES: &str = "vertex|vertices|node|nodes|city|cities|town|towns|island|islands|room|index|indices|position|positions|\
row|column|square|cell|person|box|station";
/// More than this is no size of anything in memory.
const MAX_SIZE: i128 = 10_000_000;

pub fn assign(format: &mut Format, clauses: &[&Clause], legend: &[&Clause]) {
    let mut places = Vec::new();
    for clause in clauses.iter().chain(legend) {
        let scope = Scope::new(format, clause);
        for at in (1..clause.pieces.len()).filter(|&at| clause.pieces[at - 1].is(PLACES)) {
            let names = clause.pieces[at..].iter().take_while(|it| it.is("#|and|,")).count();
            let terms = clause.pieces[at..at + names]
                .iter()
                .filter_map(Piece::math)
                .flat_map(|tex| clause.expressions(tex));
            let terms = terms
                .flat_map(|term| if let Expr::Tuple(parts) = term { parts } else { vec![term] });
            places.extend(
                scope.covered(&terms.filter(|it| it.symbol().is_some()).collect::<Vec<_>>()),
            );
        }
    }
    for clause in legend {
        // The x of `A_x`.
        let (scope, formulas) =
            (Scope::new(format, clause), clause.pieces.iter().filter_map(Piece::math));
        for term in formulas.filter(|tex| tex.contains('_')).flat_map(|tex| clause.expressions(tex))
        {
            let elements = term.symbols().into_iter().filter(|it| !scope.owners(it).is_empty());
            let indices = elements.flat_map(|it| &it.subscripts).filter_map(Expr::symbol);
            let fields = indices.flat_map(|it| scope.fields(it));
            places.extend(fields.filter(|&id| !format.lists_around(id).is_empty()));
        }
    }
    let lengths =
        format.fields.iter().filter(|it| it.is_text()).flat_map(|it| it.low.iter().chain(&it.high));
    let mut sizes: Vec<usize> = lengths.flat_map(Expr::fields).collect();
    for group in &format.groups {
        let fields = group.fields();
        let name = |id: &usize| format.fields[*id].symbol.base.to_lowercase();
        let segments = fields.windows(2).filter(|pair| {
            name(&pair[0])
                .strip_prefix('l')
                .is_some_and(|rest| name(&pair[1]) == format!("r{rest}"))
        });
        places.extend(segments.flatten());
        for item in &group.body {
            if let Item::Sum(part, _) = item {
                sizes.extend(part.fields());
            }
        }
        if let Shape::Graph(graph) = &group.shape {
            sizes.extend(graph.vertices.fields());
            places.extend(&fields[..2]);
        }
        let is_usual = |id: &&usize| {
            group.rows().is_none() && matches!(name(id).as_str(), "n" | "m" | "h" | "w")
        };
        sizes.extend(
            fields.iter().filter(is_usual).filter(|&&id| format.fields[id].span.high <= MAX_SIZE),
        );
    }
    for (id, field) in format.fields.iter_mut().enumerate() {
        if sizes.contains(&id) && field.span.low >= 0 {
            field.role = Role::Size;
        }
    }
    for id in places {
        let field = &format.fields[id];
        let is_small =
            field.span.high <= MAX_SIZE && field.high.iter().any(|it| !it.fields().is_empty());
        if field.role == Role::Value
            && field.kind == Kind::Integer
            && is_small
            && field.span.low >= 0
        {
            format.fields[id].role = if field.span.low > 0 { Role::Place } else { Role::Size };
        }
    }
    // Values that are compared in one tuple have one type.
    for group in &format.groups {
        for tie in &group.ties {
            let tied =
                group.fields().into_iter().filter(|&id| tie.items.contains(&format.position(id)));
            let tied: Vec<usize> = tied.collect();
            let roles: Vec<Role> = tied.iter().map(|&id| format.fields[id].role).collect();
            let common = match () {
                _ if roles.iter().all(|it| *it == roles[0]) => continue,
                _ if tied.iter().any(|&id| format.fields[id].span.low < 0) => Role::Value,
                _ => Role::Size,
            };
            tied.into_iter().for_each(|id| format.fields[id].role = common);
        }
    }
}
