//! A*: Dijkstra that takes first the state whose cost so far plus estimated rest is least. If the
//! estimate never overshoots, no cheaper route can be waiting when a goal is taken.

use super::state_hasher::StateHasher;
use super::too_long;
use std::cmp::Reverse;
use std::collections::hash_map::{Entry, HashMap};
use std::collections::BinaryHeap;
use std::convert::TryFrom;
use std::fmt::Debug;
use std::hash::Hash;

struct Node<S> {
    state: S,
    cost: u64,
    estimate: u64,
    parent: usize,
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
    let mut indices = HashMap::with_hasher(StateHasher::random());
    indices.insert(start.clone(), 0);
    let mut nodes = vec![Node { state: start, cost: 0, estimate: 0, parent: 0 }];
    // Among equal totals the greatest cost so far goes first: it is the nearest to a goal.
    let mut heap = BinaryHeap::from([(Reverse(0), 0, 0)]);

    while let Some((_, cost, from)) = heap.pop() {
        if cost > nodes[from].cost {
            continue; // A cheaper way was found after this entry was pushed.
        }
        let exact = i64::try_from(cost).unwrap_or_else(|_| too_long());
        if is_goal(&nodes[from].state) {
            return Some((exact, route(&nodes, from)));
        }
        for (state, step) in moves(&nodes[from].state) {
            let here = &nodes[from].state;
            assert!(step >= 0, "edge {:?} -> {:?} has the negative weight {}", here, state, step);
            let cost = cost + step as u64;
            let to = match indices.entry(state) {
                Entry::Occupied(known) if cost >= nodes[*known.get()].cost => continue,
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let state = new.key().clone();
                    // A negative estimate would let a goal jump the queue.
                    let estimate = estimate(&state).max(0) as u64;
                    nodes.push(Node { state, cost, estimate, parent: from });
                    *new.insert(nodes.len() - 1)
                }
            };
            nodes[to].cost = cost;
            nodes[to].parent = from;
            heap.push((Reverse(cost.saturating_add(nodes[to].estimate)), cost, to));
        }
    }
    None
}

fn route<S: Clone>(nodes: &[Node<S>], mut at: usize) -> Vec<S> {
    let mut route = vec![nodes[at].state.clone()];
    while at != 0 {
        at = nodes[at].parent;
        route.push(nodes[at].state.clone());
    }
    route.reverse();
    route
}
