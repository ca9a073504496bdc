//! The integers that one choice may take.

use fastrand::Rng;

/// Both ends are included. It is empty if they are out of order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub low: i128,
    pub high: i128,
}

impl Range {
    pub fn new(low: i128, high: i128) -> Range {
        Range { low, high }
    }

    pub fn exactly(value: i128) -> Range {
        Range::new(value, value)
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// The distance between its ends.
    pub fn width(self) -> i128 {
        self.high.saturating_sub(self.low)
    }

    pub fn count(self) -> i128 {
        self.width().saturating_add(1).max(0)
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn clamp(self, value: i128) -> i128 {
        value.min(self.high).max(self.low)
    }

    /// What shrinking aims at: the value nearest to 0.
    pub fn simplest(self) -> i128 {
        self.clamp(0)
    }

    /// The values between those nearest to `low` and to `high`. It is empty only if `self` is.
    pub fn between(self, low: i128, high: i128) -> Range {
        Range::new(self.clamp(low.min(high)), self.clamp(low.max(high)))
    }

    pub fn around(self, centre: i128, radius: i128) -> Range {
        self.between(centre.saturating_sub(radius), centre.saturating_add(radius))
    }

    /// The values within `radius` of the simplest.
    pub fn narrowed(self, radius: i128) -> Range {
        self.around(self.simplest(), radius)
    }

    pub fn pick(self, rng: &mut Rng) -> i128 {
        match u64::try_from(self.width()) {
            Ok(width) => self.low + i128::from(rng.u64(0..=width)),
            Err(_) if self.is_empty() => self.low,
            Err(_) => rng.i128(self.low..=self.high),
        }
    }

    /// The value that is `step` of `steps` along the way up.
    pub fn along(self, step: usize, steps: usize) -> i128 {
        let (step, steps) = (step.min(steps) as i128, steps.max(1) as i128);
        match self.width().checked_mul(step) {
            Some(distance) => self.low + distance / steps,
            None => self.low + self.width() / steps * step,
        }
    }

    /// Where `value` lies in this range, in units of 2^-64. `None` if the range is too wide for that.
    pub fn place_of(self, value: i128) -> Option<u64> {
        let count = u128::from(u64::try_from(self.count()).ok()?);
        let offset = (self.clamp(value) - self.low) as u128;
        // The last value takes the last place, so that it is the last of any range.
        Some(if offset > 0 && offset + 1 == count {
            u64::MAX
        } else {
            (offset << 64).div_ceil(count.max(1)) as u64
        })
    }

    /// The value at a place, as the checked reader computes it.
    pub fn at_place(self, place: u64) -> i128 {
        self.low + ((u128::from(place) * (self.count() as u128)) >> 64) as i128
    }
}
