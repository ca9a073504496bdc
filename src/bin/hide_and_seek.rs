//! Hide and Seek (BOJ 1697): the fewest moves from N to K, each to X - 1, X + 1 or 2X.
//!
//! Every move takes one second, so breadth-first search finds the answer. It runs backwards from
//! K, where it branches far less: only an even position can be halved, that helps only if it lands
//! nearer to N, and below N only stepping up helps.
//!
//! The line is endless, but no best route from N up to K goes above K + 1. Doubling to K + 2 or
//! beyond and stepping back twice is slower than stepping back once and then doubling.
//!
//! Cost: O(K) time, and a bit for each position. Limits: N, K ≤ 10,000,000.

use beeline::graph::bfs;
use beeline::input::{int, Input};
use beeline::output::answer;
use proconio::input;

fn main() {
    let mut input = Input::stdin();
    input! {
        from &mut input,
        n: with int("N", 0..=10_000_000),
        k: with int("K", 0..=10_000_000),
    }
    answer(least_seconds(n, k));
    input.finish();
}

fn least_seconds(n: usize, k: usize) -> usize {
    if k <= n {
        return n - k; // Only single steps lead down.
    }
    let bound = k + 1;
    // A move that is not allowed stays where it is, which the search ignores.
    let earlier = |x: usize| {
        let lower = if x > n { x - 1 } else { x };
        let halved = if x % 2 == 0 && x / 2 + x > 2 * n { x / 2 } else { x };
        [lower, bound.min(x + 1), halved]
    };
    let (_, seconds) = bfs(bound + 1, [k], earlier)
        .find(|&(position, _)| position == n)
        .expect("single steps reach every position");
    seconds
}
