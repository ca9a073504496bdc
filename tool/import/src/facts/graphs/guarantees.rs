//! What a graph is sure to be.

use crate::facts::clause::Clause;
use crate::facts::mentions::Scope;
use crate::facts::vocabulary::EDGES;
use crate::facts::vocabulary::{BINDING, TELLING};
use crate::format::{Format, Graph, GraphRule, Order, Shape};
use crate::math::Expr;
use crate::sentence::{Phrase, Piece};

const GRAPH_WORDS: &str = "graph*|edges|edge|roads|form|forms|undirected|directed|weighted|vertices|vertex|described|valid|represent*|describe*|\
node|nodes|has|have|contain*|there|direct|resulting|obtained|network";

pub fn is_tree(pieces: &[Piece]) -> bool {
    pieces.has("is|are|form*|given|have|has|describe*|represent*|constitute* ~ tree|trees")
        && !pieces.has("spanning|in the? tree")
}

pub fn explain_tree(clause: &Clause) {
    clause.explain("tree|trees|rooted|constitute*|at|root");
    clause.explain(GRAPH_WORDS);
}

pub fn guarantees(scope: &Scope, graph: &mut Graph, may_be_tree: bool, nouns: &str) {
    let (clause, pieces) = (scope.clause, &scope.clause.pieces[..]);
    let (is_directed, before) = (graph.is_directed, graph.rules.len());
    let mut add = |holds: bool, rule: GraphRule, words: &str| {
        if holds {
            graph.rules.push(rule);
            clause.explain(words);
        }
    };
    let is_denied = pieces.has("no|not|without|doesn't|neither|don't");
    let lacks = "no|not|without|doesn't|does|do|neither|nor|or|there|contain*|has|have|self|loop*|multi*|parallel|duplicate*|repeated|connect*|itself|same|city|two|pair*|distinct";
    let has_no_loops = is_denied && pieces.has("loop|loops|selfloops|itself")
        || pieces.has_any(&[
            "endpoints ~ are distinct|different",
            "connect* two? distinct|different vertices|cities|nodes",
        ]);
    let has_no_repeats = is_denied
        && pieces.has(&format!("multi*|parallel|duplicate*|repeated|double {EDGES}|{nouns}"))
        || pieces.has_any(&[
            &format!("most|than one ~ {EDGES}|{nouns} ~ between|connect*"),
            &format!("most|than one ~ {EDGES}"),
            "no ~ ~ listed|given|appears twice",
            "no edge ~ ~ more than once",
            "no two ~ same pair*|endpoints",
            "connect* #? distinct pairs",
        ]) && !pieces.has("incident|outgoing|incoming|out|leaving|degree|cycle");
    let lacks = &format!("{lacks}|endpoints|different|share|listed|twice|multiedges");
    add(has_no_loops, GraphRule::NoLoops, lacks);
    let is_simple = pieces.has_any(&["simple ~ graph", "is|and|, simple"])
        && !pieces.has("simple path*|cycle*");
    add(is_simple, GraphRule::Simple, "simple");
    let is_connected = !pieces.has("not connected")
        && pieces.has_any(&[
            "connected ~ graph",
            "graph|# is ~ connected .|,|and",
            "graph is connected",
            "is ~ and connected",
            "simple connected",
            "is connected ,|.",
        ])
        && !pieces.has("connected by|to|with");
    let is_strong = pieces.has("strongly");
    add(is_connected && !is_strong, GraphRule::Connected, "connected");
    add(
        is_directed && pieces.has("is|a|and ~ strongly connected") && !is_denied,
        GraphRule::StronglyConnected,
        "strongly|connected",
    );
    let is_all_pairs = pieces.has_any(&[
        "any|every|each|all ~ any|every|each|all|other",
        "any|every|each|all two|pair|pairs",
        "a pair",
    ]);
    let can_travel = pieces.has("reach*|travel*|path|route|get")
        && !pieces.has_any(&["not|cannot", "no path|route"])
        && !pieces.has("unique|exactly|length|distance|shortest|most");
    let travel = "reach*|travel*|path|route|get|one|can|possible|between|from|two|pair|pairs|cities|city|town*|island*|using|via|some|by|there|exists|along|another|other|moving|starting|only|travers*|through|indirect*|or|directly|sequence|several|more|go|at|least";
    let is_mutual =
        pieces.has_any(&["any|every|each|all ~ any|every|each|all|other"]) && !pieces.has("#|or");
    add(can_travel && is_all_pairs && !is_directed, GraphRule::Connected, travel);
    add(can_travel && is_mutual && is_directed, GraphRule::StronglyConnected, travel);
    let is_acyclic = pieces.has("acyclic|dag|forest")
        || is_denied && pieces.has("no|contain|have|without any|directed? cycles|cycle");
    add(
        is_acyclic && !pieces.has("negative|odd|even|length"),
        GraphRule::Acyclic,
        "acyclic|dag|forest|cycle*|no|not|does|contain*|has|have|there",
    );
    let is_vertex = |value: &Expr| value.number() == Some(1) || *value == graph.vertices;
    let vertices: Vec<Expr> =
        pieces.iter().filter_map(Piece::math).filter_map(|tex| scope.amount(tex)).collect();
    if can_travel
        && !clause.is_declaration()
        && vertices.iter().all(is_vertex)
        && pieces.has("from ~ #")
    {
        match &vertices[..] {
            [from, to] if pieces.has("from ~ # to ~ #") => {
                add(true, GraphRule::Reaches(from.clone(), to.clone()), travel)
            }
            [from] => {
                add(pieces.has("every|all|any|each"), GraphRule::ReachesAll(from.clone()), travel)
            }
            _ => {}
        }
    }
    if may_be_tree && is_tree(pieces) {
        graph.rules.push(if is_directed { GraphRule::Connected } else { GraphRule::Tree });
        explain_tree(clause);
    }
    if has_no_repeats {
        // Only with no loops either is there a rule for it.
        graph.repeats_denied_by = Some(clause.index);
        clause.explain(lacks);
        clause.explain("at|most|one|more|than|once|between|two|pair|cities|appears|road");
    }
    if graph.rules.len() > before || has_no_repeats {
        [GRAPH_WORDS, EDGES, nouns].into_iter().for_each(|words| clause.explain(words));
        story_nouns(pieces).for_each(|noun| clause.explain(noun));
    }
}

