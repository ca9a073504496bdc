//! Kruskal as a textbook gives it.

use beeline::graph::plain;
use beeline::prelude::*;

fn main() {
    read! {
        n: usize in 1..=500_000,
        m: usize in 0..=500_000,
        graph: with undirected(n, m).from_zero().weights(0..=1_000_000_000).connected(),
    }
    let edges = Vec::from_iter(graph.edge_list());
    let ids = plain::kruskal(n, &edges);
    answer(ids.iter().map(|&id| edges[id].2).sum::<i64>());
    answer(words(ids));
}
