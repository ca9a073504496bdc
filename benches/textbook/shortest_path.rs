//! Shortest Path as a textbook has it.

use proconio::input;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{stdout, BufWriter, Result, Write};

fn main() -> Result<()> {
    input! { n: usize, m: usize, s: usize, t: usize, edges: [(usize, usize, u64); m] }
    let mut graph = vec![Vec::new(); n];
    for (a, b, c) in edges {
        graph[a].push((b, c));
    }
    let (mut distance, mut parent) = (vec![u64::MAX; n], vec![0; n]);
    distance[s] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, s))]);
    while let Some(Reverse((length, from))) = heap.pop() {
        if length > distance[from] {
            continue;
        }
        for &(to, weight) in &graph[from] {
            if length + weight < distance[to] {
                (distance[to], parent[to]) = (length + weight, from);
                heap.push(Reverse((distance[to], to)));
            }
        }
    }
    let mut out = BufWriter::new(stdout().lock());
    if distance[t] == u64::MAX {
        return writeln!(out, "-1");
    }
    let route: Vec<_> =
        std::iter::successors(Some(t), |&at| (at != s).then_some(parent[at])).collect();
    writeln!(out, "{} {}", distance[t], route.len() - 1)?;
    route.windows(2).rev().try_for_each(|edge| writeln!(out, "{} {}", edge[1], edge[0]))
}
