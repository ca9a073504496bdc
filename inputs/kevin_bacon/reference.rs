//! A breadth-first search from each person.

use beeline::graph::plain;
use beeline::prelude::*;

fn main() {
    read! {
        n: usize in 1..=100,
        m: usize in 0..=5_000,
        friendships: with undirected(n, m).connected(),
    }
    let edges = plain::both_ways(&Vec::from_iter(friendships.edge_list()));
    let steps = |person| plain::bfs(n, &edges, [person]).into_iter().flat_map(Distance::finite);
    answer(1 + (0..n).min_by_key(|&person| steps(person).sum::<i64>()).unwrap());
}
