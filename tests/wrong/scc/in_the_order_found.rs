//! Prints the components as Tarjan's method closes them, which is backwards.

use beeline::prelude::*;

fn main() {
    read! { n: usize, m: usize, graph: with directed(n, m).from_zero() }
    let parts = graph.strong_components();
    answer(parts.count());
    for part in (0..parts.count()).rev() {
        answer(format!("{} {}", parts.members(part).len(), words(parts.members(part))));
    }
}
