//! Plain Bellman-Ford in the words of the two Kattis problems.

use beeline::graph::{plain, Distance};

/// The answer for each vertex.
pub fn answers(n: usize, edges: &[(usize, usize, i64)], source: usize) -> Vec<String> {
    let describe = |distance| match distance {
        Distance::Finite(length) => length.to_string(),
        Distance::Unreachable => "Impossible".into(),
        Distance::NegativeInfinity => "-Infinity".into(),
    };
    plain::bellman_ford(n, edges, [source]).into_iter().map(describe).collect()
}
