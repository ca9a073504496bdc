//! The algorithms as a textbook gives them, on a plain list of one-way edges `(from, to, weight)`.
//!
//! Read these first, and use them in a `reference.rs`: they share no code with the fast ones. They
//! are exact whenever `(n - 1) * max|weight| <= 2^61`.
//!
//! ```
//! use beeline::graph::{plain, Distance};
//!
//! let edges = plain::both_ways(&[(0, 1, 4), (1, 2, 1), (0, 2, 7)]);
//! assert_eq!(plain::dijkstra(3, &edges, [2])[0], Distance::Finite(5));
//! ```

use super::Distance::{self, Finite, NegativeInfinity, Unreachable};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

type Edge = (usize, usize, i64);

/// Each of `edges` and its reverse, for an undirected graph.
pub fn both_ways(edges: &[Edge]) -> Vec<Edge> {
    edges.iter().flat_map(|&(a, b, weight)| [(a, b, weight), (b, a, weight)]).collect()
}

/// The fewest edges from any of `sources` to each vertex, whatever they weigh, in O(n + m).
pub fn bfs(n: usize, edges: &[Edge], sources: impl IntoIterator<Item = usize>) -> Vec<Distance> {
    let mut leaving = vec![Vec::new(); n];
    for &(from, to, _) in edges {
        leaving[from].push(to);
    }
    let mut distances = vec![Unreachable; n];
    let mut queue: VecDeque<_> = sources.into_iter().map(|source| (0, source)).collect();
    // The queue is in order of distance, so a vertex first leaves it by a shortest route.
    while let Some((hops, from)) = queue.pop_front() {
        if distances[from] == Unreachable {
            distances[from] = Finite(hops);
            queue.extend(leaving[from].iter().map(|&to| (hops + 1, to)));
        }
    }
    distances
}

/// The distance from the nearest of `sources` to each vertex, in O(n + m log m).
///
/// # Panics
/// If an edge is negative.
pub fn dijkstra(
    n: usize,
    edges: &[Edge],
    sources: impl IntoIterator<Item = usize>,
) -> Vec<Distance> {
    let mut leaving = vec![Vec::new(); n];
    for &(from, to, weight) in edges {
        assert!(weight >= 0, "edge {} -> {} has the negative weight {}", from, to, weight);
        leaving[from].push((to, weight));
    }
    let mut distances = vec![Unreachable; n];
    let mut heap: BinaryHeap<_> =
        sources.into_iter().map(|source| Reverse((0_i64, source))).collect();
    // No edge shortens a route, so nothing can still beat the shortest one in the heap.
    while let Some(Reverse((length, from))) = heap.pop() {
        if distances[from] == Unreachable {
            distances[from] = Finite(length);
            for &(to, weight) in &leaving[from] {
                heap.push(Reverse((length.saturating_add(weight), to)));
            }
        }
    }
    distances
}

/// The distance from the nearest of `sources` to each vertex, for weights of any sign, in O(nm).
pub fn bellman_ford(
    n: usize,
    edges: &[Edge],
    sources: impl IntoIterator<Item = usize>,
) -> Vec<Distance> {
    let (mut lengths, mut unbounded) = (vec![None::<i128>; n], vec![false; n]);
    sources.into_iter().for_each(|source| lengths[source] = Some(0));
    // Round r finds the routes of r edges. What still improves after n rounds lies behind a
    // negative cycle, and n more rounds spread that news.
    for round in 0..2 * n {
        for &(from, to, weight) in edges {
            let Some(offer) = lengths[from].map(|length| length + i128::from(weight)) else {
                continue;
            };
            if lengths[to].map_or(true, |known| offer < known) {
                lengths[to] = Some(offer);
                unbounded[to] |= round >= n;
            }
            unbounded[to] |= unbounded[from];
        }
    }
    let distance = |to: usize| match lengths[to] {
        _ if unbounded[to] => NegativeInfinity,
        Some(length) => Finite(length as i64),
        None => Unreachable,
    };
    (0..n).map(distance).collect()
}

/// The distance `[from][to]` between all pairs, for weights of any sign, in O(n³).
pub fn floyd_warshall(n: usize, edges: &[Edge]) -> Vec<Vec<Distance>> {
    let mut table = vec![vec![Unreachable; n]; n];
    for (from, to, weight) in (0..n).map(|vertex| (vertex, vertex, 0)).chain(edges.iter().copied())
    {
        table[from][to] = table[from][to].min(Finite(weight));
    }
    // After round k, a route may pass through the vertices up to k, and circle at k if that pays.
    for k in 0..n {
        let (from_k, can_circle) = (table[k].clone(), table[k][k] < Finite(0));
        for from_i in &mut table {
            let i_to_k = from_i[k];
            for j in 0..n {
                let through_k = match (i_to_k, from_k[j]) {
                    (Unreachable, _) | (_, Unreachable) => Unreachable,
                    (Finite(first), Finite(rest)) if !can_circle => Finite(first + rest),
                    _ => NegativeInfinity,
                };
                from_i[j] = from_i[j].min(through_k);
            }
        }
    }
    table
}

/// The places in `edges` of a lightest spanning forest, lightest first and ties by place, in
/// O(n + m log m). Directions are ignored.
pub fn kruskal(n: usize, edges: &[Edge]) -> Vec<usize> {
    let mut ids: Vec<usize> = (0..edges.len()).collect();
    ids.sort_by_key(|&id| edges[id].2);
    // Each piece of the forest so far is a tree of links, and is known by its top.
    let mut links: Vec<usize> = (0..n).collect();
    ids.retain(|&id| {
        let [a, b] = [edges[id].0, edges[id].1].map(|mut at| {
            while links[at] != at {
                links[at] = links[links[at]];
                at = links[at];
            }
            at
        });
        links[a] = b;
        a != b
    });
    ids
}
