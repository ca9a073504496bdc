//! Randomness that depends on where a choice is made, and not on the choices before it.

use fastrand::Rng;
use std::hash::{Hash, Hasher};

/// The same seed and key give the same numbers. Different ones give independent numbers.
pub fn rng_for(seed: u64, key: impl Hash) -> Rng {
    let mut hasher = Mixer(seed);
    (0_u64, key).hash(&mut hasher);
    Rng::with_seed(hasher.finish())
}

pub fn one_in(rng: &mut Rng, odds: usize) -> bool {
    rng.usize(..odds) == 0
}

pub fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

pub fn shuffled(rng: &mut Rng, count: usize) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    rng.shuffle(&mut order);
    order
}

#[derive(Default)]
pub struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u32(&mut self, number: u32) {
        self.write_u64(number.into());
    }

    fn write_u64(&mut self, number: u64) {
        self.0 = Rng::with_seed(self.0 ^ number).u64(..);
    }

    fn write_u128(&mut self, number: u128) {
        self.write_u64(number as u64);
        self.write_u64((number >> 64) as u64);
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
