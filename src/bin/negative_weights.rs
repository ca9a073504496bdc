//! Single source shortest path, negative weights (Kattis shortestpath3).
//!
//! A negative edge can improve a vertex that Dijkstra has finished, so this takes Bellman-Ford.
//! The trap is the negative cycle: it spoils exactly the vertices that it reaches, and only if the
//! source reaches it. All the others keep their distances.
//!
//! Cost: O(nm) time a case at worst. Limits: n ≤ 100,000, m ≤ 500,000, q ≤ 100,000, |w| ≤ 10^9.

use beeline::graph::{bellman_ford, Distance, Graph};
use beeline::input::{int, Input};
use beeline::output::answer;
use proconio::input;

struct Case {
    graph: Graph,
    source: usize,
    queries: Vec<usize>,
}

fn main() {
    let mut input = Input::stdin();
    while let Some(case) = read(&mut input) {
        answer(solve(&case));
    }
    input.finish();
}

/// The next case, or `None` at the closing `0 0 0 0`.
fn read(input: &mut Input) -> Option<Case> {
    input! {
        from &mut *input,
        n: with int("n", 0..=100_000_usize),
        m: with int("m", 0..=if n > 0 { 500_000 } else { 0 }),
        q: with int("q", 0..=if n > 0 { 100_000 } else { 0 }),
        source: with int("s", 0..=n.saturating_sub(1)),
    }
    let last = n.checked_sub(1)?;
    let edges = (0..m).map(|_| {
        input! {
            from &mut *input,
            u: with int("u", 0..=last),
            v: with int("v", 0..=last),
            w: with int("w", -1_000_000_000..=1_000_000_000),
        }
        (u, v, w)
    });
    let graph = Graph::directed(n, edges);
    input! { from input, queries: with int("query", 0..=last).repeat(q) }
    Some(Case { graph, source, queries })
}

fn solve(case: &Case) -> String {
    let paths = bellman_ford(&case.graph, [case.source]);
    let line = |&to: &usize| match paths.distance(to) {
        Distance::Finite(length) => format!("{length}\n"),
        Distance::Unreachable => "Impossible\n".into(),
        Distance::NegativeInfinity => "-Infinity\n".into(),
    };
    case.queries.iter().map(line).collect()
}
