//! Bellman-Ford with a queue, which contestants call SPFA: whenever a vertex gets nearer, offer
//! its neighbours a route through it again.
//!
//! Plain SPFA wastes its time passing on distances that are already out of date. Tarjan's remedy is
//! to keep the tree of routes: when a vertex gets nearer, all below it will too, so they leave the
//! tree and wait. If that removes the very vertex that made the offer, a negative cycle has closed.

use super::paths::UNBOUNDED;
use super::route_tree::RouteTree;
use super::{too_long, Graph, Paths};
use std::collections::VecDeque;

/// Finds distances and routes from the nearest of `sources`, for weights of any sign (SPFA).
///
/// Exactly the vertices that a source reaches through a negative cycle are minus infinity. To find
/// a negative cycle anywhere, make every vertex a source.
///
/// Takes O(nm) time at worst, and close to O(m) on most graphs, the usual SPFA killers included.
///
/// # Panics
/// If a source is outside `0..n`. It may if `(n - 1) * max|weight| > 2^61`.
///
/// ```
/// use beeline::graph::{bellman_ford, Distance, Graph};
///
/// let graph = Graph::directed(4, [(0, 1, -2), (0, 2, 1), (2, 3, 1), (3, 2, -5)]);
/// let paths = bellman_ford(&graph, [0]);
/// assert_eq!(paths.distance(1), Distance::Finite(-2));
/// assert_eq!(paths.distance(3), Distance::NegativeInfinity);
/// assert_eq!(paths.negative_cycle(), Some(vec![2, 3]));
/// ```
#[doc(alias = "spfa")]
pub fn bellman_ford(graph: &Graph, sources: impl IntoIterator<Item = usize>) -> Paths {
    let n = graph.vertex_count();
    let largest = i128::from(graph.heaviest).max(-i128::from(graph.lightest));
    if n > 1 && n as i128 * largest > 1 << 62 {
        too_long();
    }
    let mut paths = Paths::unreached(n);
    let mut changed = vec![false; n];
    for source in sources {
        paths.add_source(source);
        changed[source] = true;
    }
    // A sweep can run round a negative cycle unnoticed, adding up to n edges to a distance.
    if SWEEPS as i128 * n as i128 * largest <= 1 << 61 {
        sweep(graph, &mut paths, &mut changed);
    }
    finish(graph, &mut paths, changed);
    paths
}

const SWEEPS: usize = 8;

/// Goes over the changed vertices in order a few times, which settles most graphs. The inner loop
/// has no branch to mispredict and reads the edges as they lie in memory.
fn sweep(graph: &Graph, paths: &mut Paths, changed: &mut [bool]) {
    let n = changed.len();
    let (lengths, parents) = (&mut paths.lengths[..n], &mut paths.parents[..n]);
    for _ in 0..SWEEPS {
        for from in 0..n {
            if !std::mem::take(&mut changed[from]) {
                continue;
            }
            let length = lengths[from];
            for (to, weight) in graph.edges(from) {
                let offer = length + weight;
                let better = offer < lengths[to];
                lengths[to] = lengths[to].min(offer);
                parents[to] ^= (parents[to] ^ from as u32) * u32::from(better);
                changed[to] |= better;
            }
        }
    }
}

fn finish(graph: &Graph, paths: &mut Paths, mut queued: Vec<bool>) {
    let n = queued.len();
    let mut tree = RouteTree::new(n);
    let mut queue: VecDeque<usize> = (0..n).filter(|&vertex| queued[vertex]).collect();
    for &vertex in &queue {
        tree.attach(vertex, n);
    }
    while let Some(from) = queue.pop_front() {
        queued[from] = false;
        let length = paths.lengths[from];
        if !tree.contains(from) || length == UNBOUNDED {
            continue;
        }
        for (to, weight) in graph.edges(from) {
            let offer = length + weight;
            if offer >= paths.lengths[to] {
                continue;
            }
            tree.cut(to);
            if !tree.contains(from) {
                close_cycle(graph, paths, from, to);
                break;
            }
            tree.attach(to, from);
            paths.lengths[to] = offer;
            paths.parents[to] = from as u32;
            if !std::mem::replace(&mut queued[to], true) {
                queue.push_back(to);
            }
        }
    }
}

/// Keeps the cycle that runs down the tree from `first` to `last`, and marks all that it reaches.
fn close_cycle(graph: &Graph, paths: &mut Paths, mut last: usize, first: usize) {
    let mut cycle = vec![last];
    while last != first {
        last = paths.parents[last] as usize;
        cycle.push(last);
    }
    cycle.reverse();
    paths.cycle = Some(cycle);

    paths.lengths[first] = UNBOUNDED;
    let mut stack = vec![first];
    while let Some(from) = stack.pop() {
        for (to, _) in graph.edges(from) {
            if std::mem::replace(&mut paths.lengths[to], UNBOUNDED) != UNBOUNDED {
                stack.push(to);
            }
        }
    }
}
