//! Which list is a graph's edges, and which way they lead.

mod guarantees;

use crate::facts::clause::Clause;
use crate::facts::mentions::Scope;
use crate::format::{Format, Graph, GraphRule, Item, Kind, Repeat, Shape};
use crate::math::Expr;
use crate::sentence::Phrase;
use guarantees::{absorb, explain_tree, guarantees, is_tree};

const EDGES: &str = "edge|edges|road|roads|bridge|bridges|arcs|highway*|corridor*|tunnel*|passage*|railway*|railroad*|routes|flights|connections|cables|streets";
const LINKS: &str = "connect|connects|connecting|edge|road|bridge|joins|links";
const HEDGES: [&str; 3] = [
    "may|might|possibly|necessarily|if|whether|subgraph*|component*|strongly",
    "can be|contain|have|exist",
    "not guaranteed",
];

pub fn find(format: &mut Format, clauses: &[&Clause], legend: &[&Clause], all: &[Clause]) {
    let everywhere: Vec<&Clause> = clauses.iter().chain(legend).copied().collect();
    let says = |pattern: &str| everywhere.iter().any(|it| it.pieces.has(pattern));
    let mut first: Option<Expr> = None;
    for id in 0..format.groups.len() {
        if is_parents(format, id) && says("parent*|tree") {
            format.groups[id].shape = Shape::Parents;
            first = Some(Expr::Opaque);
            clauses.iter().filter(|it| is_tree(&it.pieces)).for_each(|it| explain_tree(it));
        }
        let Some((vertices, from_zero)) = ends(format, id) else { continue };
        let Some(count) = format.groups[id].rows().cloned() else { continue };
        let about: Vec<&Clause> =
            everywhere.iter().copied().filter(|it| is_about_ends(format, id, it)).collect();
        let may_be_tree = count == vertices.clone().plus(-1);
        let is_edges = may_be_tree && says("tree|trees")
            || about.iter().any(|it| it.pieces.has(LINKS))
            || everywhere.iter().any(|it| counts_edges(format, &count, it));
        if !is_edges
            || !says(EDGES) && !says("graph|tree|cable|wire*|vertex|vertices|bidirection*")
            || first.as_ref().is_some_and(|it| *it != count)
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
        let Some(is_directed) = direction(&about, &everywhere, may_be_tree) else { continue };
        graph.is_directed = is_directed;
        // The legend goes on to speak of other graphs, so only its first words on this one count.
        let opening = legend.iter().filter(|it| !it.is_aside).take(3).find(|it| {
            it.pieces.has("graph|tree")
                && it.pieces.has("given|have|has|there|consider")
                && !it.pieces.has("is a? called|defined")
        });
        for clause in clauses.iter().chain(opening).filter(|it| !it.pieces.has_any(&HEDGES)) {
            guarantees(&Scope::new(format, clause), &mut graph, may_be_tree);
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

/// The number of vertices, if each row is two of them and then only numbers.
fn ends(format: &Format, id: usize) -> Option<(Expr, bool)> {
    let group = &format.groups[id];
    let fields = group.fields();
    let [a, b] = [*fields.first()?, *fields.get(1)?].map(|it| &format.fields[it]);
    let are_numbers = fields.len() == group.body.len()
        && fields.iter().all(|&it| format.fields[it].kind == Kind::Integer);
    let ([Expr::Number(first @ (0 | 1))], [last]) = (&a.low[..], &a.high[..]) else { return None };
    let vertices = last.clone().plus(1 - first);
    let is_single = format.lists_around(fields[0]).len() == 1 && format.is_array(id);
    let ties_fit = group.ties.iter().all(|it| it.items == (0..2));
    let is_alike =
        (&a.low, &a.high) == (&b.low, &b.high) && format.span(&vertices).high <= 10_000_000;
    (are_numbers && is_single && ties_fit && is_alike && fields.len() <= 6)
        .then_some((vertices, *first == 0))
}

fn is_about_ends(format: &Format, id: usize, clause: &Clause) -> bool {
    let (ends, named) =
        (format.groups[id].fields(), Scope::new(format, clause).mentioned(&clause.pieces));
    !clause.is_aside
        && ends[..2].iter().all(|it| named.contains(it) || clause.declared.contains(it))
}

/// "M edges", or "m — the number of edges".
fn counts_edges(format: &Format, count: &Expr, clause: &Clause) -> bool {
    let (scope, pieces) = (Scope::new(format, clause), &clause.pieces);
    let is_count = |at: usize| {
        pieces[at + 1..]
            .iter()
            .take(3)
            .take_while(|it| it.math().is_none() && !it.is("and|,"))
            .any(|it| it.is(EDGES))
            && pieces[at].math().and_then(|tex| scope.amount(tex)).as_ref() == Some(count)
    };
    let is_introduced = count.field().is_some_and(|it| clause.declared.get(1) == Some(&it));
    (0..pieces.len()).any(is_count) || is_introduced && pieces.has(EDGES)
}

/// Whether the edges are directed. `None` if the statement leaves a doubt.
fn direction(about: &[&Clause], everywhere: &[&Clause], may_be_tree: bool) -> Option<bool> {
    let one_way = ["directed|unidirectional*|dag", "one way|directional"];
    let two_way = [
        "undirected|bidirection*|unoriented",
        "both|either direction*|ways",
        "two way",
        "bi directional*",
    ];
    let verdict = |clauses: &[&Clause], one: &[&str], two: &[&str]| {
        let says = |patterns: &[&str]| clauses.iter().any(|it| it.pieces.has_any(patterns));
        (says(one), says(two))
    };
    match (verdict(about, &one_way, &two_way), verdict(everywhere, &one_way, &two_way)) {
        ((one, two), _) | (_, (one, two)) if one != two => Some(one),
        (_, (true, true)) => None,
        _ if may_be_tree && everywhere.iter().any(|it| it.pieces.has("tree|trees")) => Some(false),
        _ => match verdict(about, &["from ~ # to"], &["between|connect*"]) {
            (false, true) => Some(false),
            _ => None,
        },
    }
}
