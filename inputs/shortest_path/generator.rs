//! A simple graph whose weights are mostly zeros and ties, or small, or huge.

#[path = "../support/random.rs"]
mod random;

fn main() {
    let (mut random, size) = random::Random::from_arguments();
    let n = 2 + random.below(size);
    let heaviest = [1, 10, 1_000_000_000][random.below(3)];
    let mut pair = || {
        let from = random.below(n);
        (from, (from + 1 + random.below(n - 1)) % n)
    };
    let (s, t) = pair();
    let edges: std::collections::BTreeSet<_> = (0..size.min(3 * n)).map(|_| pair()).collect();
    println!("{n} {} {s} {t}", edges.len());
    for (a, b) in edges {
        println!("{a} {b} {}", random.below(heaviest + 1));
    }
}
