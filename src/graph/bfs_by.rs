//! Breadth-first search over states that have no numbers. Each gets one when it is first seen, so
//! the list of states is also the queue.
//!
//! Its plain twin is `plain::bfs`.

use super::tuned::state_numbers::StateNumbers;
use std::hash::Hash;

/// Visits the states that `starts` reach as `(state, hops)`, nearest first.
///
/// `moves(&state, go)` calls [`go.to`](Hops::to) for each next state. The search is lazy: it asks
/// for a state's moves only after it has yielded that state. It takes O(1) a move, and keeps every
/// state that it has seen.
///
/// ```
/// use beeline::graph::bfs_by;
///
/// let mut search = bfs_by([(0, 1)], |&(a, b), go| {
///     go.to((a + b, b));
///     go.to((a, a + b));
/// });
/// assert_eq!(search.find(|&(state, _)| state == (3, 2)), Some(((3, 2), 3)));
/// assert_eq!(search.route(&(3, 2)), Some(vec![(0, 1), (1, 1), (1, 2), (3, 2)]));
/// ```
pub fn bfs_by<S, F>(starts: impl IntoIterator<Item = S>, moves: F) -> BfsBy<S, F>
where
    S: Hash + Eq + Clone,
    F: FnMut(&S, &mut Hops<S>),
{
    let mut queue = Hops { seen: StateNumbers::new(), parents: Vec::new(), from: NO_STATE };
    starts.into_iter().for_each(|start| queue.to(start));
    let level_end = queue.parents.len();
    BfsBy { moves, queue, asked: 0, yielded: 0, hops: 0, level_end }
}

const NO_STATE: u32 = u32::MAX;

/// The iterator that [`bfs_by`] makes.
pub struct BfsBy<S, F> {
    moves: F,
    queue: Hops<S>,
    /// How many states have been asked for their moves, and how many yielded.
    asked: usize,
    yielded: usize,
    /// The states from here to `level_end` are this far away, and the later ones one more.
    hops: usize,
    level_end: usize,
}

impl<S: Hash + Eq + Clone, F: FnMut(&S, &mut Hops<S>)> Iterator for BfsBy<S, F> {
    type Item = (S, usize);

    #[inline]
    fn next(&mut self) -> Option<(S, usize)> {
        let queue = &mut self.queue;
        if self.asked < self.yielded {
            queue.from = self.asked as u32;
            (self.moves)(&queue.seen.states[self.asked].clone(), queue);
            self.asked += 1;
        }
        let state = queue.seen.states.get(self.yielded)?.clone();
        if self.yielded == self.level_end {
            (self.hops, self.level_end) = (self.hops + 1, queue.parents.len());
        }
        self.yielded += 1;
        Some((state, self.hops))
    }
}

impl<S: Hash + Eq + Clone, F> BfsBy<S, F> {
    /// A shortest route from a start to `state`, with both ends, in O(its length). `Some` exactly
    /// when the search has yielded `state`.
    pub fn route(&self, state: &S) -> Option<Vec<S>> {
        let Hops { seen, parents, .. } = &self.queue;
        let mut at = seen.find(state).filter(|&number| number < self.yielded)? as u32;
        let mut route = Vec::new();
        while at != NO_STATE {
            route.push(seen.states[at as usize].clone());
            at = parents[at as usize];
        }
        route.reverse();
        Some(route)
    }
}

/// Takes the moves from one state, for [`bfs_by`].
pub struct Hops<S> {
    seen: StateNumbers<S>,
    parents: Vec<u32>,
    from: u32,
}

impl<S: Hash + Eq> Hops<S> {
    /// Offers the move to `state`.
    #[inline]
    pub fn to(&mut self, state: S) {
        if self.seen.number(state) == self.parents.len() {
            self.parents.push(self.from);
        }
    }
}
