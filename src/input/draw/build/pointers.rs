//! Graphs that are written as one vertex for each vertex: its parent, or its successor.

use super::Edge;
use crate::dsu::Dsu;
use crate::input::draw::dice::Dice;
use crate::input::guarantees::GraphRules;

/// A vertex keeps the first edge that joins it to a smaller one.
pub fn parents(rules: &GraphRules, sketch: Vec<Edge>, dice: &mut Dice) -> Vec<Edge> {
    let mut above = vec![None; rules.vertices];
    for mut edge in sketch.into_iter().filter(|edge| edge.from != edge.to) {
        if edge.from > edge.to {
            edge.turn();
        }
        above[edge.to].get_or_insert(edge);
    }
    let edge = |(child, edge): (usize, Option<Edge>)| {
        edge.unwrap_or_else(|| Edge::new(dice.below(child), child))
    };
    above.into_iter().enumerate().skip(1).map(edge).collect()
}

/// An edge that leaves a vertex with a successor is turned, so a tree leads to its root.
pub fn successors(rules: &GraphRules, sketch: Vec<Edge>, dice: &mut Dice) -> Vec<Edge> {
    let n = rules.vertices;
    let mut leaving: Vec<Option<Edge>> = vec![None; n];
    for mut edge in sketch {
        if leaving[edge.from].is_some() {
            edge.turn();
        }
        leaving[edge.from].get_or_insert(edge);
    }
    let mut edges = Vec::new();
    for (from, edge) in leaving.into_iter().enumerate() {
        let mut edge = edge.unwrap_or_else(|| Edge::new(from, dice.below(n)));
        if rules.no_loops && edge.to == from {
            edge.to = (from + 1) % n;
        }
        edges.push(edge);
    }
    if rules.connected && n > 0 {
        connect(&mut edges, 0);
    }
    if !has_routes(rules, &edges) {
        let mut cycle = rules.named_vertices();
        if !rules.reaches_all.is_empty() {
            cycle = dice.shuffled(n);
        }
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
    let mut pieces = Dsu::new(edges.len());
    let on_cycles: Vec<usize> =
        (0..edges.len()).filter(|&it| !pieces.unite(it, edges[it].to)).collect();
    for vertex in on_cycles.into_iter().filter(|&vertex| !pieces.same(vertex, main)) {
        edges[vertex].to = main;
    }
}

fn has_routes(rules: &GraphRules, edges: &[Edge]) -> bool {
    let reached_from = |mut vertex: usize| {
        let mut reached = vec![false; edges.len()];
        while !std::mem::replace(&mut reached[vertex], true) {
            vertex = edges[vertex].to;
        }
        reached
    };
    rules.reaches.iter().all(|&(from, to)| reached_from(from)[to])
        && rules.reaches_all.iter().all(|&root| !reached_from(root).contains(&false))
}
