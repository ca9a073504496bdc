//! Reads a graph. What one edge shows is checked as it comes, and the rest on the finished graph.

use super::ranged::span_ends;
use super::{Reader, TRUSTED_BYTES};
use crate::graph::Graph;
use crate::input::guarantees::{GraphRules, Listing};
use crate::input::refusal::refuse_at;

/// The line of each edge. It costs nothing while each stands on the line after the one before.
#[derive(Default)]
struct Lines {
    /// The id and the line of each edge that does not.
    jumps: Vec<(usize, usize)>,
    next: usize,
}

impl Lines {
    #[inline]
    fn push(&mut self, id: usize, line: usize) {
        if line != self.next {
            self.jumps.push((id, line));
        }
        self.next = line + 1;
    }

    fn of(&self, id: usize) -> usize {
        let (first, line) = self.jumps[self.jumps.partition_point(|jump| jump.0 <= id) - 1];
        line + (id - first)
    }
}

impl Reader {
    /// `columns` reads what follows an edge's ends and weight.
    pub(super) fn graph(
        &mut self,
        mut rules: GraphRules,
        mut columns: impl FnMut(&mut Reader),
    ) -> Graph {
        self.count_from_zero(&mut rules);
        let (n, m, weights) = (rules.vertices, rules.edges, rules.weights.map(span_ends));
        let mut lines = Lines::default();
        // A filter hides its length, so that no memory is taken for edges that are only promised.
        let trusted = m.min(TRUSTED_BYTES / 2);
        let edges = (0..trusted).chain((trusted..m).filter(|_| true)).map(|id| {
            let (from, to) = self.ends(&rules, id);
            if rules.simple || rules.acyclic {
                lines.push(id, self.input.line());
            }
            let weight = weights.map_or(1, |(low, high)| self.integer(low, high));
            columns(self);
            (from, to, weight)
        });
        let graph = (if rules.directed { Graph::directed } else { Graph::undirected })(n, edges);
        self.check_edges(&graph, &rules, &lines);
        self.check_routes(&graph, &rules);
        graph
    }

    /// Turns the vertices that the rules name into the graph's own, and refuses impossible sizes.
    fn count_from_zero(&self, rules: &mut GraphRules) {
        let (n, first) = (rules.vertices, rules.first);
        if n > self.longest.min(i32::MAX as usize) {
            self.refuse_here(format_args!("{n} vertices are too many for a graph"));
        }
        let ends = rules.reaches.iter_mut().flat_map(|(from, to)| [from, to]);
        for vertex in ends.chain(&mut rules.reaches_all) {
            if !(first..first + n).contains(vertex) {
                self.refuse_here(format_args!(
                    "a rule names vertex {vertex}, but the {n} vertices are numbered from {first}"
                ));
            }
            *vertex -= first;
        }
    }

    #[inline(always)]
    fn ends(&mut self, rules: &GraphRules, id: usize) -> (usize, usize) {
        let first = rules.first as i64;
        let mut below = |end: usize| (self.integer(first, first + end as i64 - 1) - first) as usize;
        let (from, to) = match rules.listing {
            Listing::Pairs => (below(rules.vertices), below(rules.vertices)),
            Listing::Parents => (below(id + 1), id + 1),
            Listing::Successors => (id, below(rules.vertices)),
        };
        if rules.no_loops && from == to || rules.ordered && from > to {
            let fault = if from == to { "is a self-loop" } else { "has its larger end first" };
            let (from, to) = (from + rules.first, to + rules.first);
            self.refuse_here(format_args!("edge {from} {to} {fault}"));
        }
        (from, to)
    }

    fn check_edges(&self, graph: &Graph, rules: &GraphRules, lines: &Lines) {
        let refuse = |id: usize, fault: String| {
            let (from, to, _) = graph.edge(id);
            let (from, to) = (from + rules.first, to + rules.first);
            refuse_at(lines.of(id), self.name, format_args!("edge {from} {to} {fault}"))
        };
        if let Some((id, earlier)) = rules.simple.then(|| first_repeat(graph)).flatten() {
            refuse(id, format!("repeats line {}", lines.of(earlier)));
        }
        if let Some(cycle) = rules.acyclic.then(|| graph.find_cycle()).flatten() {
            let length = cycle.edges.len();
            let last = (0..length).max_by_key(|&at| cycle.edges[at]).expect("a cycle has an edge");
            let name = |step: usize| cycle.vertices[(last + 1 + step) % length] + rules.first;
            let shown = crate::output::words((0..length.min(10)).map(name));
            let more = if length > 10 { format!(" ... of {length} vertices") } else { "".into() };
            refuse(cycle.edges[last], format!("closes the cycle {shown}{more}"));
        }
    }

    fn check_routes(&self, graph: &Graph, rules: &GraphRules) {
        let (n, first) = (rules.vertices, rules.first);
        if rules.connected {
            let components = graph.components();
            if let Some(apart) = (0..n).find(|&vertex| components.of(vertex) != 0) {
                let apart = apart + first;
                self.refuse_here(format_args!("not connected: nothing joins {first} and {apart}"));
            }
        }
        if rules.strongly_connected {
            let components = graph.strong_components();
            // No route leads from the last component back to the first.
            let member = |component| (0..n).find(|&vertex| components.of(vertex) == component);
            if let (2.., Some(to)) = (components.count(), member(0)) {
                let (from, to) = (member(components.count() - 1).unwrap_or(0) + first, to + first);
                self.refuse_here(format_args!(
                    "not strongly connected: no route leads from {from} to {to}"
                ));
            }
        }
        let some = rules.reaches.iter().map(|&(from, to)| (from, to..to + 1));
        for (from, mut goals) in some.chain(rules.reaches_all.iter().map(|&from| (from, 0..n))) {
            let paths = graph.bfs([from]);
            if let Some(to) = goals.find(|&to| !paths.reached(to)) {
                let (from, to) = (from + first, to + first);
                self.refuse_here(format_args!("no route leads from {from} to {to}"));
            }
        }
    }
}

/// The id of the first edge that repeats an earlier one, and that one's.
fn first_repeat(graph: &Graph) -> Option<(usize, usize)> {
    // The last vertex that was seen to lead here, and by which edge.
    let mut seen = vec![(u32::MAX, 0); graph.vertex_count()];
    let mut first = None;
    for from in 0..graph.vertex_count() {
        for (to, _, id) in graph.edges_with_ids(from) {
            if seen[to].0 != from as u32 {
                seen[to] = (from as u32, id as u32);
            } else if first.map_or(true, |(known, _)| id < known) {
                first = Some((id, seen[to].1 as usize));
            }
        }
    }
    first
}
