//! Shortest Path (Library Checker): one shortest route from s to t, edge by edge.
//!
//! No weight is negative, so Dijkstra applies, and it can stop at t. Each vertex remembers where
//! its best route came from. Those links form a tree, so the route repeats no vertex even with
//! edges of weight 0.
//!
//! Cost: about O(N + M log C) time for weights up to C, and O(N + M) memory.
//! Limits: N, M ≤ 5,000,000 and c ≤ 10^10.

use beeline::prelude::*;
use std::iter::once;

fn main() {
    read! {
        n: usize in 1..=5_000_000,
        m: usize in 0..=5_000_000,
        s: usize in 0..n,
        t: usize in 0..n,
        graph: with directed(n, m).from_zero().weights(0..=10_000_000_000),
    }
    match shortest_route(&graph, s, t) {
        Some((length, route)) => {
            let first_line = (length, route.len() - 1);
            let edges = route.windows(2).map(|step| (step[0] as i64, step[1]));
            answer(pair_lines(once(first_line).chain(edges)));
        }
        None => answer(-1),
    }
    finish();
}
