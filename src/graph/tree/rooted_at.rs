//! Rooting a tree without a search: peel off its leaves until only the root is left. Each vertex
//! keeps the xor of its neighbours, so when one is left, that is its parent.

use super::{check_vertex, Graph, Node, Tables, Tree, NONE};

impl Graph {
    /// The graph as a tree that hangs from `root`, in O(n).
    ///
    /// # Panics
    /// If the graph is directed or no tree, or if `root` is outside `0..n`.
    ///
    /// ```
    /// use beeline::graph::{unweighted, Graph};
    ///
    /// let tree = Graph::undirected(3, unweighted([(0, 1), (1, 2)])).rooted_at(2);
    /// assert_eq!((tree.parent(0), tree.depth(0), tree.size(1)), (Some(1), 2, 2));
    /// ```
    pub fn rooted_at(&self, root: usize) -> Tree {
        self.check_undirected("rooted_at");
        check_vertex(root, self.n);
        let (mut nodes, peeled) = self.peel(root);
        // A child comes after its parent and the subtrees of the earlier children.
        let mut earlier = vec![0; self.n];
        for (id, (a, b, _)) in self.edge_list().enumerate() {
            let (child, parent) = if nodes[a].edge == id as u32 { (a, b) } else { (b, a) };
            nodes[child].place = 1 + earlier[parent];
            earlier[parent] += nodes[child].size;
        }
        let mut order = earlier;
        order[0] = root as u32;
        for at in peeled.iter().rev().map(|&vertex| vertex as usize) {
            nodes[at].place += nodes[nodes[at].parent as usize].place;
            order[nodes[at].place as usize] = at as u32;
        }
        Tree { graph: self.clone(), nodes, order, tables: Tables::default() }
    }

    /// The nodes but for their places, and all vertices but the root, children first.
    fn peel(&self, root: usize) -> (Vec<Node>, Vec<u32>) {
        // Until a vertex has a place, that field counts its edges.
        let mut nodes = vec![Node { parent: 0, edge: 0, size: 1, place: 0 }; self.n];
        for (id, (a, b, _)) in self.edge_list().enumerate() {
            for (end, other) in [(a, b), (b, a)] {
                let node = &mut nodes[end];
                node.parent ^= other as u32;
                node.edge ^= id as u32;
                node.place += 1;
            }
        }
        nodes[root].place += 2;
        // Every candidate is written down, and only a leaf is counted, which needs no branch.
        let (mut leaves, mut found, mut taken) = (vec![0; self.n], 0, 0);
        for (vertex, node) in nodes.iter().enumerate() {
            leaves[found] = vertex as u32;
            found += usize::from(node.place == 1);
        }
        // The last of a piece that does not hold the root has no edge left.
        while taken < found && nodes[leaves[taken] as usize].place == 1 {
            let leaf = nodes[leaves[taken] as usize];
            let parent = &mut nodes[leaf.parent as usize];
            parent.parent ^= leaves[taken];
            parent.edge ^= leaf.edge;
            parent.size += leaf.size;
            parent.place -= 1;
            leaves[found] = leaf.parent;
            found += usize::from(parent.place == 1);
            taken += 1;
        }
        let is_tree = taken + 1 == self.n && taken == self.list.edges.len();
        assert!(is_tree, "rooted_at needs a tree: for any other graph, use rooted_forest");
        nodes[root] = Node { parent: NONE, edge: NONE, place: 0, ..nodes[root] };
        leaves.truncate(found);
        (nodes, leaves)
    }
}
