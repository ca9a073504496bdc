//! Finds the ends of several numbers at once, and takes up to sixteen digits at once.

/// Bit i tells whether byte i of the first 64 is white space.
#[allow(unreachable_code)]
pub fn gaps(text: &[u8]) -> u64 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: each part has 16 bytes, and every x86-64 processor has SSE2.
    return text[..64].rchunks_exact(16).fold(0, |gaps, part| unsafe {
        use std::arch::x86_64::*;
        let bytes = _mm_loadu_si128(part.as_ptr().cast());
        let spaces = _mm_cmpeq_epi8(_mm_min_epu8(bytes, _mm_set1_epi8(32)), bytes);
        gaps << 16 | _mm_movemask_epi8(spaces) as u64
    });
    portable_gaps(text)
}

fn portable_gaps(text: &[u8]) -> u64 {
    text[..64].iter().rfold(0, |gaps, &byte| gaps << 1 | u64::from(byte <= b' '))
}

/// The number in the last `count` of 16 bytes, if those are digits.
#[allow(unreachable_code)]
#[inline(always)]
pub fn digits(text: &[u8], count: usize) -> Option<u64> {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: both loads have 16 bytes to read, and every x86-64 processor has SSE2.
    return unsafe {
        use std::arch::x86_64::*;
        let masks: &[[u8; 16]; 2] = &[[0; 16], [255; 16]];
        let kept = _mm_loadu_si128(masks.as_ptr().cast::<u8>().add(count.min(16)).cast());
        let bytes = _mm_loadu_si128(text[..16].as_ptr().cast());
        let ones = _mm_and_si128(_mm_xor_si128(bytes, _mm_set1_epi8(48)), kept);
        // Each product joins neighbours: digits to pairs, pairs to fours, fours to eights.
        let pairs = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(2561)), 8);
        let fours = _mm_madd_epi16(pairs, _mm_set1_epi32(65636));
        let eights = _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(75536));
        let both = _mm_cvtsi128_si64(eights) as u64;
        // Adding 118 sets the top bit of every byte above 9.
        let others = _mm_movemask_epi8(_mm_adds_epu8(ones, _mm_set1_epi8(118)));
        (others == 0).then_some(both as u32 as u64 * 100_000_000 + (both >> 32))
    };
    portable_digits(text, count)
}

fn portable_digits(text: &[u8], count: usize) -> Option<u64> {
    let mut digits = text[16 - count..16].iter().map(|&byte| u64::from(byte ^ b'0'));
    digits.try_fold(0, |value, digit| (digit < 10).then_some(10 * value + digit))
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(gaps(&text), portable_gaps(&text), "{text:?}");
            assert_eq!(digits(&text, count), portable_digits(&text, count), "{text:?}");
            numbers += usize::from(portable_digits(&text, count).is_some());
        }
        assert!((5000..15_000).contains(&numbers), "{numbers}");
    }
}
