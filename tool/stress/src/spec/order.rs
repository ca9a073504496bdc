//! The rules after `is`.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Distinct,
    Sorted,
    Increasing,
}

/// A rule on items that stand in a row of members, each `stride` members long.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub relation: Relation,
    /// The members that the items cover. For a list's own items, that is all there are.
    pub span: Range<usize>,
    pub stride: usize,
    /// The members of an item that are compared, in dictionary order.
    pub key: Range<usize>,
}

impl Order {
    pub fn is_strict(&self) -> bool {
        self.relation != Relation::Sorted
    }

    pub fn holds<T: Ord>(&self, members: &[T]) -> bool {
        let items = members[self.span.start..self.span.end.min(members.len())].chunks(self.stride);
        let keys = items.map(|item| &item[self.key.clone()]);
        match self.relation {
            Relation::Sorted => keys.is_sorted(),
            Relation::Increasing => keys.is_sorted_by(|before, after| before < after),
            Relation::Distinct => {
                let mut keys = Vec::from_iter(keys);
                keys.sort_unstable();
                keys.is_sorted_by(|before, after| before < after)
            }
        }
    }
}
