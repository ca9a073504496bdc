//! Kevin Bacon's six degrees (BOJ 1389): whose distances to all others have the least sum?
//!
//! Every pair's distance is needed and N is small, which is the case for Floyd-Warshall.
//! A friendship is an edge of length 1 in both directions, and each row's sum is a score.
//!
//! Cost: O(N³ + M) time and O(N² + M) memory. Limits: N ≤ 2,000 and M ≤ 2,000,000.

use beeline::prelude::*;

fn main() {
    read! {
        n: usize in 1..=2_000,
        m: usize in 0..=2_000_000,
        friendships: with undirected(n, m).connected(),
    }
    let pairs = friendships.floyd_warshall();

    let steps = |a, b| pairs.distance(a, b).finite().expect("everyone is connected");
    let score = |person| (0..n).map(|other| steps(person, other)).sum::<i64>();
    // A tie goes to the first.
    let best = (0..n).min_by_key(|&person| score(person)).unwrap();
    answer(best + 1);
    finish();
}
