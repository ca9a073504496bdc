//! Kahn's topological order: take the least vertex that waits for no edge, and remove its edges.
//! Only a cycle can leave vertices waiting for ever.

use crate::graph::Graph;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Graph {
    /// An order of the vertices in which every edge leads forwards, in O(n log n + m): of all such,
    /// the first in dictionary order. `None` if there is a cycle.
    ///
    /// # Panics
    /// If the graph is undirected.
    ///
    /// ```
    /// use beeline::graph::{unweighted, Graph};
    ///
    /// let graph = Graph::directed(3, unweighted([(2, 0)]));
    /// assert_eq!(graph.topological_order(), Some(vec![1, 2, 0]));
    /// ```
    #[doc(alias = "toposort")]
    pub fn topological_order(&self) -> Option<Vec<usize>> {
        assert!(!self.both_ways, "topological_order needs a directed graph: use Graph::directed");
        let mut waits = vec![0_u32; self.n];
        self.edge_list().for_each(|(_, to, _)| waits[to] += 1);
        let mut free: BinaryHeap<_> =
            (0..self.n).filter(|&vertex| waits[vertex] == 0).map(Reverse).collect();
        let mut order = Vec::with_capacity(self.n);
        while let Some(Reverse(from)) = free.pop() {
            order.push(from);
            for to in self.neighbours(from) {
                waits[to] -= 1;
                if waits[to] == 0 {
                    free.push(Reverse(to));
                }
            }
        }
        (order.len() == self.n).then_some(order)
    }
}
