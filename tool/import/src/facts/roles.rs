//! Which integers are sizes, and which are places.

use super::clause::Clause;
use super::mentions::Scope;
use super::vocabulary::counted_nouns;
use crate::format::{Format, Item, Kind, Role, Shape};
use crate::math::{self, Chain, Expr, Names};
use crate::sentence::{Phrase, Piece};

const PLACES: &str = "vertex|vertices|node|nodes|city|cities|town|towns|island|islands|room|index|indices|indexes|position|positions|\
row|column|square|cell|person|box|station|edge|parent*|id|ids|endpoints";
/// More than this is no size of anything in memory.
const MAX_SIZE: i128 = 10_000_000;

/// The fields that a clause uses to number something: "Ball A_i", "the x-th", `A_x`, or a cell `(r, c)`.
fn numbering(scope: &Scope, nouns: &str, has_cells: bool) -> Vec<usize> {
    let (format, clause) = (scope.format, scope.clause);
    let pieces = &clause.pieces[..];
    let terms = |pieces: &[Piece]| {
        let terms = pieces.iter().filter_map(Piece::math).flat_map(|tex| clause.expressions(tex));
        let terms =
            terms.flat_map(|term| if let Expr::Tuple(parts) = term { parts } else { vec![term] });
        scope.covered(&Vec::from_iter(
            terms.filter(|term| matches!(term, Expr::Symbol(_) | Expr::Dots)),
        ))
    };
    let (mut sure, mut if_listed) = (Vec::new(), Vec::new());
    for (at, piece) in pieces.iter().enumerate() {
        let rest = &pieces[at + 1..];
        if piece.is(PLACES) || piece.is(nouns) {
            let names = &rest[..rest.iter().take_while(|piece| piece.is("#|and|,")).count()];
            // In "the cities, k of which", no name follows the noun.
            sure.extend(terms(names).into_iter().filter(|_| names[0].is("#")));
        }
        let Some(tex) = piece.math() else { continue };
        if rest.opens_with("th").is_some() {
            if_listed.extend(terms(&pieces[at..=at]));
        } else if has_cells && tex.starts_with('(') && tex.matches(',').count() == 1 {
            sure.extend(terms(&pieces[at..=at]));
        }
        let chains = if tex.contains('_') {
            math::chains(tex, Names::Known(&clause.names))
        } else {
            Vec::new()
        };
        let related = chains.iter().flat_map(Chain::all_terms).cloned();
        for term in related.chain(clause.expressions(tex)).filter(|_| !clause.is_aside) {
            let indices = term.symbols().into_iter().flat_map(|symbol| &symbol.subscripts);
            if_listed
                .extend(indices.filter_map(Expr::symbol).flat_map(|index| scope.fields(index)));
        }
    }
    // "Integers a_i — the indices of the songs."
    if let Some(dash) =
        pieces.find("—|denot*|describ*|represent*|indicat*").filter(|_| clause.is_declaration())
    {
        let meaning = &pieces[dash.end..pieces.len().min(dash.end + 3)];
        let head = &meaning[..meaning.find("of|#").map_or(meaning.len(), |end| end.start)];
        let is_alike = |pair: &[usize]| format.fields[pair[0]].high == format.fields[pair[1]].high;
        if (head.has(PLACES) || head.has(nouns)) && clause.declared.windows(2).all(is_alike) {
            if_listed.extend(&clause.declared);
        }
    }
    sure.extend(if_listed.into_iter().filter(|&id| !format.lists_around(id).is_empty()));
    sure
}

pub fn assign(format: &mut Format, clauses: &[&Clause], legend: &[&Clause]) {
    let everywhere = || clauses.iter().chain(legend);
    let nouns = counted_nouns(everywhere().map(|clause| &clause.pieces[..]));
    let has_cells = legend.iter().any(|clause| clause.pieces.has("grid|cell|cells|squares|matrix"));
    let mut places: Vec<usize> =
        (0..format.fields.len()).filter(|&id| format.fields[id].is_vertex).collect();
    places.extend(
        everywhere().flat_map(|clause| numbering(&Scope::new(format, clause), &nouns, has_cells)),
    );
    let lengths = format
        .fields
        .iter()
        .filter(|field| field.is_text())
        .flat_map(|field| field.low.iter().chain(&field.high));
    let mut sizes: Vec<usize> = lengths.flat_map(Expr::fields).collect();
    let mut permuted: Vec<usize> = Vec::new();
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
        if let Shape::Permutation { .. } = group.shape {
            permuted.extend(&fields);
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
            field.span.high <= MAX_SIZE && field.high.iter().any(|bound| bound.number().is_none());
        if field.role == Role::Value
            && field.kind == Kind::Integer
            && is_small
            && field.span.low >= 0
        {
            format.fields[id].role = if field.span.low > 0 { Role::Place } else { Role::Size };
        }
    }
    for field in permuted {
        let field = &mut format.fields[field];
        field.role = if field.span.low > 0 { Role::Place } else { Role::Size };
    }
    // Values that are compared in one tuple have one type.
    for group in &format.groups {
        for tie in &group.ties {
            let tied =
                group.fields().into_iter().filter(|&id| tie.items.contains(&format.position(id)));
            let tied: Vec<usize> = tied.collect();
            let roles: Vec<Role> = tied.iter().map(|&id| format.fields[id].role).collect();
            let common = match () {
                _ if roles.iter().all(|role| *role == roles[0]) => continue,
                _ if tied.iter().any(|&id| format.fields[id].span.low < 0) => Role::Value,
                _ if roles.contains(&Role::Place)
                    && !roles.contains(&Role::Size)
                    && tied.iter().all(|&id| format.fields[id].span.low > 0) =>
                {
                    Role::Place
                }
                _ => Role::Size,
            };
            tied.into_iter().for_each(|id| format.fields[id].role = common);
        }
    }
}
