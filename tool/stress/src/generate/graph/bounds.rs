//! The fewest and the most edges that a graph's rules allow.

use super::edges::Edge;
use super::spec::GraphSpec;
use crate::collections::sort_by_key;
use crate::generate::impossible::Impossible;
use crate::spec::Listing;
use fastrand::Rng;

/// Vertices that `reaches` ties together. One path through them, in this order, serves them all.
struct Chain {
    vertices: Vec<usize>,
    /// Some must reach each other, so the path has to be a cycle.
    is_closed: bool,
}

impl GraphSpec<'_> {
    pub(super) fn named_vertices(&self) -> Vec<usize> {
        let mut named = self.roots();
        for (from, to) in self.routes().into_iter().filter(|(from, to)| from != to) {
            named.extend([from, to]);
        }
        sort_by_key(&mut named, |&vertex| vertex);
        named.dedup();
        named
    }

    fn chains(&self) -> Vec<Chain> {
        let (routes, roots) = (self.routes(), self.roots());
        let leads = |from: usize, to: usize| {
            from != to && (routes.contains(&(from, to)) || roots.contains(&from))
        };
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for vertex in self.named_vertices() {
            let is_tied = |&other: &usize| {
                self.rules.connected || leads(other, vertex) || leads(vertex, other)
            };
            let (tied, apart): (Vec<_>, _) =
                groups.into_iter().partition(|group| group.iter().any(is_tied));
            groups = apart;
            groups.push(tied.into_iter().flatten().chain([vertex]).collect());
        }
        let chain = |mut rest: Vec<usize>| {
            let mut vertices = Vec::new();
            while let Some(at) =
                rest.iter().position(|&to| rest.iter().all(|&from| !leads(from, to)))
            {
                vertices.push(rest.remove(at));
            }
            let is_closed = self.rules.directed && !rest.is_empty();
            vertices.extend(rest);
            Chain { vertices, is_closed }
        };
        groups.into_iter().map(chain).collect()
    }

    pub fn fewest_edges(&self) -> usize {
        if self.rules.strongly_connected && self.vertices > 1 {
            return self.vertices;
        }
        let chains = self.chains();
        let on_paths = match self.rules.is_in_one_piece() {
            true => self.vertices.saturating_sub(1),
            false => chains.iter().map(|chain| chain.vertices.len() - 1).sum(),
        };
        on_paths + chains.iter().filter(|chain| chain.is_closed).count()
    }

    pub fn most_edges(&self) -> usize {
        let (rules, n) = (self.rules, self.vertices);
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

    pub fn check_sizes(&self) -> Result<(), Impossible> {
        let (rules, n) = (self.rules, self.vertices);
        let lacks = |vertex: &i128| !(0..n as i128).contains(vertex);
        let lacks_an_end = rules.reaches.iter().any(|(from, to)| lacks(from) || lacks(to));
        if lacks_an_end || rules.reaches_all.iter().any(lacks) {
            return Err(Impossible::too_many("a rule names a vertex that the graph lacks"));
        }
        let is_possible = match rules.listing {
            Listing::Parents => true,
            Listing::Successors => !(n > 0 && rules.runs_one_way() || n == 1 && rules.no_loops),
            Listing::Pairs if self.edges > self.most_edges() => {
                return Err(Impossible::too_many("its rules allow fewer edges"));
            }
            Listing::Pairs if self.edges < self.fewest_edges() => {
                return Err(Impossible::too_few("its rules need more edges"));
            }
            Listing::Pairs => {
                let goes_back = rules.reaches.iter().any(|(from, to)| from > to)
                    || rules.reaches_all.iter().any(|&root| root > 0);
                let goes_round = rules.strongly_connected && n > 1
                    || self.chains().iter().any(|chain| chain.is_closed);
                !(rules.directed
                    && (rules.ordered && goes_back || rules.runs_one_way() && goes_round))
            }
        };
        is_possible.then_some(()).ok_or(Impossible::too_many("no graph keeps its rules"))
    }

    /// As few edges as give every route. `order` has the vertices, in the way that edges must run.
    pub(super) fn skeleton(&self, order: &[usize], rng: &mut Rng) -> Vec<Edge> {
        let path = |vertices: &[usize], is_closed: bool| {
            let steps = vertices.windows(2).map(|step| Edge::new(step[0], step[1]));
            let back = is_closed.then(|| Edge::new(vertices[vertices.len() - 1], vertices[0]));
            Vec::from_iter(steps.chain(back))
        };
        if self.rules.strongly_connected {
            return path(order, order.len() > 1);
        }
        let (mut edges, mut order, named) = (Vec::new(), order.to_vec(), self.named_vertices());
        for Chain { mut vertices, is_closed } in self.chains() {
            if self.rules.runs_one_way() {
                vertices =
                    order.iter().copied().filter(|vertex| vertices.contains(vertex)).collect();
            }
            edges.extend(path(&vertices, is_closed));
        }
        if self.rules.is_in_one_piece() {
            if !self.rules.runs_one_way() {
                order.retain(|vertex| !named.contains(vertex));
                order = [&named[..], &order].concat();
            }
            for at in (0..order.len()).filter(|&at| !named.contains(&order[at])) {
                let parent = if at == 0 { named.first() } else { order.get(rng.usize(..at)) };
                edges.extend(parent.map(|&parent| Edge::new(parent, order[at])));
            }
        }
        edges
    }
}
