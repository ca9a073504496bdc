//! Strongly Connected Components (Library Checker): list them so that no edge leads backwards.
//!
//! A depth-first search finishes a component only after all that it leads to, so Tarjan's method
//! finds the components and their order at once.
//!
//! Cost: O(N + M) time and memory. Limits: N, M ≤ 5,000,000.

use beeline::prelude::*;
use std::iter::once;

fn main() {
    read! {
        n: usize in 1..=5_000_000,
        m: usize in 0..=5_000_000,
        graph: with directed(n, m).from_zero(),
    }
    let components = graph.strong_components();
    answer(components.count());
    let members = (0..components.count()).map(|component| components.members(component));
    answer(lines(members.map(|members| words(once(members.len()).chain(members)))));
    finish();
}
