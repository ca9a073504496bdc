//! The range after `in`, whose ends may have another integer type than the value.
//!
//! `read!` calls `Declared::new(range).bounds()`. The compiler takes the first `bounds` that can
//! apply, so literals get the value's type, and only other ranges reach [`Converted`].

#[cfg(not(bee_lean))]
use super::checked::Ranged;
#[cfg(bee_lean)]
use super::lean::Ranged;
use std::convert::{TryFrom, TryInto};
use std::marker::PhantomData;
use std::ops::{Bound, Deref, RangeBounds};

/// A range `R` for values of the type `T`.
pub struct Declared<T, R>(Converted<T, R>);

pub struct Converted<T, R>(R, PhantomData<T>);

impl<T, R> Declared<T, R> {
    /// Takes the range as it is written.
    pub fn new(range: R) -> Self {
        Declared(Converted(range, PhantomData))
    }
}

impl<T: Ranged, R: RangeBounds<T::Value>> Declared<T, R> {
    /// A range that has the value's type already.
    pub fn bounds(self) -> R {
        self.0 .0
    }
}

impl<T, R> Deref for Declared<T, R> {
    type Target = Converted<T, R>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T: Ranged, R> Converted<T, R> {
    pub fn bounds<End: Copy + TryInto<i128>>(&self) -> impl RangeBounds<T::Value>
    where
        R: RangeBounds<End>,
        T::Value: TryFrom<End> + Default,
    {
        // An end that the value's type cannot hold leaves that side open, or else the range empty.
        let convert = |bound: Bound<&End>, is_low: bool| match bound {
            Bound::Included(&end) | Bound::Excluded(&end) => match T::Value::try_from(end) {
                Ok(end) if matches!(bound, Bound::Included(_)) => Some(Bound::Included(end)),
                Ok(end) => Some(Bound::Excluded(end)),
                Err(_) => {
                    let is_negative = end.try_into().is_ok_and(|end: i128| end < 0);
                    (is_negative == is_low).then_some(Bound::Unbounded)
                }
            },
            Bound::Unbounded => Some(Bound::Unbounded),
        };
        let zero = || Bound::Excluded(T::Value::default());
        let ends = convert(self.0.start_bound(), true).zip(convert(self.0.end_bound(), false));
        ends.unwrap_or_else(|| (zero(), zero()))
    }
}
