//! One [`Graph`] and its algorithms, one a file. [`plain`] has them as a textbook gives them.
//!
//! | Question | Call |
//! |---|---|
//! | How far, and which way? | [`Graph::bfs`], [`dijkstra`], [`shortest_route`], [`bellman_ford`], [`floyd_warshall`] |
//! | The same with no graph built | [`bfs`], [`bfs_by`], [`dijkstra_by`], [`astar`], [`Grid::bfs`], [`Grid::dijkstra`] |
//! | What hangs together? | [`Graph::components`], [`Graph::strong_components`], [`Graph::spanning_forest`] |
//! | What would cut it? | [`Graph::bridges`], [`Graph::cut_vertices`] |
//! | Is there an order, a cycle, or two sides? | [`Graph::topological_order`], [`Graph::find_cycle`], [`Graph::two_colouring`] |
//! | What is above and below? | [`Graph::rooted_at`] and [`Graph::rooted_forest`], which give a [`Tree`] |
//!
//! Vertices are `0..n` and weights are `i64`. Parallel edges, self-loops and zero weights are
//! ordinary input. Nothing recurses.
//!
//! No answer is a wrapped number. Results are exact whenever `(n - 1) * max|weight| <= 2^61`;
//! beyond that bound they are exact or the call panics and names it.

mod astar;
mod bellman_ford;
mod bfs;
mod bfs_by;
mod dijkstra;
mod dijkstra_by;
mod distance;
mod edges;
mod float;
mod floyd_warshall;
mod grid;
mod paths;
pub mod plain;
mod rows;
mod structure;
mod tree;
mod tuned;

pub use self::astar::astar;
pub use self::bellman_ford::bellman_ford;
pub use self::bfs::{bfs, Bfs};
pub use self::bfs_by::{bfs_by, BfsBy, Hops};
pub use self::dijkstra::{dijkstra, shortest_route};
pub use self::dijkstra_by::{dijkstra_by, DijkstraBy, Moves};
pub use self::distance::Distance;
pub use self::edges::{unweighted, Graph};
pub use self::float::Float;
pub use self::floyd_warshall::{floyd_warshall, AllPairs};
pub use self::grid::{Grid, GridBfs, GridCosts, GridDistances};
pub use self::paths::Paths;
pub use self::structure::{Components, Cycle};
pub use self::tree::Tree;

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
