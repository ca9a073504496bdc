//! A graph that keeps its rules, from any list of edges.

use super::{pointers, routes, Edge};
use crate::dsu::Dsu;
use crate::input::draw::dice::Dice;
use crate::input::guarantees::{GraphRules, Listing};
use std::collections::HashSet;

/// The sizes must fit the rules: see [`routes::misfit`].
pub fn mend(rules: &GraphRules, mut sketch: Vec<Edge>, dice: &mut Dice) -> Vec<Edge> {
    sketch.retain(|edge| edge.from.max(edge.to) < rules.vertices);
    match rules.listing {
        Listing::Parents => return pointers::parents(rules, sketch, dice),
        Listing::Successors => return pointers::successors(rules, sketch, dice),
        Listing::Pairs => sketch.truncate(rules.edges),
    }
    let order = vertex_order(rules, &sketch, dice);
    let mut graph = Growing::new(rules, &order);
    sketch.into_iter().for_each(|edge| graph.offer(edge, false));
    graph.give_routes(dice);
    if graph.needed.iter().filter(|&&needed| needed).count() > rules.edges {
        let sketch = std::mem::replace(&mut graph, Growing::new(rules, &order)).edges;
        routes::skeleton(rules, &order, dice).into_iter().for_each(|edge| graph.offer(edge, true));
        sketch.into_iter().for_each(|edge| graph.offer(edge, false));
    }
    graph.fill(dice);
    graph.trimmed()
}

/// If edges must run one way, an order that suits the routes, and as much of the sketch as it can.
fn vertex_order(rules: &GraphRules, sketch: &[Edge], dice: &mut Dice) -> Vec<usize> {
    const ROUTE: usize = 0;
    const SKETCH: usize = 1;
    let n = rules.vertices;
    if rules.ordered {
        return (0..n).collect();
    } else if !rules.runs_one_way() {
        return dice.shuffled(n);
    }
    let from_roots = rules.reaches_all.iter().flat_map(|&root| (0..n).map(move |to| (root, to)));
    let routes = rules.reaches.iter().copied().chain(from_roots).map(|(a, b)| (a, b, ROUTE));
    let (mut after, mut waits) = (vec![Vec::new(); n], vec![[0_usize; 2]; n]);
    for (from, to, kind) in routes.chain(sketch.iter().map(|edge| (edge.from, edge.to, SKETCH))) {
        if from != to {
            after[from].push((to, kind));
            waits[to][kind] += 1;
        }
    }
    // A vertex that waits only for edges of the sketch is taken when a cycle blocks all others.
    let mut allowed = dice.shuffled(n);
    allowed.retain(|&vertex| waits[vertex][ROUTE] == 0);
    let mut ready: Vec<usize> = allowed.iter().copied().filter(|&it| waits[it] == [0, 0]).collect();
    let (mut order, mut placed) = (Vec::new(), vec![false; n]);
    while let Some(vertex) = ready.pop().or_else(|| allowed.pop()) {
        if !std::mem::replace(&mut placed[vertex], true) {
            order.push(vertex);
            for &(to, kind) in &after[vertex] {
                waits[to][kind] -= 1;
                match waits[to] {
                    [0, 0] => ready.push(to),
                    [0, _] => allowed.push(to),
                    _ => {}
                }
            }
        }
    }
    order
}

struct Growing<'a> {
    rules: &'a GraphRules,
    order: &'a [usize],
    /// Each vertex's place in `order`.
    rank: Vec<usize>,
    edges: Vec<Edge>,
    /// For each edge, whether a route depends on it.
    needed: Vec<bool>,
    pairs: HashSet<(usize, usize)>,
    trees: Dsu,
}

