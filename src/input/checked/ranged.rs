//! The types that a range may follow.

use super::phase::Phase;
use super::reader::Reader;
use super::specs::End;
use super::written::Written;
use crate::input::guarantees::Span;
use crate::input::refusal::refuse_value;
use crate::input::tokens::MAX_SHORT_TOKEN;
use proconio::marker::{Isize1, Usize1};
use std::convert::TryFrom;
use std::fmt::{Debug, Display};
use std::ops::{Bound, RangeBounds};
use std::str::FromStr;

/// An integer type, a float type, `char`, `Usize1` or `Isize1`.
pub trait Ranged {
    /// What is read, and what the range is written in.
    type Value;

    #[doc(hidden)]
    fn take(reader: &mut Reader, range: impl RangeBounds<Self::Value>) -> Self::Value;

    #[doc(hidden)]
    fn parse(name: &str, token: Option<&str>, range: impl RangeBounds<Self::Value>) -> Self::Value;

    #[doc(hidden)]
    fn written(value: &Self::Value) -> Written;
}

/// The least and the greatest integer in a range, which is empty if they are out of order.
macro_rules! ends {
    ($range:expr, $t:ty) => {{
        let low = match $range.start_bound() {
            Bound::Included(&low) => Some(low),
            Bound::Excluded(&low) => low.checked_add(1),
            Bound::Unbounded => Some(<$t>::MIN),
        };
        let high = match $range.end_bound() {
            Bound::Included(&high) => Some(high),
            Bound::Excluded(&high) => high.checked_sub(1),
            Bound::Unbounded => Some(<$t>::MAX),
        };
        low.zip(high).unwrap_or((1, 0))
    }};
}

/// `$first` is the least value that may be written, and `$shift` is taken off what is written.
macro_rules! integer {
    ($kind:ty, $t:ty, $first:expr, $shift:expr) => {
        impl Ranged for $kind {
            type Value = $t;

            #[inline(always)]
            fn take(reader: &mut Reader, range: impl RangeBounds<$t>) -> $t {
                let (low, high) = ends!(range, $t);
                let low = low.max($first);
                let spec = || {
                    // An unsigned type has a low end even where the range gives none.
                    let low_is_open = range.start_bound() == Bound::Unbounded && low < <$t>::default();
                    let high_is_open = range.end_bound() == Bound::Unbounded;
                    integer_spec(stringify!($t), [(&low, low_is_open), (&high, high_is_open)])
                };
                reader.described(spec, || low, |reader| reader.integer::<$t>(low, high)) - $shift
            }

            fn parse(name: &str, token: Option<&str>, range: impl RangeBounds<$t>) -> $t {
                let (low, high) = ends!(range, $t);
                parse_integer::<$t>(name, token, low.max($first), high) - $shift
            }

            fn written(value: &$t) -> Written {
                Written::integer(value + $shift)
            }
        }
    };
    ($($t:ty)*) => { $(integer!($t, $t, <$t>::MIN, 0);)* };
}
integer!(Usize1, usize, 1, 1);
integer!(Isize1, isize, isize::MIN + 1, 1);
integer!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! parsed {
    ($($t:ty: $what:expr, $spec:expr, $as_number:ty;)*) => {$(
        impl Ranged for $t {
            type Value = $t;

            fn take(reader: &mut Reader, range: impl RangeBounds<$t>) -> $t {
                let ends = (range.start_bound().cloned(), range.end_bound().cloned());
                let end = |bound| End(map_bound(bound, <$as_number>::from));
                let spec = || format!("{} {} {}", $spec, end(ends.0), end(ends.1));
                reader.described(spec, <$t>::default, |reader| {
                    Self::parse(reader.name, reader.input.token_within(MAX_SHORT_TOKEN), ends)
                })
            }

            fn parse(name: &str, token: Option<&str>, range: impl RangeBounds<$t>) -> $t {
                match token.map(str::parse) {
                    Some(Ok(value)) if range.contains(&value) => value,
                    _ => refuse_value(name, format_args!("{}{}", $what, in_words(range)), token),
                }
            }

            fn written(value: &$t) -> Written {
                Written::from(*value)
            }
        }
    )*};
}
parsed! {
    f32: "a number", "float f32", f32;
    f64: "a number", "float f64", f64;
    char: "a character", "char", u32;
}

#[cold]
fn integer_spec(kind: &str, ends: [(&dyn Display, bool); 2]) -> String {
    let [low, high] = ends
        .map(|(end, is_open)| End(if is_open { Bound::Unbounded } else { Bound::Included(end) }));
    format!("int {kind} {low} {high}")
}

/// `Bound::map` is newer than the oldest compiler that a judge has.
fn map_bound<T, U>(bound: Bound<T>, map: fn(T) -> U) -> Bound<U> {
    match bound {
        Bound::Included(end) => Bound::Included(map(end)),
        Bound::Excluded(end) => Bound::Excluded(map(end)),
        Bound::Unbounded => Bound::Unbounded,
    }
}

pub(super) fn length_ends(range: impl RangeBounds<usize>) -> (usize, usize) {
    ends!(range, usize)
}

pub(super) fn span_ends(span: Span) -> (i64, i64) {
    ends!(span, i64)
}

/// How many of something, in words.
pub(super) fn count_in_words(low: usize, high: usize) -> String {
    match high {
        usize::MAX => format!("{low} or more"),
        _ if low == high => low.to_string(),
        _ => format!("{low} to {high}"),
    }
}

impl Reader {
    #[inline(always)]
    pub fn ranged<T: Ranged>(&mut self, range: impl RangeBounds<T::Value>) -> T::Value {
        T::take(self, range)
    }

    pub fn length(&mut self) -> usize {
        match self.description.phase {
            // Each item of the outer list has its own length, and one spec cannot say that.
            Phase::DryRun | Phase::FirstItem => {
                self.described(|| "free usize".into(), || 0, |reader| reader.ranged::<usize>(..))
            }
            _ => self.ranged::<usize>(..),
        }
    }

    #[inline(always)]
    pub(super) fn integer<T: Copy + Ord + TryFrom<i64> + FromStr + Debug>(
        &mut self,
        low: T,
        high: T,
    ) -> T {
        match self.input.short_integer(|&value| low <= value && value <= high) {
            Some(value) => value,
            None => self.any_integer(low, high),
        }
    }

    #[inline(never)]
    fn any_integer<T: Ord + FromStr + Debug>(&mut self, low: T, high: T) -> T {
        parse_integer(self.name, self.input.token_within(MAX_SHORT_TOKEN), low, high)
    }
}

fn parse_integer<T: Ord + FromStr + Debug>(name: &str, token: Option<&str>, low: T, high: T) -> T {
    match token.map(str::parse) {
        Some(Ok(value)) if low <= value && value <= high => value,
        _ => refuse_value(name, format_args!("an integer from {low:?} to {high:?}"), token),
    }
}

#[cold]
fn in_words<T: Debug>(range: impl RangeBounds<T>) -> String {
    let low = match range.start_bound() {
        Bound::Included(low) => format!(" from {low:?}"),
        Bound::Excluded(low) => format!(" from above {low:?}"),
        Bound::Unbounded => String::new(),
    };
    match range.end_bound() {
        Bound::Included(high) => format!("{low} to {high:?}"),
        Bound::Excluded(high) => format!("{low} to below {high:?}"),
        Bound::Unbounded => low,
    }
}
