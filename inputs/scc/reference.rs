//! Two vertices share a component if each reaches the other. One that reaches more comes earlier.

use beeline::graph::plain;
use beeline::prelude::*;

fn main() {
    read! { n: usize in 1..=500_000, m: usize in 1..=500_000, graph: with directed(n, m).from_zero() }
    let edges = Vec::from_iter(graph.edge_list());
    let missed =
        |from| plain::bfs(n, &edges, [from]).into_iter().map(|moves| moves.finite().is_none());
    let mut components = std::collections::BTreeMap::<_, Vec<usize>>::new();
    for vertex in 0..n {
        components.entry(Vec::from_iter(missed(vertex))).or_default().push(vertex);
    }
    answer(components.len());
    for members in components.values() {
        answer(format!("{} {}", members.len(), words(members)));
    }
}
