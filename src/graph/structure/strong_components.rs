//! Tarjan's strong components: search depth first, and keep each vertex open until its component is
//! known. One that is left with no way to an earlier open vertex closes a component: itself, and
//! all that were opened after it.

use super::Components;
use crate::graph::tuned::{groups::Groups, prefetch::prefetch, trim::trim};
use crate::graph::Graph;

const UNSEEN: u32 = 0;
const CLOSED: u32 = u32::MAX;

impl Graph {
    /// The largest sets of vertices that all reach each other, in O(n + m). No edge leads to an
    /// earlier one.
    ///
    /// ```
    /// use beeline::graph::{unweighted, Graph};
    ///
    /// let parts = Graph::directed(3, unweighted([(0, 1), (1, 0), (2, 0)])).strong_components();
    /// assert_eq!([0, 1, 2].map(|vertex| parts.of(vertex)), [1, 1, 0]);
    /// ```
    #[doc(alias = "scc")]
    pub fn strong_components(&self) -> Components {
        let edges = self.edge_list().map(|(from, to, _)| (from as u32, to as u32));
        let back = edges.clone().take(if self.both_ways { usize::MAX } else { 0 });
        let rows = Groups::new(self.n, edges.chain(back.map(|(from, to)| (to, from))));
        // The trimmed vertices stay at the bottom of `open`, until all others are closed.
        let ((mut open, mut lows), Groups { starts, members: targets }) = (trim(&rows), rows);
        let degree = targets.len() as f32 / self.n as f32;

        // For an open vertex, the lowest height in `open` that it has a way to. A closed one has
        // its component, counted down from the top, so that it is never the lower.
        lows.iter_mut().for_each(|low| *low = if *low == 0 { CLOSED } else { UNSEEN });
        let (mut path, mut component) = (Vec::with_capacity(self.n - open.len()), CLOSED);
        for root in 0..self.n {
            let (mut at, mut next) =
                if lows[root] == UNSEEN { (root, starts[root]) } else { continue };
            open.push(root as u32);
            lows[root] = open.len() as u32;
            loop {
                if next < starts[at + 1] {
                    let to = targets[next as usize] as usize;
                    // Where rows are about as long, this guess spares a wait for `starts`.
                    prefetch(&targets, (to as f32 * degree) as usize);
                    prefetch(&starts, to);
                    next += 1;
                    if lows[to] == UNSEEN {
                        path.push((at as u32, next));
                        open.push(to as u32);
                        (lows[to], at, next) = (open.len() as u32, to, starts[to]);
                    } else {
                        lows[at] = lows[at].min(lows[to]);
                    }
                    continue;
                }
                let low = lows[at];
                if open[low as usize - 1] == at as u32 {
                    open.drain(low as usize - 1..)
                        .for_each(|vertex| lows[vertex as usize] = component);
                    component -= 1;
                }
                let Some(step) = path.pop() else { break };
                (at, next) = (step.0 as usize, step.1);
                lows[at] = lows[at].min(low);
            }
        }
        for &vertex in open.iter().rev() {
            lows[vertex as usize] = component;
            component -= 1;
        }
        lows.iter_mut().for_each(|number| *number -= component + 1);
        Components::new((CLOSED - component) as usize, lows)
    }
}
