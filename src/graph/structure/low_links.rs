//! Bridges and cut vertices. In a depth-first forest, every other edge leads from a vertex to one
//! of its ancestors. So it is enough to know how high such edges lead from each subtree.

use crate::graph::Graph;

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
        let mut bridges = Vec::new();
        self.low_links(|id, _, height| bridges.extend((height < 0).then_some(id)));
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
        // What each vertex's removal leaves: all that is above it, and each child that is cut off.
        let mut pieces = vec![0; self.n];
        self.low_links(|_, (parent, child), height| {
            pieces[child] += 1;
            pieces[parent] += u32::from(height <= 0);
        });
        (0..self.n).filter(|&vertex| pieces[vertex] > 1).collect()
    }

    /// Calls `leave(id, (parent, child), height)` for each edge of a depth-first forest. Without that
    /// edge, the child's subtree still reaches `height` edges above the parent, or -1 for itself.
    fn low_links(&self, mut leave: impl FnMut(usize, (usize, usize), i32)) {
        let (rows, ids) = (self.rows(), self.ids());
        // A root has the depth 1, and an unseen vertex 0.
        let (mut depths, mut path) = (vec![0_i32; self.n], Vec::new());
        for root in 0..self.n {
            if depths[root] == 0 {
                depths[root] = 1;
                path.push((root, u32::MAX, 1_i32, rows.places(root)));
            }
            while let Some((at, came_by, low, left)) = path.last_mut() {
                let (at, id, reached) = (*at, *came_by, *low);
                if let Some(place) = left.next() {
                    let to = rows.edges[place].0 as usize;
                    if depths[to] == 0 {
                        depths[to] = depths[at] + 1;
                        path.push((to, ids[place], depths[to], rows.places(to)));
                    } else if ids[place] != id {
                        *low = reached.min(depths[to]);
                    }
                } else if let (_, Some((parent, _, low, _))) = (path.pop(), path.last_mut()) {
                    *low = reached.min(*low);
                    leave(id as usize, (*parent, at), depths[*parent] - reached);
                }
            }
        }
    }
}
