//! Shortest Path (Library Checker): one shortest route from s to t, edge by edge.
//!
//! No weight is negative, so Dijkstra applies. Each vertex remembers where its best route came
//! from. Those links form a tree, so the route repeats no vertex even with edges of weight 0.
//!
//! Cost: O(N + M log C) time for weights up to C, and O(N + M) memory. Limits: N, M ≤ 5,000,000
//! and c ≤ 10^10.

use beeline::graph::{dijkstra, Graph};
use beeline::input::{int, Input};
use beeline::output::answer;
use proconio::input;
use std::fmt::Write;

fn main() {
    let mut input = Input::stdin();
    let (graph, s, t) = read(&mut input);
    let paths = dijkstra(&graph, [s]);
    match paths.distance(t).finite().zip(paths.route(t)) {
        Some((length, route)) => answer(describe(length, &route)),
        None => answer(-1),
    }
    input.finish();
}

fn read(input: &mut Input) -> (Graph, usize, usize) {
    input! {
        from &mut *input,
        n: with int("N", 1..=5_000_000),
        m: with int("M", 0..=5_000_000),
        s: with int("s", 0..=n - 1),
        t: with int("t", 0..=n - 1),
    }
    let edges = (0..m).map(|_| {
        input! {
            from &mut *input,
            a: with int("a", 0..=n - 1),
            b: with int("b", 0..=n - 1),
            c: with int("c", 0..=10_000_000_000),
        }
        (a, b, c)
    });
    (Graph::directed(n, edges), s, t)
}

fn describe(length: i64, route: &[usize]) -> String {
    let mut text = format!("{length} {}", route.len() - 1);
    for edge in route.windows(2) {
        let _ = write!(text, "\n{} {}", edge[0], edge[1]);
    }
    text
}
