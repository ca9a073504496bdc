//! Nothing recurses: a path of a million vertices fits a small stack.

use beeline::dsu::Dsu;
use beeline::prelude::*;

const N: usize = 1_000_000;

fn on_a_small_stack(work: fn()) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
}

fn path() -> impl Iterator<Item = (usize, usize, i64)> {
    unweighted((1..N).map(|to| (to - 1, to)))
}

#[test]
fn a_directed_path_and_ring() {
    on_a_small_stack(|| {
        let path = Graph::directed(N, path());
        assert_eq!((path.strong_components().count(), path.find_cycle()), (N, None));
        assert!(path.topological_order().unwrap().into_iter().eq(0..N));
        let ring = Graph::directed(N, path.edge_list().chain([(N - 1, 0, 1)]));
        assert_eq!(ring.strong_components().members(0).len(), N);
        assert_eq!(ring.find_cycle().unwrap().edges.len(), N);
        assert!(ring.reversed().bfs([N - 1]).order().into_iter().eq((0..N).rev()));
    });
}

#[test]
fn an_undirected_path() {
    on_a_small_stack(|| {
        let path = Graph::undirected(N, path());
        assert_eq!((path.bridges().len(), path.cut_vertices().len()), (N - 1, N - 2));
        assert_eq!((path.components().count(), path.spanning_forest().len()), (1, N - 1));
        assert!(path.two_colouring().unwrap()[N - 1]);
        let mut sets = Dsu::new(N);
        assert!(path.edge_list().all(|(a, b, _)| sets.unite(b, a)) && sets.size(0) == N);
    });
}

#[test]
fn a_path_as_a_tree() {
    on_a_small_stack(|| {
        let tree = Graph::undirected(N, path()).rooted_at(N - 1);
        let (a, b) = tree.diameter();
        assert_eq!((tree.distance(a, b), tree.route(a, b).len()), (N as i64 - 1, N));
        assert_eq!((tree.lca(0, 7), tree.ancestor(0, N - 2)), (7, Some(N - 2)));
    });
}
