//! Dijkstra: with no negative edge, nothing can improve the nearest unfinished vertex. So finish
//! it, and offer its neighbours a route through it.
//!
//! For speed, the heap lets a few vertices at nearly the same distance come in any order. One that
//! comes too early gets a better offer later, and simply comes again.
//!
//! Its plain twin is `plain::dijkstra`.

use super::paths::UNREACHED;
use super::tuned::vertex_heap::VertexHeap;
use super::{check_vertex, too_long, Graph, Paths};

/// Finds distances and routes from the nearest of `sources`, for weights of 0 or more.
///
/// Takes about O(n + m log C) time for weights up to C, and O(n + m log² C) at worst. The
/// logarithm is to base 16.
///
/// # Panics
/// If the graph has a negative edge, if a source is outside `0..n`, or if a distance that it must
/// give reaches `i64::MAX`, which `(n - 1) * max|weight| <= 2^61` rules out.
///
/// ```
/// use beeline::graph::{dijkstra, Distance, Graph};
///
/// let paths = dijkstra(&Graph::directed(3, [(0, 1, 4), (1, 2, 1), (0, 2, 7)]), [0]);
/// assert_eq!(paths.distance(2), Distance::Finite(5));
/// assert_eq!(paths.route(2), Some(vec![0, 1, 2]));
/// ```
pub fn dijkstra(graph: &Graph, sources: impl IntoIterator<Item = usize>) -> Paths {
    search(graph, sources, None)
}

/// Finds a shortest route from `source` to `goal`, as its length and its vertices, both ends
/// included and none twice. It is [`dijkstra`], stopped as soon as the goal is finished.
///
/// # Panics
/// As [`dijkstra`] does, and if `goal` is outside `0..n`.
///
/// ```
/// use beeline::graph::{shortest_route, Graph};
///
/// let graph = Graph::directed(3, [(0, 1, 4), (1, 2, 1), (0, 2, 7)]);
/// assert_eq!(shortest_route(&graph, 0, 2), Some((5, vec![0, 1, 2])));
/// assert_eq!(shortest_route(&graph, 2, 0), None);
/// ```
pub fn shortest_route(graph: &Graph, source: usize, goal: usize) -> Option<(i64, Vec<usize>)> {
    check_vertex(goal, graph.vertex_count());
    let paths = search(graph, [source], Some(goal));
    paths.distance(goal).finite().zip(paths.route(goal))
}

impl Graph {
    /// The same as the function [`dijkstra`].
    pub fn dijkstra(&self, sources: impl IntoIterator<Item = usize>) -> Paths {
        dijkstra(self, sources)
    }
}

fn search(graph: &Graph, sources: impl IntoIterator<Item = usize>, goal: Option<usize>) -> Paths {
    if graph.lightest < 0 {
        for (from, to, weight) in graph.edge_list() {
            assert!(weight >= 0, "edge {} -> {} has the negative weight {}", from, to, weight);
        }
    }
    let (rows, mut paths) = (graph.rows(), Paths::unreached(graph.vertex_count()));
    let (mut heap, mut too_far) = (VertexHeap::new(rows), Vec::new());
    sources
        .into_iter()
        .filter(|&source| paths.add_source(source))
        .for_each(|source| heap.push(0, source));
    let (lengths, parents) = (&mut paths.lengths[..], &mut paths.parents[..]);

    while let Some((length, from)) = heap.pop(lengths) {
        if goal.is_some_and(|goal| lengths[goal] <= heap.floor()) {
            break;
        }
        if length > lengths[from] {
            continue; // A shorter route was found after this entry was pushed.
        }
        for (to, weight) in rows.leaving(from) {
            let offer = length as u64 + weight as u64;
            if offer < lengths[to] as u64 {
                (lengths[to], parents[to]) = (offer as i64, from as u32);
                heap.push(offer as i64, to);
            } else if lengths[to] == UNREACHED {
                too_far.push(to);
            }
        }
    }
    // An offer that overflowed matters only if no other came.
    let is_lost = |to: usize| lengths[to] == UNREACHED;
    if goal.map_or(true, is_lost) && too_far.into_iter().any(is_lost) {
        too_long();
    }
    paths
}
