//! Which list is a graph's edges.

mod direction;
mod guarantees;

use crate::facts::clause::Clause;
use crate::facts::conditions::Check;
use crate::facts::mentions::Scope;
use crate::facts::vocabulary::{EDGES, counted_nouns};
use crate::format::{Format, Graph, GraphRule, Item, Kind, Order, Repeat, Shape};
use crate::math::{Expr, Span};
use crate::sentence::{Phrase, Piece};
use guarantees::{absorb, explain_tree, guarantees, is_tree};

const LINKS: &str = "connect|connects|connecting|edge|road|bridge|joins|links";
const HEDGES: [&str; 4] = [
    "may|might|possibly|necessarily|if|whether|subgraph*|component*",
    "can contain|have|exist",
    "can be ~ multi*|self|loop*|disconnected|parallel|several|cycles",
    "not guaranteed",
];

pub fn find(
    format: &mut Format,
    clauses: &[&Clause],
    legend: &[&Clause],
    all: &[Clause],
    holds: Check,
) {
    let everywhere: Vec<&Clause> = clauses.iter().chain(legend).copied().collect();
    let says = |pattern: &str| everywhere.iter().any(|clause| clause.pieces.has(pattern));
    let nouns = counted_nouns(everywhere.iter().map(|clause| &clause.pieces[..]));
    let mut first: Option<Expr> = None;
    for id in 0..format.groups.len() {
        if is_parents(format, id) && says("parent*|tree") {
            format.groups[id].shape = Shape::Parents;
            first = Some(Expr::Opaque);
            clauses
                .iter()
                .filter(|clause| is_tree(&clause.pieces))
                .for_each(|clause| explain_tree(clause));
        }
        if says("tree")
            && let Some(bounded) = with_tree_ends(format, id).filter(holds)
        {
            *format = bounded;
        }
        let Some((vertices, from_zero)) = ends(format, id) else { continue };
        let Some(count) = format.groups[id].rows().cloned() else { continue };
        let about: Vec<&Clause> =
            everywhere.iter().copied().filter(|clause| is_about_ends(format, id, clause)).collect();
        let may_be_tree = count == vertices.clone().plus(-1);
        let is_edges = may_be_tree && says("tree|trees")
            || about.iter().any(|clause| clause.pieces.has(LINKS))
            || everywhere.iter().any(|clause| counts_edges(format, &count, clause));
        if !is_edges
            || !says(EDGES) && !says("graph|tree|cable|wire*|vertex|vertices|bidirection*")
            || first.as_ref().is_some_and(|known| *known != count)
        {
            continue;
        }
        first = Some(count);
        let mut graph = Graph {
            vertices,
            from_zero,
            is_directed: false,
            rules: Vec::new(),
            repeats_denied_by: None,
        };
        let is_called_tree = may_be_tree && says("tree|trees") && !says("forest");
        let is_directed = match direction::is_directed(&about, &everywhere, is_called_tree) {
            Ok(is_directed) => is_directed,
            Err(reason) => {
                format.remarks.push(format!("The edges are a plain list, since {reason}."));
                let group = &mut format.groups[id];
                let is_bare = group.body.len() == 2
                    && group.ties.iter().all(|tie| tie.order == Order::Distinct);
                if is_called_tree && is_bare && !from_zero {
                    group.shape = Shape::TreeEdges;
                    clauses
                        .iter()
                        .filter(|clause| is_tree(&clause.pieces))
                        .for_each(|clause| explain_tree(clause));
                }
                let fields = group.fields();
                fields[..2].iter().for_each(|&end| format.fields[end].is_vertex = true);
                continue;
            }
        };
        graph.is_directed = is_directed;
        // The legend goes on to speak of other graphs, so only its first words on this one count.
        let opening = legend.iter().filter(|clause| !clause.is_aside).take(3).find(|clause| {
            clause.pieces.has("graph|tree")
                && clause.pieces.has("given|have|has|there|consider")
                && !clause.pieces.has("is a? called|defined")
        });
        for clause in clauses.iter().chain(opening).filter(|clause| !clause.pieces.has_any(&HEDGES))
        {
            guarantees(&Scope::new(format, clause), &mut graph, may_be_tree, &nouns);
        }
        if may_be_tree
            && !is_directed
            && (graph.rules.contains(&GraphRule::Connected) || says("tree") && !says("forest"))
        {
            graph.rules.push(GraphRule::Tree);
        }
        absorb(format, id, graph, all);
    }
}

