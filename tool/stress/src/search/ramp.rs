//! How large each input of a search is, and which seed it has.

use crate::random::rng_for;

pub const MAX_SIZE: u64 = 100;
/// Sizes climb from 1 to [`MAX_SIZE`] over this many runs, and then again.
const RAMP: u64 = 100;

/// They climb by a constant factor, since most faults show in a few values.
pub fn size_of(run: u64, runs: u64) -> u64 {
    let ramp = runs.clamp(2, RAMP);
    (MAX_SIZE as f64).powf((run % ramp) as f64 / (ramp - 1) as f64).round() as u64
}

/// It is small enough for a generator that reads it into a 32-bit integer.
pub fn seed_of(run: u64, seed: u64) -> u64 {
    rng_for(seed, run).u64(..1 << 31)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn every_class_of_size_comes_early_however_many_runs_there_are() {
        for runs in [20, 200, 1000, 1_000_000] {
            let classes: HashSet<_> =
                (0..runs.min(200)).map(|run| size_of(run, runs).ilog2()).collect();
            assert_eq!((classes.len(), size_of(0, runs)), (7, 1));
            assert!((0..100).any(|run| size_of(run, runs) == MAX_SIZE));
        }
    }

    #[test]
    fn neighbouring_seeds_share_no_run() {
        let seeds: HashSet<_> =
            (1..=3).flat_map(|seed| (0..1000).map(move |run| seed_of(run, seed))).collect();
        assert_eq!(seeds.len(), 3000);
    }
}
