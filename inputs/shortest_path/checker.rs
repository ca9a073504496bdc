//! Accepts any route that walks real edges from s to t, repeats no vertex and is as short as the
//! answer's.

use beeline::checker::*;

fn main() {
    check(|input, output, expected| {
        read! { from input, n: usize, m: usize, s: usize, t: usize }
        read! { from input, graph: with directed(n, m).from_zero().weights(..) }
        read! { from expected, least: i64 }
        read! { from output, length: i64 in -1.. }
        if length == -1 {
            return ensure!(least == -1, "there is a route, of length {least}");
        }
        read! {
            from output,
            count: usize in 0..n,
            route: [(usize in 0..n, usize in 0..n); count] is distinct by 1,
        }
        let (mut at, mut sum) = (s, 0);
        for (from, to) in route {
            let lightest = graph.edges(from).filter(|edge| edge.0 == to).map(|edge| edge.1).min();
            ensure!(lightest.is_some(), "there is no edge {from} {to}");
            ensure!(from == at, "the edge {from} {to} does not go on from {at}");
            ensure!(to != s, "the route comes back to {s}");
            (at, sum) = (to, sum + lightest.unwrap());
        }
        ensure!(at == t, "the route ends at {at}, not at {t}");
        ensure!(sum == length, "the route's length is {sum}, stated as {length}");
        assert!(least != -1 && sum >= least, "the output is better than the answer");
        ensure!(sum == least, "the route's length is {sum}, but the least is {least}");
    });
}
