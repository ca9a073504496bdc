//! What `Graph` says of its edges, pieces, orders and cycles, against the definitions.

use crate::oracle::Edge;
use crate::seeded::seeded;
use beeline::dsu::Dsu;
use beeline::graph::{plain, Components, Graph};
use proptest::collection::vec;
use proptest::prelude::*;

/// Small and sparse, so that loops, twins and several components are all common.
pub fn multigraphs() -> impl Strategy<Value = (usize, Vec<Edge>)> {
    let weight = prop_oneof![4 => -2..3_i64, 1 => -(1_i64 << 40)..1 << 40];
    (1..10_usize).prop_flat_map(move |n| (Just(n), vec((0..n, 0..n, weight.clone()), 0..=2 * n)))
}

fn mirrored(edges: &[Edge]) -> Vec<Edge> {
    edges.iter().flat_map(|&(a, b, weight)| [(a, b, weight), (b, a, weight)]).collect()
}

fn reaches(n: usize, edges: &[Edge]) -> Vec<Vec<bool>> {
    let mut table: Vec<Vec<bool>> = (0..n).map(|a| (0..n).map(|b| a == b).collect()).collect();
    for row in &mut table {
        edges.iter().cycle().take(n * edges.len()).for_each(|&(a, b, _)| row[b] |= row[a]);
    }
    table
}

/// Each vertex's least companion, directions ignored.
pub fn leaders(n: usize, edges: &[Edge]) -> Vec<usize> {
    reaches(n, &mirrored(edges))
        .iter()
        .map(|row| row.iter().position(|&is_reached| is_reached).unwrap())
        .collect()
}

fn pieces(n: usize, edges: &[Edge]) -> usize {
    leaders(n, edges).into_iter().enumerate().filter(|(vertex, leader)| vertex == leader).count()
}

fn without(edges: &[Edge], gone: impl Fn(usize, Edge) -> bool) -> Vec<Edge> {
    edges.iter().enumerate().filter(|&(id, &edge)| !gone(id, edge)).map(|kept| *kept.1).collect()
}

