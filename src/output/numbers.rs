//! Integers as text, several times as fast as `fmt` makes it.

use std::any::TypeId;
use std::marker::PhantomData;

/// `item` as a `U`, if it is one or a reference to one. It costs nothing once optimised.
///
/// `U` must have no lifetime in it.
#[inline(always)]
pub fn cast<T, U: 'static>(item: &T) -> Option<&U> {
    trait Id {
        fn id(&self) -> TypeId
        where
            Self: 'static;
    }
    impl<T> Id for PhantomData<T> {
        fn id(&self) -> TypeId
        where
            Self: 'static,
        {
            TypeId::of::<T>()
        }
    }
    // SAFETY: lifetimes are gone before code is generated, and `id` only names the type.
    let id = unsafe { std::mem::transmute::<&dyn Id, &(dyn Id + 'static)>(&PhantomData::<T>) }.id();
    let item: *const T = item;
    // SAFETY: `T` is the type that it is read as, and the result lives no longer than `item`.
    unsafe {
        match id {
            _ if id == TypeId::of::<U>() => Some(&*item.cast()),
            _ if id == TypeId::of::<&U>() => Some(*item.cast()),
            _ => None,
        }
    }
}

#[inline(always)]
pub fn integer<T>(item: &T) -> Option<i128> {
    macro_rules! any {
        ($($t:ty)*) => { None$(.or(cast::<T, $t>(item).map(|&number| number as i128)))* };
    }
    any!(usize u64 u32 i64 i32)
}

#[inline(always)]
pub fn push_integer(text: &mut Vec<u8>, number: i128) {
    if number < 0 {
        text.push(b'-');
    }
    push_digits(text, number.unsigned_abs() as u64);
}

#[inline]
fn push_digits(text: &mut Vec<u8>, number: u64) {
    let (high, low) = (number / 100_000_000, number % 100_000_000);
    // Eight digits become two fours, four pairs and then eight bytes, each by one product.
    let fours = (low / 10000) | ((low % 10000) << 32);
    let pairs = (fours << 16) - ((fours * 10486) >> 20 & 0x7F0000007F) * 6553599;
    let digits = (pairs << 8) - ((pairs * 103) >> 10 & 0xF000F000F000F) * 2559;
    let mut zeros = (digits | 1 << 56).trailing_zeros() / 8;
    if high > 0 {
        push_digits(text, high);
        zeros = 0;
    }
    text.extend(((digits | 0x3030303030303030) >> (8 * zeros)).to_le_bytes());
    text.truncate(text.len() - zeros as usize);
}
