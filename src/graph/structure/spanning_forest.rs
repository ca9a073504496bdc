//! Kruskal: take the edges lightest first, and keep each that joins two pieces. The lightest edge
//! out of a piece can replace any other way out of it, so none that is kept is a mistake.
//!
//! Its plain twin is `plain::kruskal`.

use crate::dsu::Dsu;
use crate::graph::tuned::{edge_sort::by_weight, prefetch::prefetch};
use crate::graph::Graph;

impl Graph {
    /// The ids of the edges of a lightest spanning forest, lightest first and ties by id, in
    /// O(n + m log m). Directions are ignored. There are n - 1 exactly if the graph is connected.
    ///
    /// ```
    /// use beeline::graph::Graph;
    ///
    /// let graph = Graph::undirected(3, [(0, 1, 9), (1, 2, 4), (0, 2, 1)]);
    /// let ids = graph.spanning_forest();
    /// assert_eq!(ids, [2, 1]);
    /// assert_eq!(ids.iter().map(|&id| graph.edge(id).2).sum::<i64>(), 5);
    /// ```
    #[doc(alias = "kruskal", alias = "mst", alias = "minimum_spanning_tree")]
    pub fn spanning_forest(&self) -> Vec<usize> {
        // Those that are kept move to the front, since fresh memory is slow.
        let (mut ids, mut pieces, mut kept) = (by_weight(self), Dsu::new(self.n), 0);
        for at in 0..ids.len() {
            if pieces.count() == 1 {
                break;
            }
            let ahead = |steps: usize| ids[(at + steps).min(ids.len() - 1)];
            prefetch(&self.list.sources, ahead(16));
            prefetch(&self.list.edges, ahead(16));
            let soon = self.edge(ahead(8));
            prefetch(&pieces.links, soon.0);
            prefetch(&pieces.links, soon.1);
            let (from, to, _) = self.edge(ids[at]);
            ids[kept] = ids[at];
            kept += usize::from(pieces.unite(from, to));
        }
        ids.truncate(kept);
        ids.shrink_to_fit();
        ids
    }
}
