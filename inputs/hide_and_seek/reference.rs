//! A breadth-first search over every move on a line that is far too long.

use beeline::graph::plain;
use beeline::prelude::*;

fn main() {
    read! { n: usize in 0..=100_000, k: usize in 0..=100_000 }
    let end = 2 * n.max(k) + 10;
    let moves = (0..end).flat_map(|x| [x.wrapping_sub(1), x + 1, 2 * x].map(|to| (x, to, 1)));
    let edges = Vec::from_iter(moves.filter(|&(_, to, _)| to < end));
    answer(plain::bfs(end, &edges, [n])[k]);
}
