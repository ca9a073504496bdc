//! Tarjan's strong components: search depth first, and keep each vertex open until its component is
//! known. One that is left with no way to an earlier open vertex closes a component: itself, and
//! all that were opened after it.

use super::Components;
use crate::graph::tuned::{groups::Groups, prefetch::prefetch, trim::trim};
use crate::graph::Graph;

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
        let ((mut open, mut lows), n) = (trim(&rows), self.n as u32);

        // An unseen vertex has its first neighbour, so that going down waits for no other array.
        // An open one has n plus the lowest height in `open` that it has a way to. A closed one has
        // its component, counted down from the top, so that it is never the lower.
        for (vertex, low) in (0..n).zip(&mut lows) {
            let first = *rows.get(vertex as usize).first().unwrap_or(&vertex);
            *low = if *low == 0 { CLOSED } else { first };
        }
        // Each vertex on the way down, and how many of its edges have been taken.
        let (mut path, mut component) = (Vec::with_capacity(self.n - open.len()), CLOSED);
        for mut to in 0..n {
            loop {
                while lows[to as usize] < n {
                    prefetch(&rows.starts, to as usize);
                    path.push((to, 1));
                    open.push(to);
                    to = std::mem::replace(&mut lows[to as usize], n + open.len() as u32 - 1);
                }
                let Some((at, taken)) = path.last_mut() else { break };
                let mut low = lows[*at as usize].min(lows[to as usize]);
                let row = rows.get(*at as usize);
                while let Some(&seen) =
                    row.get(*taken as usize).filter(|&&to| lows[to as usize] >= n)
                {
                    (low, *taken) = (low.min(lows[seen as usize]), *taken + 1);
                }
                lows[*at as usize] = low;
                if let Some(&unseen) = row.get(*taken as usize) {
                    (to, *taken) = (unseen, *taken + 1);
                    continue;
                }
                to = *at;
                path.pop();
                let height = (low - n) as usize;
                if open[height] == to {
                    open.drain(height..).for_each(|vertex| lows[vertex as usize] = component);
                    component -= 1;
                }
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
