//! A rooted tree or forest, with its vertices in preorder. A loop over that order meets parents
//! first, and one over its reverse meets children first, so nothing has to recurse.

mod ancestors;
mod lengths;
mod rooted_at;
mod rooted_forest;

use super::tuned::{groups::Groups, range_min::RangeMin};
use super::{check_vertex, Graph};
use std::ops::{Add, Range};
use std::sync::OnceLock;

/// The parent of a root, and the edge to it.
const NONE: u32 = u32::MAX;

/// What [`Graph::rooted_at`] and [`Graph::rooted_forest`] give.
///
/// A method takes O(1) unless it says otherwise, after a first call that may take O(n) to make its
/// table. Each panics if a vertex is outside `0..n`.
///
/// ```
/// use beeline::graph::{unweighted, Graph};
///
/// let tree = Graph::undirected(4, unweighted([(0, 2), (2, 1), (0, 3)])).rooted_at(0);
/// let mut heights = vec![0; 4];
/// for vertex in tree.order().rev() {
///     heights[vertex] = tree.children(vertex).map(|child| heights[child] + 1).max().unwrap_or(0);
/// }
/// assert_eq!(heights, [2, 0, 1, 0]);
/// ```
#[derive(Clone, Debug)]
pub struct Tree {
    graph: Graph,
    nodes: Vec<Node>,
    order: Vec<u32>,
    tables: Tables,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    parent: u32,
    /// The id of the edge to the parent.
    edge: u32,
    size: u32,
    /// In preorder.
    place: u32,
}

#[derive(Clone, Debug, Default)]
struct Tables {
    children: OnceLock<Groups>,
    depths: OnceLock<Vec<u32>>,
    /// From the root, by weights.
    lengths: OnceLock<Vec<i128>>,
    /// The places at each depth.
    levels: OnceLock<Groups>,
    /// For each place, 1 more than that of the parent, or 0 at a root.
    parents: OnceLock<RangeMin>,
}

impl Tree {
    /// The vertex above `vertex`. `None` at a root.
    #[inline]
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        let parent = self.node(vertex).parent;
        (parent != NONE).then_some(parent as usize)
    }

    /// The id of the edge between `vertex` and its parent. `None` at a root.
    #[inline]
    pub fn parent_edge(&self, vertex: usize) -> Option<usize> {
        self.parent(vertex).map(|_| self.nodes[vertex].edge as usize)
    }

    /// The vertices just below `vertex`, in the order of their edges.
    #[inline]
    pub fn children(
        &self,
        vertex: usize,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone + '_ {
        check_vertex(vertex, self.nodes.len());
        let all = self
            .order()
            .filter_map(move |vertex| Some((self.parent(vertex)? as u32, vertex as u32)));
        let groups = self.tables.children.get_or_init(|| Groups::new(self.nodes.len(), all));
        groups.get(vertex).iter().map(|&child| child as usize)
    }

    /// The `(child, weight, id)` of each edge down from `vertex`.
    #[inline]
    pub fn child_edges(
        &self,
        vertex: usize,
    ) -> impl DoubleEndedIterator<Item = (usize, i64, usize)> + ExactSizeIterator + Clone + '_ {
        self.children(vertex).map(move |child| {
            let id = self.nodes[child].edge as usize;
            (child, self.graph.edge(id).2, id)
        })
    }

    /// The number of edges between `vertex` and its root.
    #[inline]
    pub fn depth(&self, vertex: usize) -> usize {
        check_vertex(vertex, self.nodes.len());
        self.tables.depths.get_or_init(|| self.sums_from_the_root(|_| 1))[vertex] as usize
    }

    /// The number of vertices in the subtree of `vertex`, itself included.
    #[inline]
    pub fn size(&self, vertex: usize) -> usize {
        self.node(vertex).size as usize
    }

    /// The vertices in preorder: each comes just before the subtrees of its children.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone + '_ {
        self.order.iter().map(|&vertex| vertex as usize)
    }

    /// The places that the subtree of `vertex` takes in [`order`](Tree::order). Its own is the first.
    #[inline]
    pub fn subtree(&self, vertex: usize) -> Range<usize> {
        let Node { place, size, .. } = self.node(vertex);
        place as usize..(place + size) as usize
    }

    #[inline]
    fn node(&self, vertex: usize) -> Node {
        check_vertex(vertex, self.nodes.len());
        self.nodes[vertex]
    }

    /// For each vertex, the sum of `value(id)` over the edges above it.
    fn sums_from_the_root<T: Copy + Default + Add<Output = T>>(
        &self,
        value: impl Fn(usize) -> T,
    ) -> Vec<T> {
        let mut sums = vec![T::default(); self.nodes.len()];
        for &vertex in &self.order {
            let Node { parent, edge, .. } = self.nodes[vertex as usize];
            if let Some(&above) = sums.get(parent as usize) {
                sums[vertex as usize] = above + value(edge as usize);
            }
        }
        sums
    }
}
