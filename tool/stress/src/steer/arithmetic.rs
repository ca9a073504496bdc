//! Numbers with the properties that statements promise.

use crate::range::Range;

/// These bases make the Miller-Rabin test exact below 2^64.
const WITNESSES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

pub fn prime_at_most(limit: i128) -> Option<i128> {
    (2..=limit.clamp(2, u64::MAX.into())).rev().find(|&number| is_prime(number as u128))
}

fn is_prime(number: u128) -> bool {
    if let Some(&factor) = WITNESSES.iter().find(|&&factor| number.is_multiple_of(factor)) {
        return number == factor;
    }
    let twos = (number - 1).trailing_zeros();
    WITNESSES.iter().all(|&base| {
        let first = power(base, (number - 1) >> twos, number);
        let squares = std::iter::successors(Some(first), |square| Some(square * square % number));
        first == 1 || squares.take(twos as usize).any(|square| square == number - 1)
    })
}

fn power(base: u128, exponent: u128, modulus: u128) -> u128 {
    (0..=exponent.ilog2()).rev().fold(1, |result, bit| {
        result * result % modulus * if exponent >> bit & 1 == 1 { base } else { 1 } % modulus
    })
}

pub fn greatest_common_divisor(one: i128, other: i128) -> i128 {
    match one.checked_rem(other) {
        Some(rest) => greatest_common_divisor(other, rest),
        None => one.saturating_abs(),
    }
}

/// Scales the numbers, so that they keep their proportions as far as their range allows.
pub fn scale_to_sum(numbers: &mut [i128], range: Range, sum: i128) {
    let total = |numbers: &[i128]| {
        numbers.iter().fold(0, |total: i128, &number| total.saturating_add(number))
    };
    let floor = range.simplest().saturating_mul(numbers.len() as i128);
    let factor =
        sum.saturating_sub(floor) as f64 / total(numbers).saturating_sub(floor).max(1) as f64;
    for number in numbers.iter_mut() {
        let scaled = (*number - range.simplest()) as f64 * factor;
        *number = range.clamp(range.simplest().saturating_add(scaled as i128));
    }
    let mut missing = sum.saturating_sub(total(numbers));
    for number in numbers.iter_mut().rev() {
        let moved = range.clamp(number.saturating_add(missing));
        missing -= moved - std::mem::replace(number, moved);
    }
}
