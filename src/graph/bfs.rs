//! Breadth-first search: when every move costs 1, a queue meets vertices in order of distance.
//!
//! Its plain twin is `plain::bfs`.

use super::{check_edge, check_vertex, Graph, Paths};
use std::collections::VecDeque;

/// Visits the vertices that `sources` reach as `(vertex, hops)`, nearest first.
///
/// The search is lazy: it asks for a vertex's `neighbours` only after it has yielded that vertex.
/// It takes O(n + m) time, and keeps a bit for each vertex and the queue.
///
/// # Panics
/// If a source or a neighbour is outside `0..n`, or if n is 2^31 or more.
///
/// ```
/// use beeline::graph::bfs;
///
/// let moves = |x| [(x + 1) % 100, x * 2 % 100];
/// assert_eq!(bfs(100, [1], moves).find(|&(x, _)| x == 10), Some((10, 4)));
/// assert_eq!(bfs(100, [1], moves).paths().route(10), Some(vec![1, 2, 4, 5, 10]));
/// ```
pub fn bfs<F, I>(n: usize, sources: impl IntoIterator<Item = usize>, neighbours: F) -> Bfs<F>
where
    F: FnMut(usize) -> I,
    I: IntoIterator<Item = usize>,
{
    assert!(n < 1 << 31, "a search has fewer than 2^31 vertices");
    let mut search = Bfs {
        n,
        neighbours,
        sources: sources.into_iter().collect(),
        seen: vec![0; n / 64 + 1],
        // Room that stays untouched costs nothing, and growing into new memory does.
        near: Vec::with_capacity(n.min(1 << 15)),
        far: Vec::with_capacity(n.min(1 << 15)),
        taken: 0,
        hops: 0,
        last: None,
    };
    for index in 0..search.sources.len() {
        check_vertex(search.sources[index], n);
        search.discover(search.sources[index]);
    }
    std::mem::swap(&mut search.near, &mut search.far);
    search
}

impl Graph {
    /// Finds distances and routes from the nearest of `sources`, counting edges whatever they
    /// weigh, in O(n + m).
    ///
    /// # Panics
    /// If a source is outside `0..n`.
    ///
    /// ```
    /// use beeline::graph::{unweighted, Graph};
    ///
    /// let paths = Graph::undirected(4, unweighted([(0, 1), (1, 2)])).bfs([0]);
    /// assert_eq!([2, 3].map(|to| paths.distance(to).unwrap_or(-1)), [2, -1]);
    /// ```
    pub fn bfs(&self, sources: impl IntoIterator<Item = usize>) -> Paths {
        all_paths(self.n, sources.into_iter().collect(), |from| self.neighbours(from))
    }
}

fn all_paths<I: IntoIterator<Item = usize>>(
    n: usize,
    mut queue: VecDeque<usize>,
    mut neighbours: impl FnMut(usize) -> I,
) -> Paths {
    let mut paths = Paths::unreached(n);
    queue.retain(|&source| paths.add_source(source));
    while let Some(from) = queue.pop_front() {
        for to in neighbours(from) {
            check_edge(from, to, n);
            if paths.lengths[from] + 1 < paths.lengths[to] {
                paths.lengths[to] = paths.lengths[from] + 1;
                paths.parents[to] = from as u32;
                queue.push_back(to);
            }
        }
    }
    paths
}

/// The iterator that [`bfs`] makes.
pub struct Bfs<F> {
    n: usize,
    neighbours: F,
    sources: Vec<usize>,
    seen: Vec<u64>,
    /// The queue: `near[taken..]` are `hops` away, and `far` one more.
    near: Vec<u32>,
    far: Vec<u32>,
    taken: usize,
    hops: usize,
    /// The vertex last yielded, whose neighbours are still to be asked for.
    last: Option<usize>,
}

impl<F: FnMut(usize) -> I, I: IntoIterator<Item = usize>> Bfs<F> {
    /// Runs the whole search, from its sources even if some visits were taken, and keeps
    /// distances and routes: 12 bytes a vertex.
    pub fn paths(self) -> Paths {
        all_paths(self.n, self.sources.into(), self.neighbours)
    }

    #[inline(always)]
    fn discover(&mut self, vertex: usize) {
        let (word, bit) = (&mut self.seen[vertex / 64], 1 << (vertex % 64));
        if *word & bit == 0 {
            *word |= bit;
            self.far.push(vertex as u32);
        }
    }
}

impl<F: FnMut(usize) -> I, I: IntoIterator<Item = usize>> Iterator for Bfs<F> {
    type Item = (usize, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<(usize, usize)> {
        if let Some(from) = self.last.take() {
            for to in (self.neighbours)(from) {
                check_edge(from, to, self.n);
                self.discover(to);
            }
        }
        if self.taken == self.near.len() {
            std::mem::swap(&mut self.near, &mut self.far);
            self.far.clear();
            (self.taken, self.hops) = (0, self.hops + 1);
        }
        let vertex = *self.near.get(self.taken)? as usize;
        (self.taken, self.last) = (self.taken + 1, Some(vertex));
        Some((vertex, self.hops))
    }
}
