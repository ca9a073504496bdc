//! The three answers to "how far?".

/// The length of a shortest route. Ordered from the shortest to the longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Distance {
    /// A route can pass through a negative cycle, so none is the shortest.
    NegativeInfinity,
    /// The exact length.
    Finite(i64),
    /// There is no route.
    Unreachable,
}

impl Distance {
    /// The length, if it is a number.
    pub fn finite(self) -> Option<i64> {
        match self {
            Distance::Finite(length) => Some(length),
            _ => None,
        }
    }
}
