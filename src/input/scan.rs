//! Finds the ends of several numbers at once, and takes up to sixteen digits at once.

#[cfg(not(target_arch = "x86_64"))]
pub use self::portable::{digits, gaps};
#[cfg(target_arch = "x86_64")]
pub use self::vector::{digits, gaps};

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable {
    /// Bit i tells whether byte i of the first 64 is white space.
    pub fn gaps(text: &[u8]) -> u64 {
        text[..64].iter().rev().fold(0, |gaps, &byte| gaps << 1 | u64::from(byte <= b' '))
    }

    /// The number in the last `count` of 16 bytes, if those are digits.
    pub fn digits(text: &[u8], count: usize) -> Option<u64> {
        let mut digits = text[16 - count..16].iter().map(|&byte| u64::from(byte ^ b'0'));
        digits.try_fold(0, |value, digit| (digit < 10).then_some(10 * value + digit))
    }
}

#[cfg(target_arch = "x86_64")]
mod vector {
    use std::arch::x86_64::*;

    /// From place i on, it is a mask for the last i of 16 bytes.
    const KEPT: &[u8; 32] = b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";

    #[inline(always)]
    fn load(text: &[u8]) -> __m128i {
        // SAFETY: the slice has 16 bytes, and every x86-64 processor has SSE2.
        unsafe { _mm_loadu_si128(text[..16].as_ptr().cast()) }
    }

    #[inline(always)]
    fn at_most(bytes: __m128i, limit: i8) -> u64 {
        // SAFETY: every x86-64 processor has SSE2.
        unsafe {
            _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_min_epu8(bytes, _mm_set1_epi8(limit)), bytes))
                as u64
        }
    }

    pub fn gaps(text: &[u8]) -> u64 {
        (0..4).map(|part| at_most(load(&text[..64][16 * part..]), 32) << (16 * part)).sum()
    }

    #[inline(always)]
    pub fn digits(text: &[u8], count: usize) -> Option<u64> {
        // SAFETY: every x86-64 processor has SSE2.
        unsafe {
            let kept = load(&KEPT[count..]);
            let ones = _mm_and_si128(_mm_xor_si128(load(text), _mm_set1_epi8(48)), kept);
            // Each product joins neighbours: digits to pairs, pairs to fours, fours to eights.
            let pairs = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(2561)), 8);
            let fours = _mm_madd_epi16(pairs, _mm_set1_epi32(65636));
            let eights = _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(75536));
            let both = _mm_cvtsi128_si64(eights) as u64;
            (at_most(ones, 9) == 65535).then_some(both as u32 as u64 * 100_000_000 + (both >> 32))
        }
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::{portable, vector};

    #[test]
    fn both_paths_give_the_same_values_and_the_same_refusals() {
        let (mut random, mut numbers) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..20_000 {
            let byte = |_| match random.u8(..24) {
                0 => random.u8(..),
                1 => b" \n\r-+./:!\0"[random.usize(..10)],
                _ => random.u8(b'0'..=b'9'),
            };
            let (text, count) = (Vec::from_iter((0..64).map(byte)), random.usize(..=16));
            assert_eq!(vector::gaps(&text), portable::gaps(&text), "{text:?}");
            assert_eq!(vector::digits(&text, count), portable::digits(&text, count), "{text:?}");
            numbers += usize::from(portable::digits(&text, count).is_some());
        }
        assert!((5000..15_000).contains(&numbers), "{numbers}");
    }
}
