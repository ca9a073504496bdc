//! Whether two decimal numbers are within a tolerance, exactly, whatever their length.

use crate::problem::Tolerance;
use std::collections::BTreeMap;

/// Beyond this a token is compared as a word.
const MAX_EXPONENT: i64 = 100_000;

/// Each power of ten with its signed count, not carried.
type Terms = Vec<(i64, i64)>;

/// `None` unless both are numbers.
pub fn within(found: &str, expected: &str, tolerance: Tolerance) -> Option<bool> {
    let (a, b): (f64, f64) = (found.parse().ok()?, expected.parse().ok()?);
    let bound = tolerance.absolute.max(tolerance.relative * b.abs());
    let rounding = 8.0 * f64::EPSILON * (a.abs() + b.abs() + bound) + f64::MIN_POSITIVE;
    if ((a - b).abs() - bound).abs() > rounding {
        return Some((a - b).abs() < bound);
    }
    // Too near the bound, or too large, for floats to tell.
    let (found, expected) = (terms(found)?, terms(expected)?);
    let absolute = terms(&format!("{:e}", tolerance.absolute))?;
    let mut relative = Terms::new();
    for (power, digit) in terms(&format!("{:e}", tolerance.relative))? {
        relative
            .extend(expected.iter().map(|(place, value)| (power + place, (digit * value).abs())));
    }
    let covers =
        |bound: &Terms, sign: i64| !is_negative(&[(bound, 1), (&found, sign), (&expected, -sign)]);
    Some([absolute, relative].iter().any(|bound| covers(bound, 1) && covers(bound, -1)))
}

fn terms(number: &str) -> Option<Terms> {
    let sign = if number.starts_with('-') { -1 } else { 1 };
    let number = number.trim_start_matches(['+', '-']);
    let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let exponent = exponent
        .parse()
        .ok()
        .filter(|exponent| (-MAX_EXPONENT..=MAX_EXPONENT).contains(exponent))?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let powers = exponent - fraction.len() as i64..;
    let digits = whole.chars().chain(fraction.chars()).rev();
    powers.zip(digits).map(|(power, c)| Some((power, sign * i64::from(c.to_digit(10)?)))).collect()
}

/// Whether the sum of these numbers, each times its factor, is below zero.
fn is_negative(sum: &[(&Terms, i64)]) -> bool {
    let mut columns = BTreeMap::<i64, i64>::new();
    for (terms, factor) in sum {
        terms
            .iter()
            .for_each(|(power, count)| *columns.entry(*power).or_default() += count * factor);
    }
    let (mut carry, mut last) = (0i64, i64::MIN);
    for (power, count) in columns {
        let shift = power.saturating_sub(last).min(18) as u32;
        (carry, last) = (carry.div_euclid(10i64.pow(shift)) + count, power);
    }
    carry < 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_integer_arithmetic_at_the_bound() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..3000 {
            let expected = random.i128(-(1 << 90)..1 << 90) >> random.u32(..90);
            let (absolute, relative) = (random.i128(0..50), random.i128(0..3));
            let bound = absolute.max(expected.abs() * relative / 1000);
            let found = expected + (bound + random.i128(-1..=1)) * [1, -1][random.usize(..2)];
            let tolerance =
                Tolerance { absolute: absolute as f64 / 1e6, relative: relative as f64 / 1e3 };
            assert_eq!(
                within(&format!("{found}e-6"), &format!("{expected}000E-9"), tolerance),
                Some((found - expected).abs() <= bound),
                "{found} against {expected} with {tolerance:?}"
            );
        }
    }

    #[test]
    fn no_tolerance_means_the_same_number() {
        let same = |a, b| within(a, b, Tolerance { absolute: 0.0, relative: 0.0 });
        assert_eq!(same("9007199254740993", "9007199254740992"), Some(false));
        assert_eq!(same("0.10000000000000000001", "0.1"), Some(false));
        assert_eq!(same("1e-400", "0"), Some(false));
        assert_eq!(same("2e400", "1e400"), Some(false));
        assert_eq!(
            [same("+1.50", "15e-1"), same("-0.0", "0"), same("10e399", "1e400")],
            [Some(true); 3]
        );
        assert_eq!([same("inf", "inf"), same("nan", "1"), same("0x1", "1")], [None; 3]);
    }
}
