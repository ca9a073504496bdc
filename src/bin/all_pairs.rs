//! All Pairs Shortest Path (Kattis allpairspath).
//!
//! Few vertices and many questions: Floyd-Warshall answers them all at once. A pair has no shortest
//! route exactly when its first vertex reaches a negative cycle that reaches its second.
//!
//! Cost: O(n³ + m + q) time a case. Limits: n ≤ 2,000, m ≤ 2,000,000, q ≤ 1,000,000, |w| ≤ 10^9.

use beeline::prelude::*;

fn main() {
    loop {
        // The input closes with `0 0 0`.
        read! {
            n: usize in 0..=2_000,
            m: usize in 0..=if n > 0 { 2_000_000 } else { 0 },
            q: usize in 0..=if n > 0 { 1_000_000 } else { 0 },
            graph: with directed(n, m).from_zero().weights(-1_000_000_000..=1_000_000_000),
            queries: [(usize in 0..n, usize in 0..n); q],
        }
        if n == 0 {
            return finish();
        }
        let pairs = graph.floyd_warshall();
        answer(queries.iter().map(|&(u, v)| describe(pairs.distance(u, v))).collect::<String>());
    }
}

fn describe(distance: Distance) -> String {
    match distance {
        Distance::Finite(length) => format!("{length}\n"),
        Distance::Unreachable => "Impossible\n".into(),
        Distance::NegativeInfinity => "-Infinity\n".into(),
    }
}
