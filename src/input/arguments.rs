//! What the shapes after `with` take as arguments, in both readers.

use std::ops::{self, Bound, RangeBounds};

/// A `usize`, or a range of them. `Kind` only keeps the two apart, and is inferred.
pub trait Count<Kind> {
    #[doc(hidden)]
    fn bounds(self) -> (Bound<usize>, Bound<usize>);
}

impl Count<usize> for usize {
    fn bounds(self) -> (Bound<usize>, Bound<usize>) {
        (Bound::Included(self), Bound::Included(self))
    }
}

impl<R: RangeBounds<usize>> Count<()> for R {
    fn bounds(self) -> (Bound<usize>, Bound<usize>) {
        (self.start_bound().cloned(), self.end_bound().cloned())
    }
}

/// How the edges are written. Each is followed by its weight, if any, and then by its columns.
#[cfg_attr(not(bee_lean), derive(Clone, Copy, Debug, PartialEq, Eq))]
pub enum Listing {
    /// Both ends.
    Pairs,
    /// Edge i joins the vertex written, which is at most i, to the vertex i + 1.
    Parents,
    /// Edge i leads from the vertex i to the vertex written.
    Successors,
}

/// The range of a number as it was declared, so that an open end can be told from a wide one.
#[cfg(not(bee_lean))]
pub type Span = (Bound<i64>, Bound<i64>);

#[cfg(not(bee_lean))]
pub fn span(range: impl RangeBounds<i64>) -> Span {
    (range.start_bound().cloned(), range.end_bound().cloned())
}

/// The further numbers on each edge of a graph: a range of `i64`, or a tuple of up to five.
pub trait Columns {
    /// An `i64`, or a tuple of as many.
    type Row;

    #[doc(hidden)]
    fn row(next: impl FnMut() -> i64) -> Self::Row;

    #[cfg(not(bee_lean))]
    #[doc(hidden)]
    fn spans(self) -> Vec<Span>;
}

macro_rules! one_column {
    ($($range:ty),*) => {$(
        impl Columns for $range {
            type Row = i64;

            fn row(mut next: impl FnMut() -> i64) -> i64 {
                next()
            }

            #[cfg(not(bee_lean))]
            fn spans(self) -> Vec<Span> {
                vec![span(self)]
            }
        }
    )*};
}
one_column!(ops::RangeInclusive<i64>, ops::Range<i64>, ops::RangeFrom<i64>, ops::RangeFull);
one_column!(ops::RangeToInclusive<i64>, ops::RangeTo<i64>);

macro_rules! columns {
    ($($range:ident $at:tt $number:ty),*) => {
        impl<$($range: RangeBounds<i64>),*> Columns for ($($range,)*) {
            type Row = ($($number,)*);

            fn row(mut next: impl FnMut() -> i64) -> Self::Row {
                ($(next() as $number,)*)
            }

            #[cfg(not(bee_lean))]
            fn spans(self) -> Vec<Span> {
                vec![$(span(self.$at)),*]
            }
        }
    };
}
columns!(A 0 i64);
columns!(A 0 i64, B 1 i64);
columns!(A 0 i64, B 1 i64, C 2 i64);
columns!(A 0 i64, B 1 i64, C 2 i64, D 3 i64);
columns!(A 0 i64, B 1 i64, C 2 i64, D 3 i64, E 4 i64);
