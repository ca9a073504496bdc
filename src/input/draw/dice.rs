//! Seeded random numbers, and the ranges and shapes that are rolled with them.

/// SplitMix64.
pub struct Dice(pub u64);

#[derive(Clone, Copy, PartialEq)]
pub struct Span {
    pub low: i128,
    pub high: i128,
}

impl Span {
    pub fn clamp(self, value: i128) -> i128 {
        value.clamp(self.low, self.high)
    }

    /// The values at most `reach` from the one nearest to zero.
    pub fn narrowed(self, reach: i128) -> Span {
        self.around(self.clamp(0), reach)
    }

    pub fn around(self, middle: i128, reach: i128) -> Span {
        let (low, high) = (middle.saturating_sub(reach), middle.saturating_add(reach));
        Span { low: self.clamp(low), high: self.clamp(high) }
    }

    /// One less than the number of values.
    pub fn width(self) -> i128 {
        self.high.saturating_sub(self.low)
    }
}

#[derive(Clone, Copy)]
pub enum Branching {
    Path,
    Star,
    Random,
    /// Each vertex hangs from one of the last few.
    Deep,
    Binary,
    /// A path of the even vertices, each with a leaf.
    Caterpillar,
}

impl Dice {
    fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.roll()) * bound as u128) >> 64) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn within(&mut self, span: Span) -> i128 {
        if span.width() < 1 << 31 {
            return span.low + self.below(span.width() as usize + 1) as i128;
        }
        let bits = (u128::from(self.roll()) << 64) | u128::from(self.roll());
        let count = (span.high.wrapping_sub(span.low) as u128).checked_add(1);
        span.low.wrapping_add(count.map_or(bits, |count| bits % count) as i128)
    }

    pub fn shuffled(&mut self, n: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..n).collect();
        self.shuffle(&mut order);
        order
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn any_branching(&mut self) -> Branching {
        use Branching::*;
        self.pick(&[Path, Path, Star, Random, Random, Random, Deep, Binary])
    }

    /// An earlier vertex for `child`, which is not 0, to hang from.
    pub fn parent(&mut self, child: usize, branching: Branching) -> usize {
        match branching {
            Branching::Path => child - 1,
            Branching::Star => 0,
            Branching::Random => self.below(child),
            Branching::Deep => child - 1 - self.below(child.min(3)),
            Branching::Binary => (child - 1) / 2,
            Branching::Caterpillar => (child - 1) / 2 * 2,
        }
    }
}
