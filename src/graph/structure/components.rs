//! Connected components: unite the ends of every edge, and number the sets.

use crate::dsu::Dsu;
use crate::graph::tuned::groups::Groups;
use crate::graph::{check_vertex, Graph};
use std::sync::OnceLock;

/// The vertices of a graph, divided into components that are numbered from 0.
#[derive(Clone, Debug)]
pub struct Components {
    count: usize,
    numbers: Vec<u32>,
    members: OnceLock<Groups>,
}

impl Graph {
    /// The pieces of the graph, directions ignored, in order of their least vertex, in O(n + m).
    ///
    /// ```
    /// use beeline::graph::{unweighted, Graph};
    ///
    /// let pieces = Graph::undirected(4, unweighted([(3, 1)])).components();
    /// assert_eq!((pieces.count(), pieces.of(3)), (3, 1));
    /// assert!(pieces.members(1).eq([1, 3]));
    /// ```
    pub fn components(&self) -> Components {
        let mut sets = Dsu::new(self.n);
        for (from, to, _) in self.edge_list() {
            sets.unite(from, to);
        }
        Components::new(sets.count(), sets.numbers())
    }
}

impl Components {
    pub(super) fn new(count: usize, numbers: Vec<u32>) -> Components {
        Components { count, numbers, members: OnceLock::new() }
    }

    /// The number of components.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The component that `vertex` is in, in O(1).
    ///
    /// # Panics
    /// If `vertex` is outside `0..n`.
    #[inline]
    pub fn of(&self, vertex: usize) -> usize {
        check_vertex(vertex, self.numbers.len());
        self.numbers[vertex] as usize
    }

    /// The vertices of `component`, rising. The first call takes O(n).
    ///
    /// # Panics
    /// If `component` is outside `0..count()`.
    #[inline]
    pub fn members(
        &self,
        component: usize,
    ) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone + '_ {
        assert!(component < self.count, "component {} is outside 0..{}", { component }, self.count);
        let all = self.numbers.iter().copied().zip(0..self.numbers.len() as u32);
        let groups = self.members.get_or_init(|| Groups::new(self.count, all));
        groups.get(component).iter().map(|&vertex| vertex as usize)
    }
}
