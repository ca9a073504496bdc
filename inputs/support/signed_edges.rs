//! Edges for the two Kattis generators.

use crate::random::Random;

/// Prints `m` edges. How many are negative varies, so that only some graphs have negative cycles.
pub fn print(random: &mut Random, n: usize, m: usize, heaviest: usize) {
    let scale = [2, 10, heaviest][random.below(3)];
    let lowest = random.below(scale + 1) >> random.below(3);
    for _ in 0..m {
        let weight = random.below(scale + lowest + 1) as i64 - lowest as i64;
        println!("{} {} {weight}", random.below(n), random.below(n));
    }
}
