//! Reads a graph. What one edge shows is checked as it comes, and the rest on the finished graph.

use super::line_numbers::LineNumbers;
use super::ranged::span_ends;
use super::reader::{Reader, TRUSTED_BYTES};
use super::specs::graph_spec;
use crate::graph::Graph;
use crate::input::guarantees::{GraphRules, Listing};
use crate::input::refusal::refuse_at;

const FEW_VERTICES: usize = 1 << 16;

impl Reader {
    /// `columns` reads what follows an edge's ends and weight.
    pub(super) fn graph(&mut self, rules: GraphRules, columns: impl FnMut(&mut Reader)) -> Graph {
        let empty = || Graph::build(0, std::iter::empty(), false);
        self.described(|| graph_spec(&rules), empty, |reader| reader.edges(rules.clone(), columns))
    }

    fn edges(&mut self, mut rules: GraphRules, mut columns: impl FnMut(&mut Reader)) -> Graph {
        self.count_from_zero(&mut rules);
        let (n, m, weights) = (rules.vertices, rules.edges, rules.weights.map(span_ends));
        let mut lines = LineNumbers::default();
        // A filter hides its length, so that no memory is taken for edges that are only promised.
        let trusted = m.min(TRUSTED_BYTES / 2);
        let edges = (0..trusted).chain((trusted..m).filter(|_| true)).map(|id| {
            let (from, to) = self.ends(&rules, id);
            if rules.simple || rules.acyclic {
                lines.push(self.input.line());
            }
            let weight = weights.map_or(1, |(low, high)| self.integer(low, high));
            columns(self);
            (from, to, weight)
        });
        let graph = Graph::build(n, edges, !rules.directed);
        // The checks take memory for each vertex, so they leave out a crowd of those with no edge.
        if n / 2 > m.max(FEW_VERTICES) {
            let (small, vertices) = without_lone_vertices(&graph, &mut rules);
            self.check_graph(&small, &rules, &lines, &|vertex| vertices[vertex] + rules.first);
        } else {
            self.check_graph(&graph, &rules, &lines, &|vertex| vertex + rules.first);
        }
        graph
    }

    /// Turns the vertices that the rules name into the graph's own, and refuses impossible sizes.
    fn count_from_zero(&self, rules: &mut GraphRules) {
        let (n, first) = (rules.vertices, rules.first);
        if n > self.longest.min(i32::MAX as usize) {
            self.refuse_here(format_args!("{n} vertices are too many for a graph"));
        }
        for vertex in named_vertices(rules) {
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

    /// `written` gives a vertex's number in the input.
    fn check_graph(
        &self,
        graph: &Graph,
        rules: &GraphRules,
        lines: &LineNumbers,
        written: &dyn Fn(usize) -> usize,
    ) {
        if let Some((id, fault)) = faulty_edge(graph, rules, lines, written) {
            let (from, to, _) = graph.edge(id);
            let (from, to) = (written(from), written(to));
            refuse_at(lines.of(id), self.name, format_args!("edge {from} {to} {fault}"));
        }
        if let Some(fault) = missing_route(graph, rules, written) {
            self.refuse_here(format_args!("{fault}"));
        }
    }
}

/// The graph on the vertices that an edge or a rule names and the first two others, which stand for
/// all the rest. Renumbers `rules` to match, and also gives each vertex's old number.
fn without_lone_vertices(graph: &Graph, rules: &mut GraphRules) -> (Graph, Vec<usize>) {
    let mut vertices: Vec<_> = graph.edge_list().flat_map(|(from, to, _)| [from, to]).collect();
    vertices.extend(named_vertices(rules).map(|vertex| *vertex));
    vertices.sort_unstable();
    let is_lone = |vertex: &usize| vertices.binary_search(vertex).is_err();
    let lone: Vec<_> = (0..rules.vertices).filter(is_lone).take(2).collect();
    vertices.extend(lone);
    vertices.sort_unstable();
    vertices.dedup();
    let renumber = |vertex: usize| vertices.partition_point(|&other| other < vertex);
    named_vertices(rules).for_each(|vertex| *vertex = renumber(*vertex));
    let edges = graph.edge_list().map(|(from, to, _)| (renumber(from), renumber(to), 1));
    (Graph::build(vertices.len(), edges, !rules.directed), vertices)
}

fn named_vertices(rules: &mut GraphRules) -> impl Iterator<Item = &mut usize> {
    rules.reaches.iter_mut().flat_map(|(from, to)| [from, to]).chain(&mut rules.reaches_all)
}

/// The id of an edge that repeats another or closes a cycle, if a rule forbids it, and what it does.
fn faulty_edge(
    graph: &Graph,
    rules: &GraphRules,
    lines: &LineNumbers,
    written: &dyn Fn(usize) -> usize,
) -> Option<(usize, String)> {
    if let Some((id, earlier)) = rules.simple.then(|| first_repeat(graph)).flatten() {
        return Some((id, format!("repeats line {}", lines.of(earlier))));
    }
    let cycle = rules.acyclic.then(|| graph.find_cycle())??;
    let length = cycle.edges.len();
    let last = (0..length).max_by_key(|&at| cycle.edges[at])?;
    let vertex = |step: usize| written(cycle.vertices[(last + 1 + step) % length]);
    let shown = crate::output::words((0..length.min(10)).map(vertex));
    let more = if length > 10 { format!(" ... of {length} vertices") } else { "".into() };
    Some((cycle.edges[last], format!("closes the cycle {shown}{more}")))
}

/// Names two vertices that a rule joins and the graph does not.
fn missing_route(
    graph: &Graph,
    rules: &GraphRules,
    written: &dyn Fn(usize) -> usize,
) -> Option<String> {
    let n = graph.vertex_count();
    let no_route = |from, to| format!("no route leads from {} to {}", written(from), written(to));
    if rules.connected {
        let components = graph.components();
        if let Some(apart) = (0..n).find(|&vertex| components.of(vertex) != 0) {
            let (first, apart) = (written(0), written(apart));
            return Some(format!("not connected: nothing joins {first} and {apart}"));
        }
    }
    if rules.strongly_connected {
        let turned =
            Graph::build(n, graph.edge_list().map(|(from, to, _)| (to, from, 1)), !rules.directed);
        let missed = |graph: &Graph| {
            Some(graph.bfs(0..n.min(1)))
                .and_then(|paths| (0..n).find(|&vertex| !paths.reached(vertex)))
        };
        let apart = missed(graph).map(|to| (0, to)).or_else(|| Some((missed(&turned)?, 0)));
        if let Some((from, to)) = apart {
            return Some(format!("not strongly connected: {}", no_route(from, to)));
        }
    }
    let pairs = rules.reaches.iter().map(|&(from, to)| (from, to..to + 1));
    pairs.chain(rules.reaches_all.iter().map(|&from| (from, 0..n))).find_map(|(from, mut goals)| {
        let paths = graph.bfs([from]);
        goals.find(|&to| !paths.reached(to)).map(|to| no_route(from, to))
    })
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
