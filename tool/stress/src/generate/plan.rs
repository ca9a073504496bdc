//! What kind of input to make.

use super::shape::Shape;
use crate::collections::VecMap;
use crate::range::Range;
use crate::spec::Field;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// Each value as near to 0 as it may be.
    Simplest,
    /// Every number within `radius` of its simplest, since any may turn out to be a size.
    Small { radius: i128 },
    /// Any values, with sizes up to about `size`.
    Random { size: i128 },
    /// Sizes at their top, and all else in one shape.
    Largest(Shape),
}

#[derive(Clone)]
pub struct Plan {
    pub goal: Goal,
    pub seed: u64,
    /// The most that a size may be, or how far another field may go from its simplest value.
    pub caps: VecMap<Field, i128>,
    pub most_values: usize,
    /// Whether the program is stopped at its last value, so that it neither solves nor checks.
    pub skips_solving: bool,
}

impl Plan {
    pub fn new(goal: Goal, seed: u64) -> Plan {
        Plan { goal, seed, caps: VecMap::new(), most_values: 200_000, skips_solving: false }
    }

    pub fn is_largest(&self) -> bool {
        matches!(self.goal, Goal::Largest(_))
    }

    pub(super) fn capped(&self, field: Field, range: Range) -> Range {
        match (self.goal, self.caps.get(&field)) {
            (Goal::Small { radius }, _) => range.narrowed(radius),
            (Goal::Largest(_), Some(&cap)) => range.between(range.low, cap),
            (_, Some(&cap)) => range.narrowed(cap),
            (_, None) => range,
        }
    }
}
