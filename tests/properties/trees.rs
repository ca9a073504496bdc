//! `Tree` against a recursive search, and against climbing one parent at a time.

use crate::oracle::Edge;
use crate::seeded::seeded;
use crate::structure::{leaders, multigraphs};
use beeline::graph::{Graph, Tree};
use fastrand::Rng;
use proptest::prelude::*;
use std::iter::successors;

/// The preorder, and each vertex's parent with the id of the edge to it.
struct Model {
    order: Vec<usize>,
    above: Vec<Option<(usize, usize)>>,
}

impl Model {
    fn new(n: usize, edges: &[Edge], roots: impl IntoIterator<Item = usize>) -> Model {
        let mut model = Model { order: Vec::new(), above: vec![None; n] };
        roots.into_iter().for_each(|root| model.visit(edges, root, None));
        model
    }

    fn visit(&mut self, edges: &[Edge], at: usize, above: Option<(usize, usize)>) {
        if !self.order.contains(&at) {
            self.order.push(at);
            self.above[at] = above;
            for (id, edge) in
                edges.iter().enumerate().filter(|(_, edge)| edge.0 == at || edge.1 == at)
            {
                self.visit(edges, edge.0 + edge.1 - at, Some((at, id)));
            }
        }
    }

    fn climb(&self, from: usize) -> Vec<usize> {
        successors(Some(from), |&at| self.above[at].map(|link| link.0)).collect()
    }

    /// The lowest common ancestor, the route and its length, unless they are in different trees.
    fn between(&self, edges: &[Edge], a: usize, b: usize) -> Option<(usize, Vec<usize>, i64)> {
        let (mut up, mut down, mut top) = (self.climb(a), self.climb(b), None);
        while !up.is_empty() && up.last() == down.last() {
            top = up.pop().and(down.pop());
        }
        let top = top?;
        let length = up.iter().chain(&down).map(|&at| edges[self.above[at].unwrap().1].2).sum();
        down.reverse();
        Some((top, [up, vec![top], down].concat(), length))
    }

    fn check(&self, tree: &Tree, edges: &[Edge], pairs: impl Iterator<Item = (usize, usize)>) {
        assert_eq!(Vec::from_iter(tree.order()), self.order);
        let climbs = Vec::from_iter((0..self.above.len()).map(|at| self.climb(at)));
        for (at, climb) in climbs.iter().enumerate() {
            assert_eq!((tree.parent(at), tree.parent_edge(at)), self.above[at].unzip());
            assert_eq!(tree.depth(at), climb.len() - 1);
            for steps in (0..=climb.len()).chain([usize::MAX]) {
                assert_eq!(tree.ancestor(at, steps), climb.get(steps).copied());
            }
            let below = self.order.iter().copied().filter(|&vertex| climbs[vertex].contains(&at));
            let below = Vec::from_iter(below);
            assert_eq!((&self.order[tree.subtree(at)], tree.size(at)), (&below[..], below.len()));
            let down = below.iter().filter_map(|&child| {
                self.above[child]
                    .filter(|link| link.0 == at)
                    .map(|(_, id)| (child, edges[id].2, id))
            });
            assert!(tree.children(at).rev().eq(down.clone().rev().map(|edge| edge.0)));
            assert_eq!(tree.children(at).len(), down.clone().count());
            assert!(tree.child_edges(at).eq(down));
        }
        for (a, b) in pairs {
            if let Some(expected) = self.between(edges, a, b) {
                assert_eq!((tree.lca(a, b), tree.route(a, b), tree.distance(a, b)), expected);
            }
        }
    }
}

fn all_pairs(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n * n).map(move |at| (at / n, at % n))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_forest_is_the_one_that_recursion_finds((n, edges) in multigraphs()) {
        let forest = Graph::undirected(n, edges.clone()).rooted_forest();
        Model::new(n, &edges, 0..n).check(&forest, &edges, all_pairs(n));
    }

    #[test]
    fn the_diameter_is_the_longest_route((n, edges) in multigraphs()) {
        let edges: Vec<Edge> = edges.iter().map(|&(a, b, weight)| (a, b, weight.abs())).collect();
        let model = Model::new(n, &edges, 0..n);
        let length = |(a, b)| model.between(&edges, a, b).map(|found| found.2);
        let ends = Graph::undirected(n, edges.clone()).rooted_forest().diameter();
        prop_assert_eq!(length(ends), all_pairs(n).filter_map(length).max());
    }

    #[test]
    fn only_a_tree_can_be_rooted((n, mut edges) in multigraphs(), root in 0..9_usize, spare in 0..2_usize) {
        edges.truncate(n - 1 + spare);
        let is_tree = edges.len() == n - 1 && leaders(n, &edges) == vec![0; n];
        let graph = Graph::undirected(n, edges);
        let refusal = std::panic::catch_unwind(|| graph.rooted_at(root % n)).err();
        prop_assert_eq!(refusal.is_none(), is_tree);
        prop_assert!(refusal.map_or(true, |panic| panic.downcast_ref::<&str>().unwrap().contains("use rooted_forest")));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The larger trees span many blocks of the table behind `lca`. A short reach makes them deep.
    #[test]
    fn a_tree_hangs_from_any_root(n in prop_oneof![1..9_usize, 30..300_usize], reach in prop_oneof![1..4_usize, Just(300)], seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let mut names = Vec::from_iter(0..n);
        rng.shuffle(&mut names);
        let mut edges = Vec::from_iter((1..n).map(|at| {
            let mut ends = [names[at], names[rng.usize(at.saturating_sub(reach)..at)]];
            rng.shuffle(&mut ends);
            (ends[0], ends[1], rng.i64(-(1 << 40)..1 << 40))
        }));
        rng.shuffle(&mut edges);
        let root = rng.usize(..n);
        let pairs = (0..300).map(|_| (rng.usize(..n), rng.usize(..n)));
        Model::new(n, &edges, [root]).check(&Graph::undirected(n, edges.clone()).rooted_at(root), &edges, pairs);
    }
}