impl<'a> Growing<'a> {
    fn new(rules: &'a GraphRules, order: &'a [usize]) -> Growing<'a> {
        let mut rank = vec![0; order.len()];
        order.iter().enumerate().for_each(|(at, &vertex)| rank[vertex] = at);
        let (pairs, trees) = (HashSet::new(), Dsu::new(order.len()));
        Growing { rules, order, rank, edges: Vec::new(), needed: Vec::new(), pairs, trees }
    }

    /// Adds the edge, turned if it must be, unless a rule bars it.
    fn offer(&mut self, mut edge: Edge, needed: bool) {
        let rules = self.rules;
        if rules.runs_one_way() && self.rank[edge.from] > self.rank[edge.to] {
            edge.turn();
        }
        let (a, b) = (edge.from, edge.to);
        let pair = if rules.directed { (a, b) } else { (a.min(b), a.max(b)) };
        let is_barred = rules.bars_loops() && a == b
            || rules.is_forest() && !self.trees.unite(a, b)
            || rules.simple && !self.pairs.insert(pair);
        if !is_barred {
            self.edges.push(edge);
            self.needed.push(needed);
        }
    }

    fn give_routes(&mut self, dice: &mut Dice) {
        let (rules, order) = (self.rules, self.order);
        for &root in &rules.reaches_all {
            self.reach(root, order, dice);
        }
        for &(from, to) in &rules.reaches {
            self.reach(from, &[to], dice);
        }
        if !rules.connected {
            return;
        }
        let mut pieces = Dsu::new(order.len());
        for settled in [true, false] {
            for (edge, needed) in self.edges.iter().zip(&mut self.needed) {
                if *needed == settled {
                    *needed |= pieces.unite(edge.from, edge.to);
                }
            }
        }
        for at in 1..order.len() {
            let earlier = order[dice.below(at)];
            if pieces.unite(earlier, order[at]) {
                self.offer(Edge::new(earlier, order[at]), true);
            }
        }
    }

    /// Marks the edges of a route to each goal, with a new last edge where there is none.
    fn reach(&mut self, start: usize, goals: &[usize], dice: &mut Dice) {
        let mut leaving = vec![Vec::new(); self.order.len()];
        for (id, edge) in self.edges.iter().enumerate() {
            leaving[edge.from].push((edge.to, id));
            if !self.rules.directed {
                leaving[edge.to].push((edge.from, id));
            }
        }
        // For each reached vertex: the one before it, and the edge until that is marked.
        let mut way_in = vec![None; self.order.len()];
        way_in[start] = Some((start, None));
        let (mut reached, mut searched) = (vec![start], 0);
        for &goal in goals {
            while let Some(&from) = reached.get(searched) {
                for &(to, id) in &leaving[from] {
                    if way_in[to].is_none() {
                        way_in[to] = Some((from, Some(id)));
                        reached.push(to);
                    }
                }
                searched += 1;
            }
            if way_in[goal].is_none() {
                let from = dice.pick(&reached);
                let is_too_late = self.rules.runs_one_way() && self.rank[from] > self.rank[goal];
                let from = if is_too_late { start } else { from };
                way_in[goal] = Some((from, Some(self.edges.len())));
                self.offer(Edge::new(from, goal), true);
                reached.push(goal);
            }
            let mut vertex = goal;
            while let Some((from, Some(id))) = way_in[vertex] {
                way_in[vertex] = Some((from, None));
                self.needed[id] = true;
                vertex = from;
            }
        }
    }

    fn is_short(&self) -> bool {
        self.edges.len() < self.rules.edges
    }

    fn fill(&mut self, dice: &mut Dice) {
        let (rules, n) = (self.rules, self.order.len());
        // Where few pairs are free, guessing one would take long.
        if self.is_short() && routes::most_edges(rules) / 4 <= rules.edges {
            let is_forest = rules.is_forest();
            for at in dice.shuffled(if is_forest { n } else { n * n }) {
                let (from, to) = match is_forest {
                    true => (self.order[dice.below(at)], self.order[at]),
                    false => (at / n, at % n),
                };
                if self.is_short() {
                    self.offer(Edge::new(from, to), false);
                }
            }
        }
        while self.is_short() {
            self.offer(Edge::new(dice.below(n), dice.below(n)), false);
        }
    }

    /// Without the last edges that are too many, and that no route depends on.
    fn trimmed(self) -> Vec<Edge> {
        let mut spare = self.rules.edges - self.needed.iter().filter(|&&needed| needed).count();
        let stays = |&(_, needed): &(Edge, bool)| {
            let stays = needed || spare > 0;
            spare -= usize::from(stays && !needed);
            stays
        };
        self.edges.into_iter().zip(self.needed).filter(stays).map(|(edge, _)| edge).collect()
    }
}
