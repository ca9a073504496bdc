//! Depth-first search with no recursion: go down the first edge to an unseen vertex, and when there
//! is none, go back up to the parent.

use super::{Graph, Node, Tables, Tree, NONE};

impl Graph {
    /// A depth-first forest, from each component's least vertex, in O(n + m). Edges are tried in
    /// the order given. Each edge that is left out joins a vertex to itself or to an ancestor.
    ///
    /// # Panics
    /// If the graph is directed.
    ///
    /// ```
    /// use beeline::graph::{unweighted, Graph};
    ///
    /// let forest = Graph::undirected(4, unweighted([(0, 3), (3, 1), (1, 0)])).rooted_forest();
    /// assert!(forest.order().eq([0, 3, 1, 2]));
    /// assert_eq!((forest.parent(1), forest.parent(2)), (Some(3), None));
    /// ```
    #[doc(alias = "dfs")]
    pub fn rooted_forest(&self) -> Tree {
        self.check_undirected("rooted_forest");
        let (rows, ids) = (self.rows(), self.ids());
        let unseen = Node { parent: NONE, edge: 0, size: 0, place: NONE };
        let (mut nodes, mut order) = (vec![unseen; self.n], Vec::with_capacity(self.n));
        // The place in the rows at which each vertex goes on.
        let mut next = rows.starts.to_vec();
        for root in 0..self.n {
            let mut at = if nodes[root].place == NONE { root as u32 } else { NONE };
            while at != NONE {
                let from = at as usize;
                if nodes[from].place == NONE {
                    nodes[from].place = order.len() as u32;
                    order.push(at);
                }
                let is_new = |&place: &usize| nodes[rows.edges[place].0 as usize].place == NONE;
                if let Some(place) = (next[from] as usize..rows.places(from).end).find(is_new) {
                    (next[from], at) = (place as u32 + 1, rows.edges[place].0);
                    nodes[at as usize] = Node { parent: from as u32, edge: ids[place], ..unseen };
                } else {
                    nodes[from].size = order.len() as u32 - nodes[from].place;
                    at = nodes[from].parent;
                }
            }
        }
        Tree { graph: self.clone(), nodes, order, tables: Tables::default() }
    }
}
