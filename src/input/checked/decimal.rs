//! Decimal digits, eight at once.

use std::convert::TryInto;

/// The number that `text` starts with, modulo 2^64, and its count of digits.
///
/// `text` has at least eight bytes. With no digit, the number means nothing.
#[inline(always)]
pub fn leading_number(text: &[u8]) -> (u64, usize) {
    const ONES: u64 = u64::MAX / 255;
    let word = u64::from_le_bytes(text[..8].try_into().unwrap()) ^ (ONES * 48);
    // A byte above 9 has its top bit set, or gets it from adding 118.
    let count = ((word | word.wrapping_add(ONES * 118)) & (ONES << 7)).trailing_zeros() / 8;
    // Each product joins neighbours: digits to pairs, pairs to fours, fours to the eight.
    let mut value = word.wrapping_shl(64 - 8 * count);
    value = (value.wrapping_mul((10 << 8) + 1) >> 8) & 0xFF00FF00FF00FF;
    value = (value.wrapping_mul((100 << 16) + 1) >> 16) & 0xFFFF0000FFFF;
    value = value.wrapping_mul((10000 << 32) + 1) >> 32;
    let mut length = count as usize;
    if count == 8 {
        for digit in text[8..].iter().map(|byte| byte ^ 48).take_while(|&digit| digit < 10) {
            value = value.wrapping_mul(10).wrapping_add(digit.into());
            length += 1;
        }
    }
    (value, length)
}
