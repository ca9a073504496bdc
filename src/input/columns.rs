//! The further numbers on each edge of a graph.

#[cfg(not(bee_lean))]
use super::guarantees::{span, Span};
use std::ops::{self, RangeBounds};

/// A range of `i64`, or a tuple of up to five.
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
