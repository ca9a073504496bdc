//! Bellman-Ford gives the distances. Of the edges that waste nothing, the route takes the fewest.

use beeline::graph::plain;
use beeline::prelude::*;

fn main() {
    read! {
        n: usize in 1..=500_000,
        m: usize in 0..=500_000,
        s: usize in 0..n,
        t: usize in 0..n,
        graph: with directed(n, m).from_zero().weights(0..=1_000_000_000),
    }
    let mut edges = Vec::from_iter(graph.edge_list());
    let lengths = plain::bellman_ford(n, &edges, [s]);
    edges.retain(|&(a, b, c)| lengths[a].finite().map(|length| length + c) == lengths[b].finite());
    let hops = plain::bfs(n, &edges, [s]);
    let Some(count) = hops[t].finite() else { return answer(-1) };
    let mut back = vec![t];
    for left in (0..count).rev().map(Distance::Finite) {
        let to = back[back.len() - 1];
        back.extend(
            edges.iter().find(|edge| edge.1 == to && hops[edge.0] == left).map(|edge| edge.0),
        );
    }
    answer(format!("{} {count}", lengths[t]));
    back.windows(2).rev().for_each(|step| answer(words([step[1], step[0]])));
}
