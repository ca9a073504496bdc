//! Bridges and cut vertices. In a depth-first forest, every other edge leads from a vertex to one
//! of its ancestors. So it is enough to know how high such edges lead from each subtree.

use crate::graph::{Graph, Tree};

impl Graph {
    /// The ids of the edges that lie on no cycle, rising, in O(n + m). Without any one of them, the
    /// graph has one more component.
    ///
    /// # Panics
    /// If the graph is directed.
    ///
    /// ```
    /// use beeline::graph::{unweighted, Graph};
    ///
    /// let graph = Graph::undirected(3, unweighted([(0, 1), (1, 0), (1, 2)]));
    /// assert_eq!((graph.bridges(), graph.cut_vertices()), (vec![2], vec![1]));
    /// ```
    pub fn bridges(&self) -> Vec<usize> {
        self.check_undirected("bridges");
        let (forest, lows) = self.low_links();
        let cut_off = (0..self.n).filter(|&vertex| lows[vertex] == forest.subtree(vertex).start);
        let mut bridges: Vec<_> = cut_off.filter_map(|vertex| forest.parent_edge(vertex)).collect();
        bridges.sort_unstable();
        bridges
    }

    /// The vertices without any one of which the graph has more components, rising, in O(n + m).
    ///
    /// # Panics
    /// If the graph is directed.
    #[doc(alias = "articulation_points")]
    pub fn cut_vertices(&self) -> Vec<usize> {
        self.check_undirected("cut_vertices");
        let (forest, lows) = self.low_links();
        // What each vertex's removal leaves: all that is above it, and each child that is cut off.
        let mut pieces = vec![0; self.n];
        for (vertex, &low) in lows.iter().enumerate() {
            if let Some(parent) = forest.parent(vertex) {
                pieces[vertex] += 1;
                pieces[parent] += u32::from(low >= forest.subtree(parent).start);
            }
        }
        (0..self.n).filter(|&vertex| pieces[vertex] > 1).collect()
    }

    /// For each subtree, the earliest place in preorder that it holds or has another edge to.
    fn low_links(&self) -> (Tree, Vec<usize>) {
        let forest = self.rooted_forest();
        let mut lows: Vec<_> = (0..self.n).map(|vertex| forest.subtree(vertex).start).collect();
        for (id, (a, b, _)) in self.edge_list().enumerate() {
            if forest.parent_edge(a) != Some(id) && forest.parent_edge(b) != Some(id) {
                lows[a] = lows[a].min(forest.subtree(b).start);
                lows[b] = lows[b].min(forest.subtree(a).start);
            }
        }
        for vertex in forest.order().rev() {
            if let Some(parent) = forest.parent(vertex) {
                lows[parent] = lows[parent].min(lows[vertex]);
            }
        }
        (forest, lows)
    }
}
