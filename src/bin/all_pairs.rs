//! All Pairs Shortest Path (Kattis allpairspath).
//!
//! Few vertices and many questions: Floyd-Warshall answers them all at once. A pair has no shortest
//! route exactly when its first vertex reaches a negative cycle that reaches its second.
//!
//! Cost: O(n³ + m + q) time a case. Limits: n ≤ 2,000, m ≤ 2,000,000, q ≤ 1,000,000, |w| ≤ 10^9.

use beeline::graph::{floyd_warshall, Distance, Graph};
use beeline::input::{int, Input};
use beeline::output::answer;
use proconio::input;

fn main() {
    let mut input = Input::stdin();
    while let Some((graph, queries)) = read(&mut input) {
        answer(solve(&graph, &queries));
    }
    input.finish();
}

/// The next graph and its questions, or `None` at the closing `0 0 0`.
fn read(input: &mut Input) -> Option<(Graph, Vec<(usize, usize)>)> {
    input! {
        from &mut *input,
        n: with int("n", 0..=2_000_usize),
        m: with int("m", 0..=if n > 0 { 2_000_000 } else { 0 }),
        q: with int("q", 0..=if n > 0 { 1_000_000 } else { 0 }),
    }
    let last = n.checked_sub(1)?;
    let pair = |input: &mut Input| {
        input! {
            from input,
            u: with int("u", 0..=last),
            v: with int("v", 0..=last),
        }
        (u, v)
    };
    let edges = (0..m).map(|_| {
        let (u, v) = pair(input);
        input! { from &mut *input, w: with int("w", -1_000_000_000..=1_000_000_000) }
        (u, v, w)
    });
    let graph = Graph::directed(n, edges);
    Some((graph, (0..q).map(|_| pair(input)).collect()))
}

fn solve(graph: &Graph, queries: &[(usize, usize)]) -> String {
    let pairs = floyd_warshall(graph);
    let line = |&(from, to): &(usize, usize)| match pairs.distance(from, to) {
        Distance::Finite(length) => format!("{length}\n"),
        Distance::Unreachable => "Impossible\n".into(),
        Distance::NegativeInfinity => "-Infinity\n".into(),
    };
    queries.iter().map(line).collect()
}
