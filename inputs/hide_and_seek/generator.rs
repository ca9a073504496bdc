//! Two positions, up to 100,000 at the largest size.

#[path = "../support/random.rs"]
mod random;

fn main() {
    let (mut random, size) = random::Random::from_arguments();
    let highest = size.max(size.pow(3) / 10);
    println!("{} {}", random.below(highest + 1) >> random.below(4), random.below(highest + 1));
}