/// What a story calls its vertices and edges: the words that stand alone after "the" or "each".
fn story_nouns(pieces: &[Piece]) -> impl Iterator<Item = &str> {
    let is_noun = |around: &&[Piece]| {
        around[0].is("the|each|any|every|other|these|given|of|two|using|by|repeated|one")
            && around[2].is("is|are|one|it|can|,|.|and|to|from|connect*|between|starting")
            && !around[1].is(BINDING)
            && !around[1].is(TELLING)
    };
    pieces.windows(3).filter(is_noun).map(|around| around[1].word())
}

/// Turns the list's own rules into the graph's, and drops those that others imply.
pub fn absorb(format: &mut Format, id: usize, mut graph: Graph, clauses: &[Clause]) {
    use GraphRule::{Acyclic, Connected, NoLoops, Ordered, Simple, Tree};
    let group = &mut format.groups[id];
    let rules = &mut graph.rules;
    for tie in group.ties.drain(..) {
        match tie.order {
            Order::Increasing => rules.push(Ordered),
            Order::Distinct => rules.push(NoLoops),
            Order::Sorted => clauses[tie.clause].fail(),
        }
    }
    let has_no_loops =
        [NoLoops, Ordered, Simple, Tree, Acyclic].iter().any(|rule| rules.contains(rule));
    let is_one_way = graph.is_directed || rules.contains(&Ordered);
    let stated = group.rules.drain(..).map(|rule| {
        (rule.clause, rule.items == (0..2) && rule.order == Order::Distinct && is_one_way)
    });
    for (clause, denies_repeats) in
        stated.chain(graph.repeats_denied_by.map(|clause| (clause, true)))
    {
        match denies_repeats && has_no_loops {
            true => rules.push(Simple),
            false if rules.contains(&Simple) && group.body.len() == 2 => {}
            false => clauses[clause].fail(),
        }
    }
    let all = std::mem::take(rules);
    let is_implied = |rule: &GraphRule| match rule {
        Tree | Ordered => false,
        _ if all.contains(&Tree) => true,
        NoLoops => all.contains(&Simple) || all.contains(&Ordered),
        Connected => all.contains(&GraphRule::StronglyConnected),
        _ => false,
    };
    let usual = [Tree, Simple, NoLoops, Ordered, Connected, Acyclic]
        .into_iter()
        .filter(|rule| all.contains(rule));
    for rule in usual.chain(all.iter().cloned()) {
        if !is_implied(&rule) && !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    group.shape = Shape::Graph(graph);
}
