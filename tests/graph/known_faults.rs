//! Faults that well-known libraries have shipped, and those that our own tuning invites.

use crate::oracle::{check_all_pairs, check_from, Edge};
use beeline::graph::Distance::{self, Finite, NegativeInfinity, Unreachable};
use beeline::graph::{astar, bellman_ford, bfs, dijkstra, floyd_warshall, shortest_route, Graph};

/// Every algorithm that allows the weights must give `expected` from vertex 0.
#[track_caller]
fn from_zero(edges: &[Edge], expected: &[Distance]) {
    assert_eq!(check_from(expected.len(), edges, &[0]), expected);
    check_all_pairs(expected.len(), edges);
}

#[test]
fn the_lighter_of_parallel_edges_wins_in_either_order() {
    from_zero(&[(0, 1, 1), (0, 1, 2)], &[Finite(0), Finite(1)]);
    from_zero(&[(0, 1, 2), (0, 1, 1)], &[Finite(0), Finite(1)]);
}

#[test]
fn an_undirected_edge_goes_both_ways() {
    let graph = Graph::undirected(2, [(0, 1, 1)]);
    for (from, to) in [(0, 1), (1, 0)] {
        assert_eq!(floyd_warshall(&graph).distance(from, to), Finite(1));
        assert_eq!(dijkstra(&graph, [from]).distance(to), Finite(1));
        assert_eq!(bellman_ford(&graph, [from]).distance(to), Finite(1));
    }
}

#[test]
fn a_zero_weight_is_an_edge() {
    from_zero(&[(0, 1, 0)], &[Finite(0), Finite(0)]);
}

#[test]
fn a_loop_matters_only_by_its_sign() {
    for weight in [5, 1 << 32, i64::MAX] {
        from_zero(&[(0, 0, weight)], &[Finite(0)]);
    }
    for weight in [-1, -1 << 32, i64::MIN] {
        from_zero(&[(0, 0, weight), (0, 0, weight)], &[NegativeInfinity]);
    }
}

#[test]
fn infinity_minus_five_is_still_unreachable() {
    from_zero(&[(1, 2, -5)], &[Finite(0), Unreachable, Unreachable]);
}

#[test]
fn a_cycle_counts_only_if_a_source_reaches_it() {
    from_zero(&[(1, 1, -1)], &[Finite(0), Unreachable]);
    assert_eq!(
        bellman_ford(&Graph::directed(2, [(1, 1, -1)]), 0..2).negative_cycle(),
        Some(vec![1])
    );
}

#[test]
fn a_zero_cycle_is_not_negative_and_routes_end() {
    from_zero(&[(0, 1, 1), (1, 0, -1)], &[Finite(0), Finite(1)]);
}

#[test]
fn the_cycle_returned_is_the_negative_one() {
    let graph = Graph::directed(3, [(0, 1, 1), (1, 2, -1), (2, 1, 0), (1, 0, 0)]);
    let cycle = bellman_ford(&graph, [0]).negative_cycle().unwrap();
    assert!(cycle == [1, 2] || cycle == [2, 1]);
}

#[test]
fn a_later_better_route_replaces_the_first() {
    let graph = Graph::undirected(4, [(0, 1, 10), (1, 2, 10), (0, 3, 11), (3, 2, 1)]);
    for paths in [dijkstra(&graph, [0]), bellman_ford(&graph, [0])] {
        assert_eq!((paths.distance(2), paths.route(2)), (Finite(12), Some(vec![0, 3, 2])));
    }
}

#[test]
fn a_goal_is_not_finished_by_a_neighbour_that_left_the_heap_early() {
    // Vertices 1 to 3 share a bucket, from which they leave in one of these orders or the other.
    let mut edges = [(0, 1, 257), (0, 2, 400), (0, 3, 500), (1, 2, 1), (2, 3, 1), (3, 4, 1)];
    for _ in 0..2 {
        let graph = Graph::directed(5, edges);
        assert_eq!(shortest_route(&graph, 0, 3), Some((259, vec![0, 1, 2, 3])));
        assert_eq!(shortest_route(&graph, 0, 4), Some((260, vec![0, 1, 2, 3, 4])));
        edges.reverse();
    }
}

#[test]
fn astar_takes_a_state_again_under_an_inconsistent_estimate() {
    let graph = Graph::directed(4, [(0, 1, 3), (1, 2, 3), (2, 3, 3), (0, 2, 8), (0, 3, 10)]);
    let found = astar(0, |&at| graph.edges(at), |&at| [9, 6, 0, 0][at], |&at| at == 3);
    assert_eq!(found, Some((9, vec![0, 1, 2, 3])));
}

#[test]
fn a_complete_graph_of_negative_edges_does_not_overflow() {
    for (n, weight) in [(26, -1), (40, -(1 << 61) / 39)] {
        let edges: Vec<Edge> = (0..n * n).map(|at| (at / n, at % n, weight)).collect();
        from_zero(&edges, &vec![NegativeInfinity; n]);
    }
}

#[test]
fn chains_are_exact_on_both_sides_of_each_cell_width() {
    for (bits, n) in [13, 14, 15, 16, 29, 30, 31, 32, 61]
        .into_iter()
        .flat_map(|bits| [2, 3, 5, 18].map(|n| (bits, n)))
    {
        let steps = n as i64 - 1;
        for weight in (-2..=i64::from(bits < 61)).map(|nudge| (1 << bits) / steps + nudge) {
            for weight in [weight, -weight] {
                let mut edges: Vec<Edge> = (1..n).map(|to| (to - 1, to, weight)).collect();
                let expected: Vec<_> = (0..=steps).map(|count| Finite(count * weight)).collect();
                from_zero(&edges, &expected);
                edges.push((n - 1, 0, -weight));
                check_all_pairs(n, &edges);
                edges[0] = (0, 0, -weight);
                check_all_pairs(n, &edges);
            }
        }
    }
}

#[test]
fn empty_graphs_and_no_sources_are_fine() {
    assert!(!floyd_warshall(&Graph::directed(0, [])).has_negative_cycle());
    assert_eq!(check_from(0, &[], &[]), []);
    assert_eq!(check_from(2, &[(0, 1, 1)], &[]), [Unreachable; 2]);
}

#[test]
fn bfs_asks_for_no_more_than_it_must() {
    let mut asked = Vec::new();
    let onward = |at| {
        asked.push(at);
        [at + 1]
    };
    assert_eq!(bfs(1000, [5], onward).find(|&(at, _)| at == 7), Some((7, 2)));
    assert_eq!(asked, [5, 6]);
}
