//! The three answers to "how far?".

use std::fmt::{self, Display, Formatter};

/// The length of a shortest route. Ordered from the shortest to the longest.
///
/// It prints as the number, `INF` or `-INF`.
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

    /// The length, or `unreachable` if there is no route.
    ///
    /// # Panics
    /// At [`NegativeInfinity`](Distance::NegativeInfinity), which needs an answer of its own.
    #[track_caller]
    pub fn unwrap_or(self, unreachable: i64) -> i64 {
        assert!(self != Distance::NegativeInfinity, "the distance is -INF: match on it instead");
        self.finite().unwrap_or(unreachable)
    }
}

impl Display for Distance {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Distance::NegativeInfinity => formatter.pad("-INF"),
            Distance::Finite(length) => length.fmt(formatter),
            Distance::Unreachable => formatter.pad("INF"),
        }
    }
}
