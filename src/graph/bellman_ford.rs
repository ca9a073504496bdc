//! Bellman-Ford with a queue, which contestants call SPFA: whenever a vertex gets nearer, offer
//! its neighbours a route through it again.
//!
//! Plain SPFA wastes its time passing on distances that are already out of date. Tarjan's remedy is
//! to keep the tree of routes: when a vertex gets nearer, all below it will too, so they leave the
//! tree and wait. If that removes the very vertex that made the offer, a negative cycle has closed.
//!
//! The queue's order can be unlucky too, as on a long graph with no cycle. So a search that
//! drags on tries other orders: nearest first, or along the edges that matter, as Goldberg and
//! Radzik do.
//!
//! Its plain twin is `plain::bellman_ford`.

use super::paths::UNBOUNDED;
use super::tuned::prefetch::prefetch;
use super::tuned::{route_tree::RouteTree, scan_queue::ScanQueue, sweep::sweep};
use super::{too_long, Graph, Paths};

/// Finds distances and routes from the nearest of `sources`, for weights of any sign (SPFA).
///
/// Exactly the vertices that a source reaches through a negative cycle are minus infinity. To find
/// a negative cycle anywhere, make every vertex a source.
///
/// Takes O(nm) time at worst. It takes O(n + m log m) on a graph with no cycle, k + 1 times that
/// with only k negative edges, and about as long on random graphs and the usual SPFA killers. Very
/// long routes among cycles, with many negative edges, can still be slow.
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
    let rows = graph.rows();
    let (n, m) = (graph.vertex_count(), rows.edges.len());
    if n > 1 && graph.widest_span() > 1 << 62 {
        too_long();
    }
    let (mut paths, mut queued) = (Paths::unreached(n), vec![false; n]);
    for source in sources {
        paths.add_source(source);
        queued[source] = true;
    }
    sweep(graph, &mut paths, &mut queued);
    let mut tree = RouteTree::new(n);
    (0..n).filter(|&vertex| queued[vertex]).for_each(|vertex| tree.attach(vertex, n));
    let (mut queue, mut work, mut passes) = (ScanQueue::new(queued), 0, 3);

    while let Some(from) = queue.pop(&paths.lengths) {
        let length = paths.lengths[from];
        if !tree.contains(from) || length == UNBOUNDED {
            continue;
        }
        for (to, weight) in rows.leaving(from) {
            work += 1;
            if length + weight >= paths.lengths[to] {
                continue;
            }
            tree.cut(to);
            if !tree.contains(from) {
                close_cycle(graph, &mut paths, from, to);
                break;
            }
            tree.attach(to, from);
            paths.lengths[to] = length + weight;
            paths.parents[to] = from as u32;
            prefetch(rows.edges, rows.starts[to] as usize);
            queue.push(to, length + weight);
        }
        if work > passes * m + n {
            (work, passes) = (0, queue.reorder(graph, &paths.lengths));
        }
    }
    paths
}

impl Graph {
    /// The same as the function [`bellman_ford`].
    pub fn bellman_ford(&self, sources: impl IntoIterator<Item = usize>) -> Paths {
        bellman_ford(self, sources)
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
        for to in graph.neighbours(from) {
            if std::mem::replace(&mut paths.lengths[to], UNBOUNDED) != UNBOUNDED {
                stack.push(to);
            }
        }
    }
}
