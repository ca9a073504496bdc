//! All that a solution needs, under one `use beeline::prelude::*`.
//!
//! Any name here could clash with one under another `use x::*`, so new algorithms are
//! methods, and it has neither proconio's `input!` nor [`Dsu`](crate::dsu::Dsu).

pub use crate::graph::{astar, bellman_ford, bfs, bfs_by, dijkstra, dijkstra_by, floyd_warshall};
pub use crate::graph::{shortest_route, unweighted, Distance, Float, Graph, Grid, Paths, Tree};
pub use crate::graph::{AllPairs, Bfs, DijkstraBy, GridBfs, GridDistances, Moves};
pub use crate::input::{at_end, finish, refuse_input, require, require_sum};
pub use crate::input::{directed, functional_graph, parent_graph, tree_graph, undirected};
pub use crate::input::{grid, line, number_grid, one_of, permutation, permutation0, tree, word};
pub use crate::output::{answer, lines, pair_lines, text, words, words1, yes_no, Output};
pub use crate::{read, require};
pub use proconio::marker::{Bytes, Chars, Isize1, Usize1};
