//! Each library's way from a list of edges to a graph's structure. All give one number to agree on.

use crate::rivals::{library, Library};
use crate::workloads::{self, Workload};
use beeline::graph::Graph;
use fastrand::Rng;
use petgraph::algo::{self, articulation_points::articulation_points};
use petgraph::data::Element;
use petgraph::{Directed, EdgeType, Undirected};
use std::collections::HashSet;

type Peer<Kind> = petgraph::Graph<(), i32, Kind>;
type Row = (&'static str, fn() -> Workload, fn(&Workload) -> Vec<Library>);

const N: usize = 200_000;

/// Most of it is one component, and much of it hangs by bridges.
fn sparse() -> Workload {
    let mut rng = Rng::with_seed(10);
    let mut work = workloads::random(N, 3 * N / 2, |rng| rng.i64(1..=1_000_000_000));
    // petgraph's `bridges` is for simple graphs only.
    let mut known = HashSet::new();
    work.edges.retain(|&(a, b, _)| rng.u8(..20) > 0 && known.insert((a.min(b), a.max(b))));
    work
}

fn acyclic() -> Workload {
    workloads::chain(N).shuffled()
}

fn tree() -> Workload {
    workloads::random(N, N - 1, |_| 1)
}

pub const ROWS: &[Row] = &[
    ("bfs", sparse, bfs),
    ("components", sparse, components),
    ("strong_components", sparse, strong_components),
    ("spanning_forest", sparse, spanning_forest),
    ("bridges", sparse, bridges),
    ("cut_vertices", sparse, cut_vertices),
    ("topological_order", acyclic, topological_order),
    ("find_cycle", acyclic, find_cycle),
    ("two_colouring", tree, two_colouring),
];

impl Workload {
    fn ours<'a>(&'a self, both_ways: bool, query: impl Fn(&Graph) -> usize + 'a) -> Library<'a> {
        let build = if both_ways { Graph::undirected } else { Graph::directed };
        let build = move || build(self.n, self.edges.iter().copied());
        library(("Beeline", "method"), build, query, |count| count as u64)
    }

    /// Its `Csr` cannot hold parallel edges, and lacks what most of these functions ask for.
    fn petgraph<'a, Kind: EdgeType + 'a>(
        &'a self,
        function: &'static str,
        query: impl Fn(&Peer<Kind>) -> usize + 'a,
    ) -> Library<'a> {
        let build = || {
            let mut graph = Peer::with_capacity(self.n, self.edges.len());
            (0..self.n).for_each(|_| _ = graph.add_node(()));
            graph.extend_with_edges(
                self.edges.iter().map(|&(a, b, w)| (a as u32, b as u32, w as i32)),
            );
            graph
        };
        library(("petgraph", function), build, query, |count| count as u64)
    }

    fn atcoder<'a>(
        &'a self,
        function: &'static str,
        query: impl Fn() -> usize + 'a,
    ) -> Library<'a> {
        library(("ac-library-rs", function), || (), move |()| query(), |count| count as u64)
    }
}

fn bfs(work: &Workload) -> Vec<Library<'_>> {
    let reached = |graph: &Graph| {
        let paths = graph.bfs([0]);
        (0..work.n).filter(|&to| paths.reached(to)).count()
    };
    let peer = |graph: &Peer<Undirected>| {
        let mut search = petgraph::visit::Bfs::new(graph, 0.into());
        std::iter::from_fn(|| search.next(graph)).count()
    };
    vec![work.ours(true, reached), work.petgraph("Bfs", peer)]
}

fn components(work: &Workload) -> Vec<Library<'_>> {
    let with_dsu = || {
        let mut sets = ac_library::Dsu::new(work.n);
        work.edges.iter().for_each(|&(a, b, _)| _ = sets.merge(a, b));
        (0..work.n).filter(|&vertex| sets.leader(vertex) == vertex).count()
    };
    vec![
        work.ours(true, |graph| graph.components().count()),
        work.petgraph::<Undirected>("connected_components", |graph| {
            algo::connected_components(graph)
        }),
        work.atcoder("Dsu", with_dsu),
    ]
}

fn strong_components(work: &Workload) -> Vec<Library<'_>> {
    let with_scc_graph = || {
        let mut graph = ac_library::SccGraph::new(work.n);
        work.edges.iter().for_each(|&(a, b, _)| graph.add_edge(a, b));
        graph.scc().len()
    };
    let listed = |graph: &Graph| {
        let parts = graph.strong_components();
        (0..parts.count()).filter(|&part| parts.members(part).len() > 0).count()
    };
    let tarjan = |graph: &Peer<Directed>| {
        let mut count = 0;
        algo::TarjanScc::new().run(graph, |_| count += 1);
        count
    };
    vec![
        work.ours(false, listed),
        work.petgraph("TarjanScc", tarjan),
        work.atcoder("SccGraph", with_scc_graph),
    ]
}

fn spanning_forest(work: &Workload) -> Vec<Library<'_>> {
    let with_dsu = || {
        let narrow = work.edges.iter().map(|&(a, b, weight)| (a as u32, b as u32, weight as u32));
        let (mut edges, mut sets) = (Vec::from_iter(narrow), ac_library::Dsu::new(work.n));
        edges.sort_unstable_by_key(|edge| edge.2);
        let mut sum = 0;
        for (a, b, weight) in edges {
            if !sets.same(a as usize, b as usize) {
                sets.merge(a as usize, b as usize);
                sum += weight as usize;
            }
        }
        sum
    };
    let weight = |element| match element {
        Element::Edge { weight, .. } => weight as usize,
        Element::Node { .. } => 0,
    };
    vec![
        work.ours(true, |graph| {
            graph.spanning_forest().iter().map(|&id| graph.edge(id).2 as usize).sum()
        }),
        work.petgraph::<Undirected>("min_spanning_tree", move |graph| {
            algo::min_spanning_tree(graph).map(weight).sum()
        }),
        work.atcoder("a sort and Dsu", with_dsu),
    ]
}

fn bridges(work: &Workload) -> Vec<Library<'_>> {
    vec![
        work.ours(true, |graph| graph.bridges().len()),
        work.petgraph::<Undirected>("bridges", |graph| algo::bridges(graph).count()),
    ]
}

fn cut_vertices(work: &Workload) -> Vec<Library<'_>> {
    vec![
        work.ours(true, |graph| graph.cut_vertices().len()),
        work.petgraph::<Undirected>("articulation_points", |graph| {
            articulation_points(graph).len()
        }),
    ]
}

/// The chain leaves one order, so the peer's need not be the first in dictionary order.
fn topological_order(work: &Workload) -> Vec<Library<'_>> {
    vec![
        work.ours(false, |graph| graph.topological_order().unwrap()[N / 2]),
        work.petgraph::<Directed>("toposort", |graph| {
            algo::toposort(graph, None).unwrap()[N / 2].index()
        }),
    ]
}

fn find_cycle(work: &Workload) -> Vec<Library<'_>> {
    vec![
        work.ours(false, |graph| graph.find_cycle().is_some().into()),
        work.petgraph::<Directed>("is_cyclic_directed", |graph| {
            algo::is_cyclic_directed(graph).into()
        }),
    ]
}

fn two_colouring(work: &Workload) -> Vec<Library<'_>> {
    let peer = |graph: &Peer<Undirected>| algo::is_bipartite_undirected(graph, 0.into()).into();
    vec![
        work.ours(true, |graph| graph.two_colouring().is_some().into()),
        work.petgraph("is_bipartite_undirected", peer),
    ]
}
