//! Makes a list of edges keep a graph's rules: drop what they bar, add the routes that they ask
//! for, and then add or drop other edges until the count is right.

use super::edges::{Direction, Edge, Search};
use super::spec::GraphSpec;
use crate::collections::FastSet;
use crate::random::{pick, shuffled};
use fastrand::Rng;

pub fn repair(spec: &GraphSpec, mut wanted: Vec<Edge>, rng: &mut Rng) -> Vec<Edge> {
    wanted.truncate(spec.edges);
    let order = vertex_order(spec, &wanted, rng);
    let mut graph = Builder::new(spec, &order);
    wanted.into_iter().for_each(|edge| graph.offer(edge, false));
    graph.break_cycles_of_forest();
    graph.add_routes(rng);
    if graph.needed_count() > spec.edges {
        let wanted = std::mem::replace(&mut graph, Builder::new(spec, &order)).edges;
        spec.skeleton(&order, rng).into_iter().for_each(|edge| graph.offer(edge, true));
        // In a forest, the skeleton's edges must not be the ones to go.
        if !spec.rules.is_forest() {
            wanted.into_iter().for_each(|edge| graph.offer(edge, false));
        }
    }
    graph.fill(rng);
    graph.trimmed()
}

/// If edges must run one way, an order that suits the routes, and as many `wanted` edges as it can.
fn vertex_order(spec: &GraphSpec, wanted: &[Edge], rng: &mut Rng) -> Vec<usize> {
    const ROUTE: usize = 0;
    const WANTED: usize = 1;
    let (n, rules) = (spec.vertices, spec.rules);
    if rules.ordered || !rules.is_in_one_piece() && !rules.acyclic {
        return (0..n).collect();
    } else if !rules.runs_one_way() {
        return shuffled(rng, n);
    }
    let from_roots = spec.roots().into_iter().flat_map(|root| (0..n).map(move |to| (root, to)));
    let routes = spec.routes().into_iter().chain(from_roots).map(|(from, to)| (from, to, ROUTE));
    let (mut after, mut waits) = (vec![Vec::new(); n], vec![[0_usize; 2]; n]);
    for (from, to, kind) in routes.chain(wanted.iter().map(|edge| (edge.from, edge.to, WANTED))) {
        if from != to {
            after[from].push((to, kind));
            waits[to][kind] += 1;
        }
    }
    // A vertex that waits only for wanted edges is taken when a cycle blocks all others.
    let mut allowed = shuffled(rng, n);
    allowed.retain(|&vertex| waits[vertex][ROUTE] == 0);
    let mut ready =
        Vec::from_iter(allowed.iter().copied().filter(|&vertex| waits[vertex] == [0, 0]));
    let (mut order, mut is_placed) = (Vec::new(), vec![false; n]);
    while let Some(vertex) = ready.pop().or_else(|| allowed.pop()) {
        if !std::mem::replace(&mut is_placed[vertex], true) {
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

struct Builder<'a> {
    spec: &'a GraphSpec<'a>,
    order: &'a [usize],
    /// Each vertex's place in `order`, if edges must run one way.
    rank: Vec<usize>,
    edges: Vec<Edge>,
    /// For each edge, whether a route depends on it.
    is_needed: Vec<bool>,
    pairs: FastSet<u64>,
}

impl<'a> Builder<'a> {
    fn new(spec: &'a GraphSpec, order: &'a [usize]) -> Builder<'a> {
        let mut rank = Vec::new();
        if spec.rules.runs_one_way() {
            rank.resize(order.len(), 0);
            order.iter().enumerate().for_each(|(at, &vertex)| rank[vertex] = at);
        }
        let (edges, mut pairs) = (Vec::with_capacity(spec.edges), FastSet::default());
        pairs.reserve(if spec.rules.simple { spec.edges } else { 0 });
        Builder { spec, order, rank, edges, is_needed: Vec::new(), pairs }
    }

    fn runs_backwards(&self, edge: Edge) -> bool {
        !self.rank.is_empty() && self.rank[edge.from] > self.rank[edge.to]
    }

    /// Adds the edge, turned if it must be, unless it is a loop or a repeat that a rule bars.
    fn offer(&mut self, edge: Edge, is_needed: bool) {
        let rules = self.spec.rules;
        let edge = edge.turned_if(self.runs_backwards(edge));
        let key = edge.turned_if(!rules.directed && edge.from > edge.to);
        let is_barred = rules.bars_loops() && edge.from == edge.to
            || rules.simple && !self.pairs.insert((key.from as u64) << 32 | key.to as u64);
        if !is_barred {
            self.edges.push(edge);
            self.is_needed.push(is_needed);
        }
    }

    fn needed_count(&self) -> usize {
        self.is_needed.iter().filter(|&&is_needed| is_needed).count()
    }

    fn search(&self, direction: Direction) -> Search {
        let direction = if self.spec.rules.directed { direction } else { Direction::Both };
        Search::new(self.order.len(), &self.edges, direction)
    }

    fn break_cycles_of_forest(&mut self) {
        if self.spec.rules.is_forest() {
            let mut search = self.search(Direction::Both);
            self.order.iter().for_each(|&vertex| _ = search.spread_from(vertex));
            let mut stays = vec![false; self.edges.len()];
            search.way_in.iter().flatten().for_each(|&(_, id)| stays[id as usize] = true);
            let edges = std::mem::replace(self, Builder::new(self.spec, self.order)).edges;
            (0..edges.len()).filter(|&id| stays[id]).for_each(|id| self.offer(edges[id], false));
        }
    }

    fn add_routes(&mut self, rng: &mut Rng) {
        let (spec, order) = (self.spec, self.order);
        let Some(&start) = order.first() else { return };
        if spec.rules.strongly_connected {
            self.reach(start, order, Direction::Forwards, rng);
            return self.reach(start, order, Direction::Backwards, rng);
        }
        for root in spec.roots() {
            self.reach(root, order, Direction::Forwards, rng);
        }
        for (from, to) in spec.routes() {
            self.reach(from, &[to], Direction::Forwards, rng);
        }
        if spec.rules.connected && spec.rules.reaches_all.is_empty() {
            self.reach(start, order, Direction::Both, rng);
        }
    }

    /// Marks the edges of a route to each goal as needed, with a new last edge where there is none.
    fn reach(&mut self, start: usize, goals: &[usize], direction: Direction, rng: &mut Rng) {
        let mut search = self.search(direction);
        search.spread_from(start);
        for &goal in goals {
            if !search.is_reached[goal] {
                let from = pick(rng, &search.reached);
                let is_too_late = direction == Direction::Forwards
                    && self.spec.rules.directed
                    && self.runs_backwards(Edge::new(from, goal));
                let edge = Edge::new(if is_too_late { start } else { from }, goal);
                search.spread_from(goal);
                search.way_in[goal] = Some((edge.from as u32, self.edges.len() as u32));
                self.offer(edge.turned_if(direction == Direction::Backwards), true);
            }
            let mut vertex = goal;
            while let Some((from, id)) = search.way_in[vertex].take() {
                self.is_needed[id as usize] = true;
                vertex = from as usize;
            }
        }
    }

    fn is_short(&self) -> bool {
        self.edges.len() < self.spec.edges
    }

    fn fill(&mut self, rng: &mut Rng) {
        let n = self.order.len();
        if self.is_short() && self.spec.rules.is_forest() {
            let mut search = self.search(Direction::Both);
            for &vertex in self.order {
                let earlier = search.reached.len();
                if search.spread_from(vertex) && earlier > 0 && self.is_short() {
                    self.offer(Edge::new(search.reached[rng.usize(..earlier)], vertex), false);
                }
            }
        }
        // Where few pairs are free, guessing one would take long.
        if self.is_short() && self.spec.most_edges() / 2 <= self.spec.edges {
            for at in shuffled(rng, n * n) {
                if self.is_short() {
                    self.offer(Edge::new(at / n, at % n), false);
                }
            }
        }
        while self.is_short() {
            self.offer(Edge::new(rng.usize(..n), rng.usize(..n)), false);
        }
    }

    /// Without the last edges that are too many, and that no route depends on.
    fn trimmed(mut self) -> Vec<Edge> {
        let (mut spare, mut is_needed) =
            (self.spec.edges - self.needed_count(), self.is_needed.iter());
        self.edges.retain(|_| match is_needed.next() {
            Some(true) => true,
            _ => spare.checked_sub(1).inspect(|&left| spare = left).is_some(),
        });
        self.edges
    }
}
