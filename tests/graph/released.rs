//! Code of unusual shape that compiled against a release, and so must go on compiling.

use std::panic::{RefUnwindSafe, UnwindSafe};

#[allow(unused_imports)]
use beeline::prelude::{
    answer, astar, at_end, bellman_ford, bfs, dijkstra, dijkstra_by, finish, floyd_warshall, grid,
    line, lines, permutation, permutation0, read, refuse_input, require, require_sum,
    shortest_route, tree, word, words, AllPairs, Bfs, Bytes, Chars, DijkstraBy, Distance, Float,
    Graph, Grid, GridBfs, GridDistances, Isize1, Moves, Output, Paths, Usize1,
};

#[test]
fn empty_lists_and_bare_numbers_still_infer() {
    assert_eq!(Graph::directed(3, []).vertex_count(), 3);
    assert_eq!(Graph::undirected(2, vec![]).edges(1).count(), 0);
    let grid = Grid::new(1, 2, vec![7; 2]);
    let at = |r, c| grid[r][c];
    assert_eq!(at(0, 1).count_zeros(), 5);
    assert_eq!(grid.steps((0, 0), []).count(), 0);
    assert_eq!(Grid::new(0, 0, Vec::new()).find(Default::default()), None);
    assert_eq!(Grid::new(1, 1, "#".into()).find_all(35).count(), 1);
    assert_eq!(words::<u8>([]).to_string() + &lines(["a", "b"]).to_string(), "a\nb");
}

#[test]
fn types_can_be_spelled_and_extended() {
    trait Walls {
        fn walls(&self) -> usize;
    }
    impl Walls for Grid {
        fn walls(&self) -> usize {
            self.find_all(b'#').count()
        }
    }
    fn from_the_corner(grid: &Grid) -> GridBfs<'_, fn(u8) -> bool> {
        grid.bfs::<fn(u8) -> bool>([(0, 0)], |letter| letter != b'#')
    }
    let make: fn(usize, usize, Vec<u8>) -> Grid = Grid::new;
    let mut grid = make(1, 3, b"..#".to_vec());
    assert_eq!(from_the_corner(&grid).distances().onto((0, 2)), Some(2));
    // The steps do not borrow the grid.
    for (r, c) in grid.neighbours((0, 1)) {
        grid[r][c] = b'#';
    }
    assert_eq!((grid.walls(), Grid::width(&grid)), (2, 3));
}

#[test]
fn results_outlive_their_graph_and_cross_threads() {
    fn shared<T>(value: T) -> T
    where
        T: Send + Sync + Clone + std::fmt::Debug + Unpin + UnwindSafe + RefUnwindSafe + 'static,
    {
        std::thread::spawn(move || value.clone()).join().unwrap()
    }
    let graph = || shared(Graph::directed(2, [(0, 1, 5)]));
    let (pairs, paths) = (shared(floyd_warshall(&graph())), shared(dijkstra(&graph(), 0..1)));
    assert_eq!([pairs.distance(0, 1), paths.distance(1)], [Distance::Finite(5); 2]);
}

/// The names that another library is the likeliest to have too.
#[test]
fn the_prelude_leaves_other_globs_alone() {
    mod other {
        pub struct Dsu;
        pub struct Tree;
        pub struct Cycle;
        pub struct Components;
        pub mod plain {
            pub const MINE: usize = 0;
        }
    }
    use beeline::prelude::*;
    use other::*;
    let (mine, graph) = ((Dsu, Tree, Cycle, Components), Graph::directed(0, []));
    assert_eq!(std::mem::size_of_val(&mine) + graph.vertex_count(), plain::MINE);
}
