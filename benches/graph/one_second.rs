//! Finds how large a graph each algorithm builds and solves within a second.

use crate::race::{print_table, time, wanted};
use crate::workloads::{self, Workload};
use beeline::graph::{astar, bellman_ford, bfs, dijkstra, floyd_warshall, Graph};
use fastrand::Rng;
use std::hint::black_box;

/// Five edges leave each vertex. A list this long is too slow to make free of repeats.
fn sparse(n: usize) -> Workload {
    let mut rng = Rng::with_seed(6);
    let edges = (0..5 * n).map(|at| (at % n, rng.usize(..n), rng.i64(1..=1_000_000))).collect();
    Workload { n, edges, source: 0 }
}

/// The last n, in steps of a fifth, whose best of three runs takes at most a second.
fn largest(first: usize, make: fn(usize) -> Workload, solve: fn(&Graph)) -> usize {
    let fits = |&n: &usize| {
        let work = make(n);
        (0..3).any(|_| time(|| solve(&work.beeline())).as_secs_f64() <= 1.0)
    };
    std::iter::successors(Some(first), |n| Some(n + n / 5)).take_while(fits).last().unwrap_or(0)
}

pub fn report() {
    if !wanted("one_second") {
        return;
    }
    type Trial = (&'static str, usize, fn(usize) -> Workload, fn(&Graph));
    let trials: [Trial; 5] = [
        ("bfs", 200_000, sparse, |graph| {
            let neighbours = |from| graph.edges(from).map(|edge| edge.0);
            black_box(bfs(graph.vertex_count(), [0], neighbours).count());
        }),
        ("dijkstra", 200_000, sparse, |graph| drop(black_box(dijkstra(graph, [0])))),
        (
            "bellman_ford",
            200_000,
            |n| sparse(n).tilted(1_000_000),
            |graph| {
                black_box(bellman_ford(graph, [0]));
            },
        ),
        (
            "floyd_warshall",
            500,
            |n| workloads::complete(n, 100_000),
            |graph| {
                black_box(floyd_warshall(graph));
            },
        ),
        ("astar", 100_000, sparse, |graph| {
            black_box(astar(0, |&from| graph.edges(from), |_| 0, |_| false));
        }),
    ];
    let row = |(name, first, make, solve): Trial| {
        vec![name.to_owned(), largest(first, make, solve).to_string()]
    };
    print_table(&["Algorithm", "Largest n in a second"], &trials.map(row));
}
