//! Numbers a search's states in the order seen. Unlike a `HashMap` beside a list, it keeps each once.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};

const EMPTY: u32 = u32::MAX;

pub struct StateNumbers<S> {
    pub states: Vec<S>,
    hashes: Vec<u32>,
    /// A state's number is in the first free slot from its hash on. At least half are empty.
    slots: Vec<u32>,
    /// Random, so that no prepared input is sure to collide.
    seed: u64,
}

impl<S: Eq + Hash> StateNumbers<S> {
    pub fn new() -> Self {
        let seed = RandomState::new().build_hasher().finish();
        StateNumbers { states: Vec::new(), hashes: Vec::new(), slots: vec![EMPTY; 64], seed }
    }

    /// The state's number, which is the count of states so far if it is new.
    #[inline]
    pub fn number(&mut self, state: S) -> usize {
        let (hash, slot) = self.look_up(&state);
        if self.slots[slot] != EMPTY {
            return self.slots[slot] as usize;
        }
        let number = self.states.len();
        self.slots[slot] = number as u32;
        self.states.push(state);
        self.hashes.push(hash);
        if 2 * number >= self.slots.len() {
            self.grow();
        }
        number
    }

    /// The state's number, if it has one.
    pub fn find(&self, state: &S) -> Option<usize> {
        let number = self.slots[self.look_up(state).1];
        (number != EMPTY).then_some(number as usize)
    }

    /// The state's hash, and the slot that has its number or is free for it.
    #[inline]
    fn look_up(&self, state: &S) -> (u32, usize) {
        let mut hasher = Multiplier(self.seed);
        state.hash(&mut hasher);
        hasher.write_u8(0); // Mixes the last word as well as the others.
        let hash = hasher.finish() as u32;
        (hash, self.probe(hash, |known| self.hashes[known] == hash && self.states[known] == *state))
    }

    #[inline]
    fn probe(&self, hash: u32, is_match: impl Fn(usize) -> bool) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash as usize & mask;
        while self.slots[slot] != EMPTY && !is_match(self.slots[slot] as usize) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn grow(&mut self) {
        assert!(self.states.len() < 1 << 31, "a search has fewer than 2^31 states");
        self.slots = vec![EMPTY; 4 * self.slots.len()];
        for (number, &hash) in self.hashes.iter().enumerate() {
            let slot = self.probe(hash, |_| false);
            self.slots[slot] = number as u32;
        }
    }
}

/// One multiplication a word, where the standard hash takes several rounds.
struct Multiplier(u64);

impl Hasher for Multiplier {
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
