//! A connected group: a tree with shuffled names, and some more friendships.

#[path = "../support/random.rs"]
mod random;

fn main() {
    let (mut random, size) = random::Random::from_arguments();
    let n = 2 + random.below(size.min(99));
    let mut names = Vec::new();
    for person in 1..=n {
        names.insert(random.below(person), person);
    }
    let mut pairs: Vec<_> = (1..n).map(|at| (names[at], names[random.below(at)])).collect();
    for _ in 0..random.below(n) << random.below(3) >> 1 {
        let a = random.below(n);
        pairs.push((names[a], names[(a + 1 + random.below(n - 1)) % n]));
    }
    println!("{n} {}", pairs.len());
    for (a, b) in pairs {
        let (a, b) = if random.below(2) == 0 { (a, b) } else { (b, a) };
        println!("{a} {b}");
    }
}
