//! Climbing a tree, by places in preorder.
//!
//! The vertices after a and up to b are all below the lowest common ancestor of the two, and one of
//! them is its child. So it is the earliest of their parents.

use super::{check_vertex, Groups, RangeMin, Tree};

impl Tree {
    /// The lowest vertex that has both `a` and `b` in its subtree.
    ///
    /// # Panics
    /// If they are in different trees of a forest.
    ///
    /// ```
    /// use beeline::graph::{unweighted, Graph};
    ///
    /// let tree = Graph::undirected(4, unweighted([(0, 1), (1, 2), (1, 3)])).rooted_at(0);
    /// assert_eq!((tree.lca(2, 3), tree.ancestor(3, 2)), (1, Some(0)));
    /// assert_eq!(tree.route(2, 3), [2, 1, 3]);
    /// ```
    #[inline]
    pub fn lca(&self, a: usize, b: usize) -> usize {
        check_vertex(a.max(b), self.nodes.len());
        if a == b {
            return a;
        }
        let parents = self.tables.parents.get_or_init(|| {
            let mut parents = vec![0; self.nodes.len()];
            for node in &self.nodes {
                let parent = self.nodes.get(node.parent as usize);
                parents[node.place as usize] = parent.map_or(0, |parent| parent.place + 1);
            }
            RangeMin::new(parents, &self.order)
        });
        match parents.between(a, b) {
            0 => panic!("no route joins {} and {}: compare their components first", { a }, { b }),
            place => self.order[place as usize - 1] as usize,
        }
    }

    /// The vertex `steps` edges above `vertex`, in O(log n). `None` if that is past the root.
    pub fn ancestor(&self, vertex: usize, steps: usize) -> Option<usize> {
        let depth = self.depth(vertex).checked_sub(steps)?;
        let all = self.order().map(|vertex| (self.depth(vertex) as u32, self.nodes[vertex].place));
        let level =
            self.tables.levels.get_or_init(|| Groups::new(self.nodes.len(), all)).get(depth);
        // It is the last vertex of its depth that does not come later.
        let count = level.partition_point(|&place| place <= self.nodes[vertex].place);
        Some(self.order[level[count - 1] as usize] as usize)
    }

    /// The vertices on the way from `a` to `b`, both included, in O(their number).
    ///
    /// # Panics
    /// If they are in different trees of a forest.
    pub fn route(&self, a: usize, b: usize) -> Vec<usize> {
        let top = self.lca(a, b);
        let climb = |from| {
            std::iter::successors(Some(from), |&at| self.parent(at))
                .take_while(move |&at| at != top)
        };
        let mut route: Vec<_> = climb(a).chain([top]).collect();
        let turn = route.len();
        route.extend(climb(b));
        route[turn..].reverse();
        route
    }
}
