//! Lowest Common Ancestor (Library Checker): answer Q pairs in a tree with the root 0.
//!
//! In preorder, the vertices after u and up to v are below their common ancestor, and one is its
//! child. So it is the earliest of their parents: a range minimum.
//!
//! Cost: about O(N + Q) time and memory. Limits: N, Q ≤ 5,000,000.

use beeline::prelude::*;

fn main() {
    read! {
        n: usize in 1..=5_000_000,
        q: usize in 1..=5_000_000,
        parents: with parent_graph(n).from_zero(),
        queries: [(usize in 0..n, usize in 0..n); q],
    }
    let tree = parents.rooted_at(0);
    let ancestors: Vec<_> = queries.into_iter().map(|(u, v)| tree.lca(u, v)).collect();
    answer(lines(ancestors));
    finish();
}
