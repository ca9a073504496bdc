//! The range after `in`, whose ends may have another integer type than the value.
//!
//! `read!` calls one method on a [`Declared`]. The compiler takes the first of that name that can
//! apply, so literals get the value's type, and only other ranges reach [`Converted`]. If neither
//! applies, the method's name is the advice in the compiler's message.

#[cfg(bee_lean)]
use super::lean::Ranged;
#[cfg(not(bee_lean))]
use super::{checked::Ranged, range_ends::RangeOfIntegers};
use std::marker::PhantomData;
use std::ops::{Deref, RangeBounds};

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
    pub fn write_a_range_of_its_type(self) -> R {
        self.0 .0
    }
}

impl<T, R> Deref for Declared<T, R> {
    type Target = Converted<T, R>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

#[cfg(not(bee_lean))]
impl<T: Ranged, R: RangeOfIntegers<T::Value>> Converted<T, R> {
    pub fn write_a_range_of_its_type(&self) -> impl RangeBounds<T::Value> {
        self.0.converted()
    }
}

/// A bundle checks no range.
#[cfg(bee_lean)]
impl<T, R> Converted<T, R> {
    pub fn write_a_range_of_its_type(&self) -> std::ops::RangeFull {
        ..
    }
}
