//! A hash for A*'s states: one multiplication a word, where the standard one takes several rounds.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

#[derive(Clone, Copy)]
pub struct StateHasher(u64);

impl StateHasher {
    /// Starts from a random value, so that no prepared input is sure to collide.
    pub fn random() -> Self {
        StateHasher(RandomState::new().build_hasher().finish())
    }
}

impl BuildHasher for StateHasher {
    type Hasher = Self;

    #[inline]
    fn build_hasher(&self) -> Self {
        *self
    }
}

impl Hasher for StateHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let product = u128::from(self.0 ^ u64::from_le_bytes(word)) * 0x9E37_79B9_7F4A_7C15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