/// `p_2 … p_n` with `1 ≤ p_i < i`.
fn is_parents(format: &Format, id: usize) -> bool {
    let group = &format.groups[id];
    let ([Item::Field(parent)], Repeat::Rows { first: 2, .. }) = (&group.body[..], &group.repeat)
    else {
        return false;
    };
    let parent = &format.fields[*parent];
    parent.low == [Expr::Number(1)]
        && parent.high == [Expr::Counter(id).plus(-1)]
        && parent.kind == Kind::Integer
}

/// The format with the ends of n − 1 edges from 1 to n, if the statement gives them no range.
fn with_tree_ends(format: &Format, id: usize) -> Option<Format> {
    let (vertices, fields) = (format.count(id).plus(1), format.groups[id].fields());
    let is_open = |&end: &usize| {
        let field = &format.fields[end];
        field.kind == Kind::Integer && field.low.is_empty() && field.high.is_empty()
    };
    let ends =
        fields.get(..2).filter(|ends| vertices.field().is_some() && ends.iter().all(is_open))?;
    let (mut format, span) = (format.clone(), Span { low: 1, high: format.span(&vertices).high });
    for &end in ends {
        let field = &mut format.fields[end];
        (field.low, field.high, field.span) = (vec![Expr::Number(1)], vec![vertices.clone()], span);
    }
    Some(format)
}

/// The number of vertices, if each row is two of them and then only numbers.
fn ends(format: &Format, id: usize) -> Option<(Expr, bool)> {
    let group = &format.groups[id];
    let fields = group.fields();
    let [a, b] = [*fields.first()?, *fields.get(1)?].map(|end| &format.fields[end]);
    let are_numbers = fields.len() == group.body.len()
        && fields.iter().all(|&id| format.fields[id].kind == Kind::Integer);
    let ([Expr::Number(first @ (0 | 1))], [last]) = (&a.low[..], &a.high[..]) else { return None };
    let vertices = last.clone().plus(1 - first);
    let is_single = format.lists_around(fields[0]).len() == 1 && format.is_array(id);
    let ties_fit = group.ties.iter().all(|tie| tie.items == (0..2));
    let is_alike =
        (&a.low, &a.high) == (&b.low, &b.high) && format.span(&vertices).high <= 10_000_000;
    (are_numbers && is_single && ties_fit && is_alike && fields.len() <= 6)
        .then_some((vertices, *first == 0))
}

fn is_about_ends(format: &Format, id: usize, clause: &Clause) -> bool {
    let (ends, named) =
        (format.groups[id].fields(), Scope::new(format, clause).mentioned(&clause.pieces));
    // A point `(a_i, 0)` is no vertex `a_i`.
    let terms =
        clause.pieces.iter().filter_map(Piece::math).flat_map(|tex| clause.expressions(tex));
    let is_point = |term: Expr| matches!(term, Expr::Tuple(parts) if parts.iter().any(|part| part.number().is_some()));
    !clause.is_aside
        && !{ terms }.any(is_point)
        && ends[..2].iter().all(|end| named.contains(end) || clause.declared.contains(end))
}

/// "M edges", or "m — the number of edges".
fn counts_edges(format: &Format, count: &Expr, clause: &Clause) -> bool {
    let (scope, pieces) = (Scope::new(format, clause), &clause.pieces);
    let is_count = |at: usize| {
        pieces[at + 1..]
            .iter()
            .take(3)
            .take_while(|piece| piece.math().is_none() && !piece.is("and|,"))
            .any(|piece| piece.is(EDGES))
            && pieces[at].math().and_then(|tex| scope.amount(tex)).as_ref() == Some(count)
    };
    let is_introduced = count.field().is_some_and(|field| clause.declared.get(1) == Some(&field));
    (0..pieces.len()).any(is_count) || is_introduced && pieces.has(EDGES)
}
