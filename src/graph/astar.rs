//! A*: Dijkstra that takes first the state whose cost so far plus estimated rest is least. If the
//! estimate never overshoots, no cheaper route can be waiting when a goal is taken.
//!
//! With no estimate, its plain twin is `plain::dijkstra`.

use super::too_long;
use super::tuned::state_numbers::StateNumbers;
use std::collections::BinaryHeap;
use std::convert::TryFrom;
use std::fmt::Debug;
use std::hash::Hash;

#[derive(Clone, Copy)]
struct Node {
    cost: u64,
    parent: u32,
    /// Whether its moves are still to be tried at this cost.
    waiting: bool,
}

/// Finds a cheapest route from `start` to a goal, as its cost and its states, both ends included.
///
/// `moves` gives each next state with the cost of the move. `estimate` must never exceed the true
/// cost to the nearest goal. It need not be consistent: a state is taken again when a cheaper way
/// to it turns up. With a consistent estimate, the m moves tried take O(m log m) time.
///
/// # Panics
/// If a move has a negative cost, or if a state that it takes costs more than `i64::MAX`, which
/// `(n - 1) * max|weight| <= 2^61` rules out.
///
/// ```
/// use beeline::graph::astar;
///
/// let moves = |&(x, y): &(i64, i64)| [((x + 1, y), 1), ((x, y + 1), 1), ((x + 1, y + 1), 3)];
/// let estimate = |&(x, y): &(i64, i64)| (3 - x).max(0) + (2 - y).max(0);
/// let (cost, route) = astar((0, 0), moves, estimate, |&at| at == (3, 2)).unwrap();
/// assert_eq!((cost, route.len()), (5, 6));
/// ```
pub fn astar<S, I>(
    start: S,
    mut moves: impl FnMut(&S) -> I,
    mut estimate: impl FnMut(&S) -> i64,
    mut is_goal: impl FnMut(&S) -> bool,
) -> Option<(i64, Vec<S>)>
where
    S: Clone + Eq + Hash + Debug,
    I: IntoIterator<Item = (S, i64)>,
{
    let mut seen = StateNumbers::new();
    seen.number(start);
    let mut nodes = vec![Node { cost: 0, parent: 0, waiting: true }];
    let mut heap = BinaryHeap::new();
    // States that tie with the one being taken need no heap, and the newest is nearest to a goal.
    let mut tied = vec![rank(0, 0)];

    while let Some(entry) = tied.pop().or_else(|| heap.pop()) {
        let (total, from) = (!(entry >> 64) as u64, entry as usize);
        if !std::mem::take(&mut nodes[from].waiting) {
            continue; // A cheaper way was found after this entry was pushed.
        }
        let cost = i64::try_from(nodes[from].cost).unwrap_or_else(|_| too_long());
        if is_goal(&seen.states[from]) {
            return Some((cost, route(&seen.states, &nodes, from)));
        }
        for (state, step) in moves(&seen.states[from]) {
            let here = &seen.states[from];
            assert!(step >= 0, "edge {:?} -> {:?} has the negative weight {}", here, state, step);
            let node = Node { cost: cost as u64 + step as u64, parent: from as u32, waiting: true };
            let to = seen.number(state);
            match nodes.get_mut(to) {
                Some(known) if known.cost <= node.cost => continue,
                Some(known) => *known = node,
                None => nodes.push(node),
            }
            // A negative estimate would let a goal jump the queue.
            match node.cost.saturating_add(estimate(&seen.states[to]).max(0) as u64) {
                next if next == total => tied.push(rank(next, to)),
                next => heap.push(rank(next, to)),
            }
        }
    }
    None
}

/// One number for the heap, which is greatest for the least total and then for the newest node.
#[inline]
fn rank(total: u64, node: usize) -> u128 {
    u128::from(!total) << 64 | node as u128
}

fn route<S: Clone>(states: &[S], nodes: &[Node], mut at: usize) -> Vec<S> {
    let mut route = vec![states[at].clone()];
    while at != 0 {
        at = nodes[at].parent as usize;
        route.push(states[at].clone());
    }
    route.reverse();
    route
}
