//! Many short lists in one array, where a `Vec` for each would be mostly overhead.

#[derive(Clone, Debug)]
pub struct Groups {
    pub starts: Vec<u32>,
    pub members: Vec<u32>,
}

impl Groups {
    /// Sorts each `(group, member)` into one of `count` groups, which keep the order given.
    pub fn new(count: usize, all: impl DoubleEndedIterator<Item = (u32, u32)> + Clone) -> Groups {
        let mut starts = vec![0; count + 1];
        all.clone().for_each(|(group, _)| starts[group as usize] += 1);
        (0..count).for_each(|group| starts[group + 1] += starts[group]);
        let mut members = vec![0; starts[count] as usize];
        all.rev().for_each(|(group, member)| {
            starts[group as usize] -= 1;
            members[starts[group as usize] as usize] = member;
        });
        Groups { starts, members }
    }

    #[inline]
    pub fn get(&self, group: usize) -> &[u32] {
        &self.members[self.starts[group] as usize..self.starts[group + 1] as usize]
    }
}
