//! A number that is counted from 0 in a solution, and from 1 in its answer.

use std::fmt::Display;

/// An integer, or a reference to one.
pub trait Counted {
    type Shown: Display;
    fn plus_one(&self) -> Self::Shown;
}

impl<T: Counted> Counted for &T {
    type Shown = T::Shown;
    fn plus_one(&self) -> T::Shown {
        T::plus_one(self)
    }
}

macro_rules! counted {
    ($shown:ty: $($int:ty)*) => {$(
        impl Counted for $int {
            type Shown = $shown;
            fn plus_one(&self) -> $shown {
                *self as $shown + 1
            }
        }
    )*};
}
counted!(u64: u8 u16 u32 u64 usize);
counted!(i64: i8 i16 i32 i64 isize);
