//! Seeded random numbers for a generator.

pub struct Random(u64);

impl Random {
    /// The source for a generator's `SEED SIZE`, and the size.
    pub fn from_arguments() -> (Random, usize) {
        let numbers: Vec<u64> =
            std::env::args().skip(1).filter_map(|argument| argument.parse().ok()).collect();
        let [seed, size @ 1..=100] = numbers[..] else { panic!("usage: generator SEED SIZE") };
        (Random(seed ^ size << 32), size as usize)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        self.0 = self.0.wrapping_add(ODD);
        let mixed = (0..3).fold(self.0, |x, _| (x ^ x >> 32).wrapping_mul(ODD));
        ((u128::from(mixed) * bound as u128) >> 64) as usize
    }
}
