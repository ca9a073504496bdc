//! Lengths in a tree. A route climbs to a common ancestor and comes down again, so its length
//! follows from the three distances to the root.

use super::Tree;
use crate::graph::too_long;
use std::convert::TryFrom;

impl Tree {
    /// The sum of the weights on the way from `a` to `b`.
    ///
    /// # Panics
    /// If they are in different trees of a forest, or if the sum does not fit an `i64`.
    ///
    /// ```
    /// use beeline::graph::Graph;
    ///
    /// let tree = Graph::undirected(4, [(0, 1, 1), (1, 2, 5), (1, 3, 7)]).rooted_at(0);
    /// let (a, b) = tree.diameter();
    /// assert_eq!((a.min(b), a.max(b), tree.distance(a, b)), (2, 3, 12));
    /// ```
    #[inline]
    pub fn distance(&self, a: usize, b: usize) -> i64 {
        let (top, lengths) = (self.lca(a, b), self.lengths());
        i64::try_from(lengths[a] + lengths[b] - 2 * lengths[top]).unwrap_or_else(|_| too_long())
    }

    /// The ends of a longest route by weights, in O(n). In a forest, that is the longest of any tree.
    ///
    /// # Panics
    /// If an edge of the tree is negative, or if there is no vertex.
    pub fn diameter(&self) -> (usize, usize) {
        assert!(!self.nodes.is_empty(), "diameter needs a vertex");
        let lengths = self.lengths();
        // The farthest vertex below each one, among the children that have been seen.
        let mut deepest: Vec<usize> = (0..lengths.len()).collect();
        let (mut longest, mut ends) = (0, (0, 0));
        for vertex in self.order().rev() {
            let Some(parent) = self.parent(vertex) else { continue };
            assert!(lengths[vertex] >= lengths[parent], "diameter needs weights of 0 or more");
            let (a, b) = (deepest[parent], deepest[vertex]);
            let length = lengths[a] + lengths[b] - 2 * lengths[parent];
            if length >= longest {
                (longest, ends) = (length, (a, b));
            }
            if lengths[b] >= lengths[a] {
                deepest[parent] = b;
            }
        }
        ends
    }

    #[inline]
    fn lengths(&self) -> &[i128] {
        let weight = |id| self.graph.edge(id).2.into();
        self.tables.lengths.get_or_init(|| self.sums_from_the_root(weight))
    }
}
