//! Shortest paths, one algorithm a file.
//!
//! | Function | Weights | Answers | Time |
//! |---|---|---|---|
//! | [`bfs`] | all 1 | from some sources | O(n + m) |
//! | [`Grid::bfs`] | all 1 | from some cells of a [`Grid`] | O(cells) |
//! | [`dijkstra`] | 0 or more | from some sources | about O(n + m log C) for weights up to C |
//! | [`shortest_route`] | 0 or more | one goal | the same at most |
//! | [`dijkstra_by`] | any cost that never goes down | from some sources | O(n + m log m) |
//! | [`bellman_ford`] (SPFA) | any | from some sources | O(nm) at worst |
//! | [`floyd_warshall`] | any | all pairs | O(n³) |
//! | [`astar`] | 0 or more | one goal | depends on the estimate |
//!
//! Vertices are `0..n` and weights are `i64`. Parallel edges, self-loops and zero weights are
//! ordinary input.
//!
//! No answer is a wrapped number. Results are exact whenever `(n - 1) * max|weight| <= 2^61`;
//! beyond that bound they are exact or the call panics and names it.

mod astar;
mod bellman_ford;
mod bfs;
mod csr;
mod dijkstra;
mod dijkstra_by;
mod distance;
mod float;
mod floyd_warshall;
mod grid;
mod paths;
mod tuned;

pub use self::astar::astar;
pub use self::bellman_ford::bellman_ford;
pub use self::bfs::{bfs, Bfs};
pub use self::csr::Graph;
pub use self::dijkstra::{dijkstra, shortest_route};
pub use self::dijkstra_by::{dijkstra_by, DijkstraBy, Moves};
pub use self::distance::Distance;
pub use self::float::Float;
pub use self::floyd_warshall::{floyd_warshall, AllPairs};
pub use self::grid::{Grid, GridBfs, GridDistances};
pub use self::paths::Paths;

#[cold]
fn too_long() -> ! {
    panic!("distances may overflow: keep (n - 1) * max|weight| <= 2^61")
}

// The braces copy a value only on the way to a panic. Without them it lives in memory all along.
#[inline]
fn check_vertex(vertex: usize, n: usize) {
    assert!(vertex < n, "vertex {} is outside 0..{}", { vertex }, { n });
}

#[inline]
fn check_edge(from: usize, to: usize, n: usize) {
    assert!(from < n && to < n, "edge {} -> {} has an end outside 0..{}", { from }, { to }, { n });
}
