//! Trees and permutations. Each is checked with memory that follows the values read.

use super::{Reader, TRUSTED_BYTES};
use std::collections::HashMap;

/// A number for each vertex, 0 at first. Far vertices cost nothing until the input bears `n` out.
struct Table {
    near: Vec<usize>,
    far: HashMap<usize, usize>,
}

impl Table {
    /// Zeroed memory is not touched before it is written, so even a large table starts free.
    fn new(n: usize) -> Table {
        Table { near: vec![0; n.min(TRUSTED_BYTES)], far: HashMap::new() }
    }

    #[inline]
    fn of(&mut self, vertex: usize) -> &mut usize {
        match self.near.get_mut(vertex) {
            Some(number) => number,
            None => self.far.entry(vertex).or_default(),
        }
    }

    /// The leader of the group of `vertex`, in a table that holds each parent plus 1.
    fn leader(&mut self, mut vertex: usize) -> usize {
        while let Some(parent) = self.of(vertex).checked_sub(1) {
            let grandparent = *self.of(parent);
            if grandparent == 0 {
                return parent;
            }
            *self.of(vertex) = grandparent;
            vertex = grandparent - 1;
        }
        vertex
    }
}

impl Reader {
    pub fn tree(&mut self, n: usize) -> Vec<(usize, usize)> {
        let (mut groups, mut edges) = (Table::new(n), Vec::new());
        for _ in 1..n {
            let (a, b) = (self.integer(1, n) - 1, self.integer(1, n) - 1);
            let leaders = (groups.leader(a), groups.leader(b));
            if leaders.0 == leaders.1 {
                self.refuse(
                    format_args!("an edge that closes no cycle"),
                    &format!("{} {}", a + 1, b + 1),
                );
            }
            *groups.of(leaders.0.max(leaders.1)) = leaders.0.min(leaders.1) + 1;
            edges.push((a, b));
        }
        edges
    }

    pub fn permutation(&mut self, n: usize, first: usize) -> Vec<usize> {
        let (mut used, mut values) = (Table::new(n / 32 + 1), Vec::new());
        for _ in 0..n {
            let value = self.integer(first, n - 1 + first) - first;
            let (bits, bit) = (used.of(value / 32), 1 << (value % 32));
            if *bits & bit != 0 {
                self.refuse(format_args!("a number not used before"), &(value + first).to_string());
            }
            *bits |= bit;
            values.push(value);
        }
        values
    }
}
