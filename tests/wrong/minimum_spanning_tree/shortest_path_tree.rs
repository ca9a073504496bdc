//! Takes Dijkstra's tree for Prim's.

use beeline::prelude::*;

fn main() {
    read! { n: usize, m: usize, graph: with undirected(n, m).from_zero().weights(..) }
    let ids = Vec::from_iter(graph.parent_edges(&graph.dijkstra([0])).into_iter().flatten());
    answer(ids.iter().map(|&id| graph.edge(id).2).sum::<i64>());
    answer(words(ids));
}
