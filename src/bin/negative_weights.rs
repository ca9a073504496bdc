//! Single source shortest path, negative weights (Kattis shortestpath3).
//!
//! A negative edge can improve a vertex that Dijkstra has finished, so this takes Bellman-Ford.
//! The trap is the negative cycle: it spoils exactly the vertices that it reaches, and only if the
//! source reaches it. All the others keep their distances.
//!
//! Cost: O(nm) time a case at worst. Limits: n ≤ 100,000, m ≤ 500,000, q ≤ 100,000, |w| ≤ 10^9.

use beeline::prelude::*;

fn main() {
    loop {
        // The input closes with `0 0 0 0`.
        read! {
            n: usize in 0..=100_000,
            m: usize in 0..=if n > 0 { 500_000 } else { 0 },
            q: usize in 0..=if n > 0 { 100_000 } else { 0 },
            s: usize in 0..n.max(1),
            graph: with directed(n, m).from_zero().weights(-1_000_000_000..=1_000_000_000),
            queries: [usize in 0..n; q],
        }
        if n == 0 {
            return finish();
        }
        let paths = graph.bellman_ford([s]);
        answer(queries.iter().map(|&to| describe(paths.distance(to))).collect::<String>());
    }
}

fn describe(distance: Distance) -> String {
    match distance {
        Distance::Finite(length) => format!("{length}\n"),
        Distance::Unreachable => "Impossible\n".into(),
        Distance::NegativeInfinity => "-Infinity\n".into(),
    }
}
