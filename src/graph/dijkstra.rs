//! Dijkstra: with no negative edge, nothing can improve the nearest unfinished vertex. So finish
//! it, and offer its neighbours a route through it.
//!
//! For speed, the heap lets a few vertices at nearly the same distance come in any order. One that
//! comes too early gets a better offer later, and simply comes again.
//!
//! Its plain twin is `plain::dijkstra`.

use super::paths::{NO_VERTEX, UNREACHED};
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
    let mut parents = vec![NO_VERTEX; graph.n];
    let (lengths, _) = search(graph, sources, None, |vertex, parent| {
        parents[vertex] = parent;
        vertex as u32
    });
    Paths { lengths, parents, cycle: None }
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
    check_vertex(goal, graph.n);
    // A step has a vertex, and above it the place of the step before. Those lie in order, so a long
    // route is quick to follow.
    let mut steps: Vec<u64> = Vec::new();
    let mut add_step = |vertex: usize, before: u32| {
        steps.push(u64::from(before) << 32 | vertex as u64);
        steps.len() as u32 - 1
    };
    let (lengths, before) = search(graph, [source], Some(goal), &mut add_step);
    let length = Some(lengths[goal]).filter(|&length| length != UNREACHED)?;
    // The route takes the place of the last steps, since fresh memory is slow.
    let (mut at, mut start) = (add_step(goal, before), steps.len());
    while let Some(&step) = steps.get(at as usize) {
        start -= 1;
        (steps[start], at) = (step, (step >> 32) as u32);
    }
    steps.drain(..start);
    steps.shrink_to_fit();
    Some((length, steps.into_iter().map(|step| step as u32 as usize).collect()))
}

impl Graph {
    /// The same as the function [`dijkstra`].
    pub fn dijkstra(&self, sources: impl IntoIterator<Item = usize>) -> Paths {
        dijkstra(self, sources)
    }
}

/// `finish(vertex, link)` gets the link of the vertex's best offer, and gives one for the offers that
/// it makes. A source has `NO_VERTEX`. The result is the distances, and the goal's link.
fn search(
    graph: &Graph,
    sources: impl IntoIterator<Item = usize>,
    goal: Option<usize>,
    mut finish: impl FnMut(usize, u32) -> u32,
) -> (Vec<i64>, u32) {
    if graph.lightest < 0 {
        for (from, to, weight) in graph.edge_list() {
            assert!(weight >= 0, "edge {} -> {} has the negative weight {}", from, to, weight);
        }
    }
    let (rows, mut lengths) = (graph.rows(), vec![UNREACHED; graph.n]);
    let (mut heap, mut too_far, mut goals_link) = (VertexHeap::new(rows), Vec::new(), NO_VERTEX);
    for source in sources {
        check_vertex(source, graph.n);
        if std::mem::replace(&mut lengths[source], 0) != 0 {
            heap.push(0, source, NO_VERTEX);
        }
    }
    while let Some((length, from, link)) = heap.pop(&lengths) {
        if goal.is_some_and(|goal| lengths[goal] <= heap.floor()) {
            break;
        }
        if length > lengths[from] {
            continue; // A shorter route was found after this entry was pushed.
        }
        let link = finish(from, link);
        heap.look_ahead(from, &lengths);
        for (to, weight) in rows.leaving(from) {
            let offer = length as u64 + weight as u64;
            if offer < lengths[to] as u64 {
                lengths[to] = offer as i64;
                goals_link = if goal == Some(to) { link } else { goals_link };
                heap.push(offer as i64, to, link);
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
    (lengths, goals_link)
}
