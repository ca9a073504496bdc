//! Dijkstra with no graph. Its argument needs no sums: if no move lowers the cost, nothing can
//! improve the cheapest waiting vertex. So visit it, and ask where it leads.
//!
//! Its plain twin is `plain::dijkstra`.

use super::{check_edge, check_vertex};
use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// Visits the vertices that `sources` reach as `(vertex, cost)`, cheapest first.
///
/// A source is a vertex with its first cost. `moves(vertex, cost, go)` calls [`go.to`](Moves::to)
/// for each move, with the whole cost after it. A cost is anything ordered: a number, a tuple, a
/// [`Reverse`](std::cmp::Reverse) or a [`Float`](super::Float). The costs are the least ones if a
/// move that is begun at a lower cost never ends at a higher one.
///
/// The search is lazy: it asks for a vertex's moves only after it has yielded that vertex. It
/// takes O(n + m log m) time, and keeps 4 bytes for each vertex, and a cost and a parent for each
/// that it has seen.
///
/// # Panics
/// If a move lowers the cost, if a vertex is outside `0..n`, or if n is 2^31 or more.
///
/// ```
/// use beeline::graph::dijkstra_by;
///
/// // Adding 1 costs 2, and doubling costs 3.
/// let mut search = dijkstra_by(100, [(1, 0)], |x, cost, go| {
///     go.to((x + 1) % 100, cost + 2);
///     go.to(x * 2 % 100, cost + 3);
/// });
/// assert_eq!(search.find(|&(x, _)| x == 10), Some((10, 10)));
/// assert_eq!(search.route(10), Some(vec![1, 2, 4, 5, 10]));
/// ```
pub fn dijkstra_by<C, F>(
    n: usize,
    sources: impl IntoIterator<Item = (usize, C)>,
    moves: F,
) -> DijkstraBy<C, F>
where
    C: Ord + Copy,
    F: FnMut(usize, C, &mut Moves<'_, C>),
{
    assert!(n < 1 << 31, "a search has fewer than 2^31 vertices");
    let mut waiting = Waiting { marks: vec![0; n], offers: Vec::new(), heap: BinaryHeap::new() };
    for (source, cost) in sources {
        check_vertex(source, n);
        waiting.offer(source, cost, source);
    }
    DijkstraBy { moves, waiting, last: None }
}

/// The iterator that [`dijkstra_by`] makes.
pub struct DijkstraBy<C, F> {
    moves: F,
    waiting: Waiting<C>,
    /// The visit last yielded, whose moves are still to be asked for.
    last: Option<(usize, C)>,
}

impl<C: Ord + Copy, F: FnMut(usize, C, &mut Moves<'_, C>)> Iterator for DijkstraBy<C, F> {
    type Item = (usize, C);

    #[inline]
    fn next(&mut self) -> Option<(usize, C)> {
        if let Some((from, cost)) = self.last {
            (self.moves)(from, cost, &mut Moves { from, cost, waiting: &mut self.waiting });
        }
        self.last = self.waiting.visit_cheapest();
        self.last
    }
}

impl<C: Ord + Copy, F> DijkstraBy<C, F> {
    /// A cheapest route from a source to `to`, with both ends and no vertex twice, in O(its
    /// length). `Some` exactly when the search has yielded `to`.
    ///
    /// # Panics
    /// If `to` is outside `0..n`.
    pub fn route(&self, mut to: usize) -> Option<Vec<usize>> {
        check_vertex(to, self.waiting.marks.len());
        let mut route = vec![to];
        while self.waiting.parent(to)? != to {
            to = self.waiting.parent(to)?;
            route.push(to);
        }
        route.reverse();
        Some(route)
    }
}

/// Takes the moves from one vertex, for [`dijkstra_by`].
pub struct Moves<'a, C> {
    from: usize,
    cost: C,
    waiting: &'a mut Waiting<C>,
}

impl<C: Ord + Copy> Moves<'_, C> {
    /// Offers the move to `vertex`. `cost` is that of the whole route, not of this move alone.
    ///
    /// # Panics
    /// If `cost` is less than the cost before the move, or if `vertex` is outside `0..n`.
    #[inline(always)]
    pub fn to(&mut self, vertex: usize, cost: C) {
        check_edge(self.from, vertex, self.waiting.marks.len());
        assert!(cost >= self.cost, "the move {} -> {} lowers the cost", { self.from }, { vertex });
        self.waiting.offer(vertex, cost, self.from);
    }
}

/// Marks a vertex that has been visited. The other bits are its parent.
const VISITED: u32 = 1 << 31;

struct Waiting<C> {
    /// For each vertex: 0 if it is unseen, 1 more than its place in `offers`, or `VISITED`.
    marks: Vec<u32>,
    /// The best cost so far, and the parent that offered it.
    offers: Vec<(C, u32)>,
    heap: BinaryHeap<Cheapest<C>>,
}

impl<C: Ord + Copy> Waiting<C> {
    fn parent(&self, vertex: usize) -> Option<usize> {
        self.marks[vertex].checked_sub(VISITED).map(|parent| parent as usize)
    }

    /// Lets `vertex` wait at `cost`, unless it has been visited or has as good an offer.
    #[inline(always)]
    fn offer(&mut self, vertex: usize, cost: C, parent: usize) {
        match self.marks[vertex] {
            0 => {
                self.offers.push((cost, parent as u32));
                self.marks[vertex] = self.offers.len() as u32;
            }
            mark if mark < VISITED && cost < self.offers[mark as usize - 1].0 => {
                self.offers[mark as usize - 1] = (cost, parent as u32);
            }
            _ => return,
        }
        self.heap.push(Cheapest(cost, vertex as u32));
    }

    #[inline]
    fn visit_cheapest(&mut self) -> Option<(usize, C)> {
        loop {
            let Cheapest(cost, vertex) = self.heap.pop()?;
            let mark = &mut self.marks[vertex as usize];
            if *mark < VISITED {
                *mark = VISITED | self.offers[*mark as usize - 1].1;
                return Some((vertex as usize, cost));
            }
        }
    }
}

/// A cost and a vertex. Only the cost is compared, which spares the heap a branch.
struct Cheapest<C>(C, u32);

impl<C: Ord> Ord for Cheapest<C> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.cmp(&self.0)
    }
}

impl<C: Ord> PartialOrd for Cheapest<C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Ord> PartialEq for Cheapest<C> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<C: Ord> Eq for Cheapest<C> {}
