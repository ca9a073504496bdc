//! Minimum Spanning Tree (Library Checker): its weight, and the ids of its edges.
//!
//! The lightest edge out of any set of vertices is in some lightest tree. So Kruskal's method takes
//! the edges lightest first, and keeps each one that joins two pieces.
//!
//! Cost: about O(N + M) time and memory. Limits: N, M ≤ 5,000,000 and c ≤ 10^9.

use beeline::prelude::*;

fn main() {
    read! {
        n: usize in 1..=5_000_000,
        m: usize in 0..=5_000_000,
        graph: with undirected(n, m).from_zero().weights(0..=1_000_000_000).connected(),
    }
    let ids = graph.spanning_forest();
    answer(ids.iter().map(|&id| graph.edge(id).2).sum::<i64>());
    answer(words(ids));
    finish();
}
