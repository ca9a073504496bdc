//! Disjoint sets: each is a tree whose root is its leader. The smaller tree goes under the larger,
//! and each look-up halves the path that it climbs, so the trees stay all but flat.

use std::cell::Cell;

/// The elements `0..n`, in sets that can be united. Each call takes all but constant time, and
/// panics if an element is outside `0..n`.
///
/// The prelude leaves it out, since ac-library-rs has the name too.
///
/// ```
/// use beeline::dsu::Dsu;
///
/// let mut sets = Dsu::new(4);
/// assert!(sets.unite(3, 1) && !sets.unite(1, 3));
/// assert_eq!((sets.same(1, 3), sets.size(1), sets.count()), (true, 2, 3));
/// assert_eq!(sets.groups(), [vec![0], vec![1, 3], vec![2]]);
/// ```
#[derive(Clone, Debug)]
pub struct Dsu {
    /// An element's parent, or for a leader minus the size of its set.
    pub(crate) links: Vec<Cell<i32>>,
    count: usize,
}

impl Dsu {
    /// Puts each element in a set of its own, in O(n).
    ///
    /// # Panics
    /// If n is 2^31 or more.
    pub fn new(n: usize) -> Dsu {
        assert!(n < 1 << 31, "a Dsu has fewer than 2^31 elements");
        Dsu { links: vec![Cell::new(-1); n], count: n }
    }

    /// Makes one set of those of `a` and `b`. Returns false if they were one already.
    #[inline]
    pub fn unite(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.leader(a), self.leader(b));
        if a == b {
            return false;
        }
        let sizes = (self.links[a].get(), self.links[b].get());
        let (large, small) = if sizes.0 <= sizes.1 { (a, b) } else { (b, a) };
        self.links[large].set(sizes.0 + sizes.1);
        self.links[small].set(large as i32);
        self.count -= 1;
        true
    }

    /// The element that stands for the set of `element`, until that is next united.
    #[inline]
    pub fn leader(&self, mut element: usize) -> usize {
        let n = self.links.len();
        assert!(element < n, "element {} is outside 0..{}", { element }, { n });
        while let parent @ 0.. = self.links[element].get() {
            let above @ 0.. = self.links[parent as usize].get() else { return parent as usize };
            self.links[element].set(above);
            element = above as usize;
        }
        element
    }

    /// Whether `a` and `b` are in one set.
    #[inline]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// The number of elements in the set of `element`.
    #[inline]
    pub fn size(&self, element: usize) -> usize {
        -self.links[self.leader(element)].get() as usize
    }

    /// The number of sets.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The sets, each rising, in order of their least elements, in O(n).
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.count];
        for (element, number) in self.numbers().into_iter().enumerate() {
            groups[number as usize].push(element);
        }
        groups
    }

    /// Each element's place in `groups`.
    pub(crate) fn numbers(&self) -> Vec<u32> {
        let (mut numbers, mut count) = (vec![u32::MAX; self.links.len()], 0);
        for element in 0..numbers.len() {
            let leader = self.leader(element);
            if numbers[leader] == u32::MAX {
                numbers[leader] = count;
                count += 1;
            }
            numbers[element] = numbers[leader];
        }
        numbers
    }
}
