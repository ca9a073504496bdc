//! Inputs in the shapes of Library Checker's large cases.

use crate::inputs::{lines, work, Work};
use fastrand::Rng;

const N: usize = 500_000;

/// `edges` under shuffled names, in shuffled order, each with a weight up to `heaviest` if given.
fn graph(n: usize, mut edges: Vec<(usize, usize)>, heaviest: Option<u32>) -> String {
    let (mut rng, mut names) = (Rng::with_seed(2), Vec::from_iter(0..n));
    rng.shuffle(&mut names);
    rng.shuffle(&mut edges);
    lines(format!("{n} {}", edges.len()), edges.len(), |rng, at| {
        let weight = heaviest.map_or(String::new(), |most| format!(" {}", rng.u32(..=most)));
        format!("{} {}{weight}", names[edges[at].0], names[edges[at].1])
    })
}

fn random_edges(n: usize, is_connected: bool) -> Vec<(usize, usize)> {
    let mut rng = Rng::with_seed(3);
    let edge = |at| match at + 1 {
        child if is_connected && child < n => (rng.usize(..child), child),
        _ => (rng.usize(..n), rng.usize(..n)),
    };
    (0..N).map(edge).collect()
}

fn tree_with_queries(parent: fn(&mut Rng, usize) -> usize) -> String {
    let mut rng = Rng::with_seed(4);
    let parents = Vec::from_iter((1..N).map(|child| parent(&mut rng, child).to_string()));
    lines(format!("{N} {N}\n{}", parents.join(" ")), N, |rng, _| {
        let (u, v) = (rng.usize(..N), rng.usize(..N));
        format!("{} {}", u.min(v), u.max(v))
    })
}

pub fn all() -> Vec<Work> {
    const MST: &str = "minimum_spanning_tree";
    const BILLION: Option<u32> = Some(1_000_000_000);
    let complete = || (0..1000).flat_map(|b| (0..b).map(move |a| (a, b))).collect();
    vec![
        work("scc", "random, N=500k", || graph(N, random_edges(N, false), None)),
        work("scc", "random, N=250k", || graph(N / 2, random_edges(N / 2, false), None)),
        work("scc", "random, N=10k", || graph(10_000, random_edges(10_000, false), None)),
        work("scc", "one long cycle", || {
            graph(N, (0..N).map(|a| (a, (a + 1) % N)).collect(), None)
        }),
        work(MST, "random, N=500k", || graph(N, random_edges(N, true), BILLION)),
        work(MST, "star", || graph(N, (1..N).map(|leaf| (0, leaf)).collect(), BILLION)),
        work(MST, "complete, N=1000", move || graph(1000, complete(), BILLION)),
        work(MST, "weights 0 and 1", || graph(N, random_edges(N, true), Some(1))),
        work("lca", "random", || tree_with_queries(|rng, child| rng.usize(..child))),
        work("lca", "line", || tree_with_queries(|_, child| child - 1)),
        work("lca", "almost a line", || {
            tree_with_queries(|rng, child| rng.usize(child.saturating_sub(5)..child))
        }),
        work("lca", "binary", || tree_with_queries(|_, child| (child - 1) / 2)),
        work("lca", "hung from its middle", || {
            tree_with_queries(|_, child| child.saturating_sub(2))
        }),
    ]
}
