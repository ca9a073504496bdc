//! The fewest and the most edges that a graph's rules allow.

use super::Edge;
use crate::input::draw::dice::Dice;
use crate::input::guarantees::{GraphRules, Listing};
use std::cmp::Ordering;

/// Vertices that `reaches` ties together. One path through them, in this order, serves them all.
struct Chain {
    vertices: Vec<usize>,
    /// Some must reach each other, so the path has to be a cycle.
    closed: bool,
}

impl GraphRules {
    pub(in crate::input::draw) fn is_in_one_piece(&self) -> bool {
        self.connected || !self.reaches_all.is_empty()
    }

    /// Whether all edges must follow one order of the vertices.
    pub(in crate::input::draw) fn runs_one_way(&self) -> bool {
        self.ordered || self.acyclic && self.directed
    }

    pub(super) fn is_forest(&self) -> bool {
        self.acyclic && !self.directed
    }

    pub(super) fn bars_loops(&self) -> bool {
        self.no_loops || self.acyclic
    }

    pub(super) fn named_vertices(&self) -> Vec<usize> {
        let ends = self.reaches.iter().filter(|(a, b)| a != b).flat_map(|&(a, b)| [a, b]);
        let mut named: Vec<usize> = ends.chain(self.reaches_all.iter().copied()).collect();
        named.sort_unstable();
        named.dedup();
        named
    }
}

fn chains(rules: &GraphRules) -> Vec<Chain> {
    let named = rules.named_vertices();
    let leads = |a: usize, b: usize| {
        a != b && (rules.reaches.contains(&(a, b)) || rules.reaches_all.contains(&a))
    };
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for vertex in named {
        let is_tied = |&it: &usize| rules.connected || leads(it, vertex) || leads(vertex, it);
        let (tied, apart): (Vec<_>, _) = groups.into_iter().partition(|it| it.iter().any(is_tied));
        groups = apart;
        groups.push(tied.into_iter().flatten().chain([vertex]).collect());
    }
    let chain = |mut rest: Vec<usize>| {
        let mut vertices = Vec::new();
        while let Some(at) = rest.iter().position(|&b| rest.iter().all(|&a| !leads(a, b))) {
            vertices.push(rest.remove(at));
        }
        let closed = rules.directed && !rest.is_empty();
        vertices.extend(rest);
        Chain { vertices, closed }
    };
    groups.into_iter().map(chain).collect()
}

pub fn fewest_edges(rules: &GraphRules) -> usize {
    let chains = chains(rules);
    let open = match rules.is_in_one_piece() {
        true => rules.vertices.saturating_sub(1),
        false => chains.iter().map(|chain| chain.vertices.len() - 1).sum(),
    };
    open + chains.iter().filter(|chain| chain.closed).count()
}

pub fn most_edges(rules: &GraphRules) -> usize {
    let n = rules.vertices;
    let pairs = n.saturating_mul(n.saturating_sub(1));
    match n {
        0 => 0,
        1 if rules.bars_loops() => 0,
        _ if rules.is_forest() => n - 1,
        _ if !rules.simple => usize::MAX,
        _ if rules.directed && !rules.runs_one_way() => pairs,
        _ => pairs / 2,
    }
}

/// `Less` if the rules need more edges. `Greater` if they allow fewer, or no graph at all.
pub fn misfit(rules: &GraphRules) -> Ordering {
    let n = rules.vertices;
    let is_barred = match rules.listing {
        Listing::Parents => false,
        Listing::Successors => n > 0 && rules.runs_one_way() || n == 1 && rules.no_loops,
        Listing::Pairs if rules.edges > most_edges(rules) => true,
        Listing::Pairs if rules.edges < fewest_edges(rules) => return Ordering::Less,
        Listing::Pairs => {
            let goes_back = rules.reaches.iter().any(|(from, to)| from > to)
                || rules.reaches_all.iter().any(|&root| root > 0);
            let goes_round = chains(rules).iter().any(|chain| chain.closed);
            rules.directed && (rules.ordered && goes_back || rules.acyclic && goes_round)
        }
    };
    if is_barred {
        Ordering::Greater
    } else {
        Ordering::Equal
    }
}

/// As few edges as give every route. `order` has the vertices, in the way that edges must run.
pub fn skeleton(rules: &GraphRules, order: &[usize], dice: &mut Dice) -> Vec<Edge> {
    let (mut edges, mut order) = (Vec::new(), order.to_vec());
    let named = rules.named_vertices();
    for Chain { mut vertices, closed } in chains(rules) {
        if rules.runs_one_way() {
            vertices = order.iter().copied().filter(|it| vertices.contains(it)).collect();
        }
        edges.extend(vertices.windows(2).map(|pair| Edge::new(pair[0], pair[1])));
        edges.extend(closed.then(|| Edge::new(vertices[vertices.len() - 1], vertices[0])));
    }
    if rules.is_in_one_piece() {
        if !rules.runs_one_way() {
            order.sort_by_key(|vertex| !named.contains(vertex));
        }
        for (at, &vertex) in order.iter().enumerate().filter(|it| !named.contains(it.1)) {
            let parent = if at == 0 { named.first() } else { order.get(dice.below(at)) };
            edges.extend(parent.map(|&parent| Edge::new(parent, vertex)));
        }
    }
    edges
}
