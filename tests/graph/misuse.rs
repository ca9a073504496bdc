//! A misuse panics and names its cause.

use beeline::graph::{astar, bellman_ford, bfs, dijkstra, floyd_warshall, Distance, Graph};

fn chain(weight: i64) -> Graph {
    Graph::directed(4, [(0, 1, weight), (1, 2, weight), (2, 3, weight)])
}

macro_rules! panics {
    ($($name:ident: $call:expr => $message:literal,)*) => {$(
        #[test]
        #[should_panic(expected = $message)]
        fn $name() {
            let _ = $call;
        }
    )*};
}

panics! {
    an_edge_out_of_range: Graph::undirected(2, [(0, 2, 1)]) => "edge 0 -> 2",
    a_neighbour_out_of_range: bfs(2, [0], |at| [at + 1]).count() => "edge 1 -> 2",
    a_source_out_of_range: dijkstra(&chain(1), [4]) => "vertex 4",
    a_column_in_the_padding: floyd_warshall(&chain(1)).distance(0, 4) => "vertex 4",
    dijkstra_with_a_negative_edge_out_of_reach: dijkstra(&chain(-1), [3]) => "edge 0 -> 1",
    astar_with_a_negative_edge: astar(0, |_| [(1, -1)], |_| 0, |_| false) => "edge 0 -> 1",
    dijkstra_past_the_bound: dijkstra(&chain(1 << 62), [0]) => "2^61",
    bellman_ford_past_the_bound: bellman_ford(&chain(-1 << 62), [0]) => "2^61",
    floyd_warshall_past_the_bound: floyd_warshall(&chain(1 << 62)) => "2^61",
    astar_past_the_bound: astar(0, |&at| [(at + 1, i64::MAX)], |_| 0, |&at| at == 3) => "2^61",
}

#[test]
fn dijkstra_is_exact_past_the_bound_while_distances_fit() {
    let graph = Graph::directed(3, [(0, 1, i64::MAX - 2), (1, 2, 1), (2, 0, i64::MAX)]);
    assert_eq!(dijkstra(&graph, [0]).distance(2), Distance::Finite(i64::MAX - 1));
}
