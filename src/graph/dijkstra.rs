//! Dijkstra: with no negative edge, nothing can improve the nearest unfinished vertex. So finish
//! it, and offer its neighbours a route through it.

use super::paths::UNREACHED;
use super::radix_heap::RadixHeap;
use super::{too_long, Graph, Paths};

/// Finds distances and routes from the nearest of `sources`, for weights of 0 or more.
///
/// Takes O(n + m log C) time for weights up to C, where the logarithm is to base 64.
///
/// # Panics
/// If the graph has a negative edge, if a source is outside `0..n`, or if a route that it tries
/// reaches `i64::MAX`, which `(n - 1) * max|weight| <= 2^61` rules out.
///
/// ```
/// use beeline::graph::{dijkstra, Distance, Graph};
///
/// let paths = dijkstra(&Graph::directed(3, [(0, 1, 4), (1, 2, 1), (0, 2, 7)]), [0]);
/// assert_eq!(paths.distance(2), Distance::Finite(5));
/// assert_eq!(paths.route(2), Some(vec![0, 1, 2]));
/// ```
pub fn dijkstra(graph: &Graph, sources: impl IntoIterator<Item = usize>) -> Paths {
    if graph.lightest < 0 {
        for from in 0..graph.vertex_count() {
            for (to, weight) in graph.edges(from) {
                assert!(weight >= 0, "edge {} -> {} has the negative weight {}", from, to, weight);
            }
        }
    }
    let mut paths = Paths::unreached(graph.vertex_count());
    let mut heap = RadixHeap::new();
    for source in sources {
        if paths.add_source(source) {
            heap.push(0, source as u32);
        }
    }
    let (lengths, parents) = (&mut paths.lengths[..], &mut paths.parents[..]);
    while let Some((length, from)) = heap.pop(graph, lengths) {
        if length > lengths[from as usize] {
            continue; // A shorter route was found after this entry was pushed.
        }
        for (to, weight) in graph.edges(from as usize) {
            let offer = length.saturating_add(weight);
            if offer < lengths[to] {
                lengths[to] = offer;
                parents[to] = from;
                heap.push(offer, to as u32);
            } else if offer == UNREACHED && lengths[to] == UNREACHED {
                too_long();
            }
        }
    }
    paths
}
