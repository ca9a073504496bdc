//! Graphs that are written as one vertex for each vertex: its parent, or its successor.

use super::edges::Edge;
use super::spec::GraphSpec;
use crate::random::shuffled;
use fastrand::Rng;

/// A vertex keeps the first edge that joins it to a smaller one.
pub fn parents(spec: &GraphSpec, wanted: Vec<Edge>, rng: &mut Rng) -> Vec<Edge> {
    let mut above = vec![None; spec.vertices];
    for edge in wanted.into_iter().filter(|edge| edge.from != edge.to) {
        let edge = edge.turned_if(edge.from > edge.to);
        above[edge.to].get_or_insert(edge);
    }
    let edge = |child: usize| above[child].unwrap_or_else(|| Edge::new(rng.usize(..child), child));
    (1..spec.vertices).map(edge).collect()
}

/// An edge that leaves a vertex with a successor is turned, so a tree leads to its root.
pub fn successors(spec: &GraphSpec, wanted: Vec<Edge>, rng: &mut Rng) -> Vec<Edge> {
    let (rules, n) = (spec.rules, spec.vertices);
    let mut leaving: Vec<Option<Edge>> = vec![None; n];
    for edge in wanted {
        let edge = edge.turned_if(leaving[edge.from].is_some());
        leaving[edge.from].get_or_insert(edge);
    }
    let edge = |from: usize| leaving[from].unwrap_or_else(|| Edge::new(from, rng.usize(..n)));
    let mut edges = Vec::from_iter((0..n).map(edge));
    for edge in edges.iter_mut().filter(|edge| rules.no_loops && edge.from == edge.to) {
        edge.to = (edge.from + 1) % n;
    }
    if rules.connected && n > 0 {
        connect(&mut edges, 0);
    }
    if !has_routes(spec, &edges) {
        let is_for_all = rules.strongly_connected || !rules.reaches_all.is_empty();
        let cycle = if is_for_all { shuffled(rng, n) } else { spec.named_vertices() };
        for (at, &vertex) in cycle.iter().enumerate() {
            edges[vertex].to = cycle[(at + 1) % cycle.len()];
        }
        if rules.connected {
            connect(&mut edges, cycle[0]);
        }
    }
    edges
}

/// Opens the cycle of every piece but that of `main`, and leads it there.
fn connect(edges: &mut [Edge], main: usize) {
    let mut first_walk = vec![None; edges.len()];
    for start in std::iter::once(main).chain(0..edges.len()) {
        let (mut vertex, mut last) = (start, None);
        while first_walk[vertex].is_none() {
            first_walk[vertex] = Some(start);
            (last, vertex) = (Some(vertex), edges[vertex].to);
        }
        if let Some(last) = last.filter(|_| start != main && first_walk[vertex] == Some(start)) {
            edges[last].to = main;
        }
    }
}

fn has_routes(spec: &GraphSpec, edges: &[Edge]) -> bool {
    let reached_from = |mut vertex: usize| {
        let mut is_reached = vec![false; edges.len()];
        while !std::mem::replace(&mut is_reached[vertex], true) {
            vertex = edges[vertex].to;
        }
        is_reached
    };
    let mut roots = spec.roots();
    // One cycle goes through all if a vertex and its successor both reach all.
    if let Some(edge) = edges.first().filter(|_| spec.rules.strongly_connected) {
        roots.extend([edge.from, edge.to]);
    }
    spec.routes().into_iter().all(|(from, to)| reached_from(from)[to])
        && roots.into_iter().all(|root| !reached_from(root).contains(&false))
}
