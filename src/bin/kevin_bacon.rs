//! Kevin Bacon's six degrees (BOJ 1389): whose distances to all others have the least sum?
//!
//! Every pair's distance is needed and N is small, which is the case for Floyd-Warshall.
//! A friendship is an edge of length 1 in both directions, and each row's sum is a score.
//!
//! Cost: O(N³ + M) time and O(N² + M) memory. Limits: N ≤ 2,000 and M ≤ 2,000,000.

use beeline::graph::{floyd_warshall, Graph};
use beeline::input::{int, Input};
use beeline::output::{answer, refuse};
use proconio::input;

fn main() {
    let mut input = Input::stdin();
    let friendships = read(&mut input);
    match best_connected(&friendships) {
        Ok(person) => answer(person + 1),
        Err((a, b)) => refuse(format_args!(
            "line {}: friendships: expected everyone to be connected, found no chain between {} and {}",
            input.line(),
            a + 1,
            b + 1
        )),
    }
    input.finish();
}

fn read(input: &mut Input) -> Graph {
    input! {
        from &mut *input,
        n: with int("N", 1..=2_000),
        m: with int("M", 0..=2_000_000),
    }
    let friendships = (0..m).map(|_| {
        input! {
            from &mut *input,
            a: with int("A", 1..=n),
            b: with int("B", 1..=n),
        }
        (a - 1, b - 1, 1)
    });
    Graph::undirected(n, friendships)
}

/// The first person with the least sum, or two people with no chain between them.
fn best_connected(friendships: &Graph) -> Result<usize, (usize, usize)> {
    let people = 0..friendships.vertex_count();
    let pairs = floyd_warshall(friendships);
    let mut best = (i64::MAX, 0);
    for person in people.clone() {
        let mut sum = 0;
        for other in people.clone() {
            sum += pairs.distance(person, other).finite().ok_or((person, other))?;
        }
        best = best.min((sum, person));
    }
    Ok(best.1)
}
