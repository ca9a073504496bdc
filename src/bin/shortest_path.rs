//! Shortest Path (Library Checker): one shortest route from s to t, edge by edge.
//!
//! No weight is negative, so Dijkstra applies, and it can stop at t. Each vertex remembers where
//! its best route came from. Those links form a tree, so the route repeats no vertex even with
//! edges of weight 0.
//!
//! Cost: about O(N + M log C) time for weights up to C, and O(N + M) memory.
//! Limits: N, M ≤ 5,000,000 and c ≤ 10^10.

use beeline::prelude::*;

fn main() {
    read! {
        n: usize in 1..=5_000_000,
        m: usize in 0..=5_000_000,
        s: usize in 0..n,
        t: usize in 0..n,
    }
    // Edges go straight into the graph: a list of them would double the memory.
    let edges = (0..m).map(|_| {
        read! { a: usize in 0..n, b: usize in 0..n, c: i64 in 0..=10_000_000_000 }
        (a, b, c)
    });
    match shortest_route(&Graph::directed(n, edges), s, t) {
        Some((length, route)) => answer(describe(length, &route)),
        None => answer(-1),
    }
    finish();
}

fn describe(length: i64, route: &[usize]) -> String {
    let mut text = format!("{length} {}", route.len() - 1);
    let mut from = route[0].to_string();
    for to in route[1..].iter().map(usize::to_string) {
        text.extend(["\n", &from, " ", &to]);
        from = to;
    }
    text
}
