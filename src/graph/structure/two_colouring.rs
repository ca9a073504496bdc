//! Two colours: give each vertex a twin of the other colour. An edge says that each end has the
//! colour of the other's twin, which goes wrong exactly when a vertex has that of its own.

use crate::dsu::Dsu;
use crate::graph::Graph;

impl Graph {
    /// A colour for each vertex such that every edge has one of each, in O(n + m). Directions are
    /// ignored, and each component's least vertex is false. `None` if there is an odd cycle.
    ///
    /// ```
    /// use beeline::graph::{unweighted, Graph};
    ///
    /// let path = Graph::undirected(3, unweighted([(0, 2), (2, 1)]));
    /// assert_eq!(path.two_colouring(), Some(vec![false, false, true]));
    /// assert_eq!(Graph::undirected(1, unweighted([(0, 0)])).two_colouring(), None);
    /// ```
    #[doc(alias = "bipartite", alias = "two_coloring")]
    pub fn two_colouring(&self) -> Option<Vec<bool>> {
        let mut alike = Dsu::new(2 * self.n);
        for (a, b, _) in self.edge_list() {
            alike.unite(2 * a, 2 * b + 1);
            alike.unite(2 * a + 1, 2 * b);
        }
        // Sets are numbered by their least elements, and the least vertex comes before its twin.
        let colour = |twins: &[u32]| (twins[0] != twins[1]).then_some(twins[0] > twins[1]);
        alike.numbers().chunks(2).map(colour).collect()
    }
}
