//! Tarjan's strong components: search depth first, and keep each vertex open until its component is
//! known. One that is left with no way to an earlier open vertex closes a component: itself, and
//! all that were opened after it.

use super::Components;
use crate::graph::Graph;

const UNSEEN: u32 = 0;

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
        let rows = self.rows();
        // For an open vertex, the lowest height in `open` that it has a way to. A closed one has
        // its component, counted down from the top, so that it is never the lower.
        let mut lows = vec![UNSEEN; self.n];
        let (mut open, mut path) = (Vec::with_capacity(self.n), Vec::with_capacity(self.n));
        let mut component = u32::MAX;
        for root in 0..self.n {
            if lows[root] != UNSEEN {
                continue;
            }
            let (mut at, mut left) = (root, rows.places(root));
            open.push(root as u32);
            lows[root] = 1;
            loop {
                if let Some(place) = left.next() {
                    let to = rows.edges[place].0 as usize;
                    if lows[to] == UNSEEN {
                        path.push((at as u32, left.start as u32));
                        open.push(to as u32);
                        lows[to] = open.len() as u32;
                        (at, left) = (to, rows.places(to));
                    } else {
                        lows[at] = lows[at].min(lows[to]);
                    }
                    continue;
                }
                let low = lows[at];
                if open[low as usize - 1] == at as u32 {
                    open.drain(low as usize - 1..).for_each(|it| lows[it as usize] = component);
                    component -= 1;
                }
                let Some((parent, next)) = path.pop() else { break };
                at = parent as usize;
                left = next as usize..rows.places(at).end;
                lows[at] = lows[at].min(low);
            }
        }
        lows.iter_mut().for_each(|number| *number -= component + 1);
        Components::new((u32::MAX - component) as usize, lows)
    }
}
