//! A misuse panics and names its cause.

use beeline::dsu::Dsu;
use beeline::graph::{astar, bellman_ford, bfs, dijkstra, floyd_warshall, Distance, Graph};
use beeline::graph::{dijkstra_by, shortest_route, Float, Grid};

fn chain(weight: i64) -> Graph {
    Graph::directed(4, [(0, 1, weight), (1, 2, weight), (2, 3, weight)])
}

fn apart() -> Graph {
    Graph::undirected(4, [(0, 1, -1), (2, 3, i64::MAX), (2, 2, 0)])
}

fn square() -> Grid {
    Grid::new(2, 2, b"....".to_vec())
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
    a_cost_that_goes_down: dijkstra_by(9, [(3, 5)], |_, _, go| go.to(4, 4)).count() => "move 3 -> 4",
    a_move_out_of_range: dijkstra_by(4, [(3, 5)], |_, _, go| go.to(4, 6)).count() => "edge 3 -> 4",
    a_cost_that_is_no_number: Float(f64::NAN) < Float(0.0) => "NaN",
    a_goal_out_of_range: shortest_route(&chain(1), 0, 4) => "vertex 4",
    a_grid_of_the_wrong_size: Grid::new(2, 3, vec![0; 5]) => "height * width",
    a_column_that_would_wrap: square().vertex((0, 2)) => "cell (0, 2)",
    a_source_outside_the_grid: square().bfs([(0, 2)], |_| true) => "cell (0, 2)",
    a_distance_outside_the_grid: square().bfs([], |_| true).distances().get((0, 2)) => "cell (0, 2)",
    a_letter_outside_the_grid: square().at((0, 2)) => "cell (0, 2)",
    a_letter_that_is_no_direction: square().directions((0, 0), "UX").count() => "use UDLR",
    a_negative_toll: square().dijkstra([(0, 0)], |a, b| Some(if a < b { 1 } else { -1 })) => "negative cost -1",
    a_toll_past_the_bound: square().dijkstra([(0, 0)], |_, _| Some(i64::MAX)) => "2^61",
    an_id_out_of_range: chain(1).edge(3) => "edge 3 is outside 0..3",
    the_degree_of_no_vertex: chain(1).degree(4) => "vertex 4",
    an_edge_to_no_vertex: chain(1).has_edge(0, 4) => "vertex 4",
    a_component_out_of_range: chain(1).components().members(1) => "component 1",
    an_element_out_of_range: Dsu::new(2).unite(0, 2) => "element 2",
    bridges_of_a_directed_graph: chain(1).bridges() => "use Graph::undirected",
    cut_vertices_of_a_directed_graph: chain(1).cut_vertices() => "use Graph::undirected",
    a_directed_tree: chain(1).rooted_at(0) => "use Graph::undirected",
    a_directed_forest: chain(1).rooted_forest() => "use Graph::undirected",
    the_order_of_an_undirected_graph: apart().topological_order() => "use Graph::directed",
    rooting_what_is_no_tree: apart().rooted_at(0) => "use rooted_forest",
    a_root_out_of_range: apart().rooted_at(4) => "vertex 4",
    an_ancestor_of_two_trees: apart().rooted_forest().lca(1, 3) => "no route joins 1 and 3",
    a_route_between_two_roots: apart().rooted_forest().route(2, 0) => "no route joins 2 and 0",
    a_diameter_with_a_negative_edge: apart().rooted_forest().diameter() => "0 or more",
    the_paths_of_another_graph: Graph::directed(1, []).parent_edges(&chain(1).bfs([0])) => "same graph",
    a_stand_in_for_minus_infinity: Distance::NegativeInfinity.unwrap_or(-1) => "-INF",
    a_tree_past_the_bound: Graph::undirected(4, chain(1 << 62).edge_list()).rooted_at(1).distance(0, 3) => "2^61",
    dijkstra_past_the_bound: dijkstra(&chain(1 << 62), [0]) => "2^61",
    a_goal_past_the_bound: shortest_route(&chain(1 << 62), 0, 3) => "2^61",
    bellman_ford_past_the_bound: bellman_ford(&chain(-1 << 62), [0]) => "2^61",
    floyd_warshall_past_the_bound: floyd_warshall(&chain(1 << 62)) => "2^61",
    astar_past_the_bound: astar(0, |&at| [(at + 1, i64::MAX)], |_| 0, |&at| at == 3) => "2^61",
}

#[test]
fn dijkstra_is_exact_past_the_bound_while_distances_fit() {
    let graph = Graph::directed(3, [(0, 1, i64::MAX - 2), (1, 2, 1), (2, 0, i64::MAX)]);
    assert_eq!(dijkstra(&graph, [0]).distance(2), Distance::Finite(i64::MAX - 1));
}

#[test]
fn an_offer_that_overflows_is_no_fault_if_a_better_one_comes() {
    let graph = Graph::directed(3, [(0, 1, 1), (1, 2, i64::MAX), (1, 2, 5)]);
    assert_eq!(dijkstra(&graph, [0]).distance(2), Distance::Finite(6));
}

#[test]
fn a_goal_is_found_though_other_distances_overflow() {
    let graph = Graph::directed(4, [(0, 1, 1), (1, 2, i64::MAX), (1, 3, 77)]);
    assert_eq!(shortest_route(&graph, 0, 3), Some((78, vec![0, 1, 3])));
}