fn check_members(n: usize, parts: &Components) {
    assert!((0..n).all(|vertex| parts.of(vertex) < parts.count()));
    for part in 0..parts.count() {
        assert!(parts.members(part).len() > 0);
        assert!(parts.members(part).eq((0..n).filter(|&vertex| parts.of(vertex) == part)));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn edges_keep_their_ids((n, mut edges) in multigraphs(), both_ways: bool, in_order: bool) {
        if in_order {
            edges.sort_by_key(|edge| edge.0);
        }
        let graph = if both_ways { Graph::undirected(n, edges.clone()) } else { Graph::directed(n, edges.clone()) };
        prop_assert_eq!(Vec::from_iter((0..graph.edge_count()).map(|id| graph.edge(id))), &edges[..]);
        prop_assert_eq!(Vec::from_iter(graph.edge_list()), &edges[..]);
        let reversed = graph.reversed();
        prop_assert!(reversed.edge_list().eq(edges.iter().map(|&(a, b, weight)| (b, a, weight))));
        for at in 0..n {
            let leaving = edges.iter().zip(0..).filter(|(edge, _)| edge.0 == at || both_ways && edge.1 == at);
            let row: Vec<_> = leaving.map(|(edge, id)| (edge.0 + edge.1 - at, edge.2, id)).collect();
            prop_assert_eq!(Vec::from_iter(graph.edges_with_ids(at)), &row[..]);
            prop_assert!(graph.neighbours(at).rev().eq(row.iter().rev().map(|edge| edge.0)));
            prop_assert_eq!(graph.degree(at), row.len());
            for to in 0..n {
                let expected = row.iter().any(|edge| edge.0 == to);
                prop_assert_eq!((graph.has_edge(at, to), reversed.has_edge(to, at)), (expected, expected));
            }
        }
    }

    #[test]
    fn a_formula_gives_its_edges_row_by_row(cells in vec(any::<Option<i64>>(), 16), n in 0..=4_usize) {
        let expected = (0..n * n).filter_map(|at| Some((at / n, at % n, cells[at]?)));
        let graph = Graph::from_fn(n, |a, b| cells[a * n + b]);
        prop_assert!(graph.vertex_count() == n && graph.edge_list().eq(expected));
    }

    #[test]
    fn components_are_numbered_by_their_least_vertex((n, edges) in multigraphs()) {
        let (parts, leaders) = (Graph::directed(n, edges.clone()).components(), leaders(n, &edges));
        check_members(n, &parts);
        for (vertex, &leader) in leaders.iter().enumerate() {
            prop_assert_eq!(parts.of(vertex), (0..leader).filter(|&vertex| leaders[vertex] == vertex).count());
        }
    }

    #[test]
    fn strong_components_reach_each_other_and_come_in_order((n, edges) in multigraphs()) {
        let (parts, table) = (Graph::directed(n, edges.clone()).strong_components(), reaches(n, &edges));
        check_members(n, &parts);
        prop_assert!(edges.iter().all(|&(a, b, _)| parts.of(a) <= parts.of(b)));
        for (a, b) in (0..n * n).map(|at| (at / n, at % n)) {
            prop_assert_eq!(parts.of(a) == parts.of(b), table[a][b] && table[b][a]);
        }
        prop_assert_eq!(Graph::undirected(n, edges.clone()).strong_components().count(), pieces(n, &edges));
    }

    #[test]
    fn the_colouring_is_the_first_of_all_that_work((n, edges) in multigraphs()) {
        let all = (0..1 << n).map(|bits| Vec::from_iter((0..n).rev().map(|at| bits >> at & 1 == 1)));
        let expected = { all }.find(|colours| edges.iter().all(|&(a, b, _)| colours[a] != colours[b]));
        prop_assert_eq!(&Graph::undirected(n, edges.clone()).two_colouring(), &expected);
        prop_assert_eq!(Graph::directed(n, edges).two_colouring(), expected);
    }

    #[test]
    fn the_order_always_takes_the_least_free_vertex((n, edges) in multigraphs(), ranks in vec(0..9, 9), acyclic: bool) {
        let edges = without(&edges, |_, (a, b, _)| acyclic && ranks[a] >= ranks[b]);
        let mut order = Vec::new();
        let is_free = |order: &[usize], vertex| !order.contains(&vertex) && edges.iter().all(|edge| edge.1 != vertex || order.contains(&edge.0));
        while let Some(next) = (0..n).find(|&vertex| is_free(&order, vertex)) {
            order.push(next);
        }
        prop_assert_eq!(Graph::directed(n, edges).topological_order(), (order.len() == n).then_some(order));
    }

    #[test]
    fn a_cycle_is_found_exactly_when_there_is_one((n, edges) in multigraphs(), both_ways: bool, loops: bool) {
        let edges = without(&edges, |_, (a, b, _)| !loops && a == b);
        let (found, expected) = if both_ways {
            (Graph::undirected(n, edges.clone()).find_cycle(), edges.len() + pieces(n, &edges) > n)
        } else {
            let table = reaches(n, &edges);
            (Graph::directed(n, edges.clone()).find_cycle(), edges.iter().any(|&(a, b, _)| table[b][a]))
        };
        prop_assert_eq!(found.is_some(), expected);
        if let Some(cycle) = found {
            let length = cycle.vertices.len();
            prop_assert!(length > 0 && cycle.edges.len() == length);
            for at in 0..length {
                let (step, (a, b, _)) = ((cycle.vertices[at], cycle.vertices[(at + 1) % length]), edges[cycle.edges[at]]);
                prop_assert!(step == (a, b) || both_ways && step == (b, a));
                prop_assert!(!cycle.vertices[..at].contains(&step.0) && !cycle.edges[..at].contains(&cycle.edges[at]));
            }
        }
    }

    #[test]
    fn an_edge_spans_unless_earlier_ones_join_its_ends((n, edges) in multigraphs()) {
        let is_needed = |&id: &usize| {
            let leaders = leaders(n, &without(&edges, |other, edge| (edge.2, other) >= (edges[id].2, id)));
            leaders[edges[id].0] != leaders[edges[id].1]
        };
        let mut expected: Vec<_> = (0..edges.len()).filter(is_needed).collect();
        expected.sort_by_key(|&id| edges[id].2);
        prop_assert_eq!(&plain::kruskal(n, &edges), &expected);
        prop_assert_eq!(Graph::undirected(n, edges).spanning_forest(), expected);
    }

    #[test]
    fn bridges_and_cut_vertices_add_a_piece((n, edges) in multigraphs()) {
        let (graph, before) = (Graph::undirected(n, edges.clone()), pieces(n, &edges));
        let bridges = (0..edges.len()).filter(|&id| pieces(n, &without(&edges, |other, _| other == id)) > before);
        prop_assert_eq!(graph.bridges(), Vec::from_iter(bridges));
        let cuts = (0..n).filter(|&vertex| pieces(n, &without(&edges, |_, (a, b, _)| a == vertex || b == vertex)) - 1 > before);
        prop_assert_eq!(graph.cut_vertices(), Vec::from_iter(cuts));
    }

    #[test]
    fn sets_follow_their_unions((n, edges) in multigraphs()) {
        let mut sets = Dsu::new(n);
        for (done, &(a, b, _)) in edges.iter().enumerate() {
            let before = leaders(n, &edges[..done]);
            prop_assert_eq!(sets.same(a, b), before[a] == before[b]);
            prop_assert_eq!(sets.unite(a, b), before[a] != before[b]);
        }
        let leaders = leaders(n, &edges);
        let groups = (0..n).map(|leader| Vec::from_iter((0..n).filter(|&vertex| leaders[vertex] == leader)));
        let groups: Vec<_> = groups.filter(|group| !group.is_empty()).collect();
        prop_assert_eq!((sets.count(), &sets.groups()), (groups.len(), &groups));
        for group in groups {
            let leader = sets.leader(group[0]);
            prop_assert!(group.contains(&leader));
            prop_assert!(group.iter().all(|&vertex| (sets.leader(vertex), sets.size(vertex)) == (leader, group.len())));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Enough edges for the radix sort, with weights on both sides of each of its digits.
    #[test]
    fn large_spanning_forests_are_kruskals(n in 2..3000_usize, bits in 0..35, lowest in prop_oneof![Just(0), -9..9_i64], seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let edges = Vec::from_iter((0..2100).map(|_| (rng.usize(..n), rng.usize(..n), lowest + rng.i64(0..1_i64 << bits))));
        prop_assert_eq!(Graph::undirected(n, edges.clone()).spanning_forest(), plain::kruskal(n, &edges));
    }
}
