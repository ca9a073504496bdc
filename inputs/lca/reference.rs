//! A parent is less than its child, so the greater of two vertices is never their ancestor.

use beeline::prelude::*;

fn main() {
    read! {
        n: usize in 2..=500_000,
        q: usize in 1..=500_000,
        parents: with parent_graph(n).from_zero(),
        queries: [(usize in 0..n, usize in 0..n) is increasing; q],
    }
    for (mut u, mut v) in queries {
        while u != v {
            let (parent, _, _) = parents.edge(u.max(v) - 1);
            (u, v) = (u.min(v), parent);
        }
        answer(u);
    }
}
