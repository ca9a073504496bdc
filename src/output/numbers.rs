//! Integers as text, several times as fast as `fmt` makes it.

use std::any::TypeId;

/// Gives a type's id also if it has lifetimes, which `Any` does not.
trait Typed {
    fn id(&self) -> TypeId
    where
        Self: 'static,
    {
        TypeId::of::<Self>()
    }
}

impl<T> Typed for T {}

/// `item` as a `U`, if it is one or a reference to one. It costs nothing once optimised.
///
/// `U` must have no lifetime in it.
#[inline(always)]
pub fn cast<T, U: 'static>(item: &T) -> Option<&U> {
    let address: *const T = item;
    // SAFETY: `id` only names the type, and lifetimes are gone before code is generated. `T` is the
    // type that it is read as, and the result lives no longer than `item`.
    unsafe {
        match std::mem::transmute::<&dyn Typed, &(dyn Typed + 'static)>(item).id() {
            id if id == TypeId::of::<U>() => Some(&*address.cast()),
            id => (id == TypeId::of::<&U>()).then(|| *address.cast()),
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
    let (size, mut has_begun) = (number.unsigned_abs() as u64, false);
    for unit in [10_u64.pow(16), 10_u64.pow(8), 1] {
        if size >= unit || unit == 1 {
            // Eight digits become two fours, four pairs and then eight bytes, each by one product.
            let eight = size / unit % 100_000_000;
            let fours = (eight / 10000) | ((eight % 10000) << 32);
            let pairs = (fours << 16) - (((fours * 10486) >> 20) & 0x7F0000007F) * 6553599;
            let digits = (pairs << 8) - (((pairs * 103) >> 10) & 0xF000F000F000F) * 2559;
            let zeros =
                if has_begun { 0 } else { (digits | 1 << 56).trailing_zeros() as usize / 8 };
            text.extend_from_slice(&((digits | 0x3030303030303030) >> (8 * zeros)).to_le_bytes());
            text.truncate(text.len() - zeros);
            has_begun = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::output::words;

    #[test]
    fn integers_look_as_fmt_shows_them() {
        let mut random = fastrand::Rng::with_seed(1);
        let powers = (0..20).flat_map(|zeros| [10_u64.pow(zeros) - 1, 10_u64.pow(zeros)]);
        let others = (0..20_000).map(|_| random.u64(..) >> random.u32(..64));
        for number in powers.chain(others).chain([u64::MAX, 1 << 63, 1 << 31]) {
            let (signed, short) = ((number as i64).wrapping_neg(), number as i32);
            let shown = [words([number]), words([&signed]), words([short])];
            assert_eq!(words(shown).to_string(), format!("{number} {signed} {short}"));
        }
    }
}
