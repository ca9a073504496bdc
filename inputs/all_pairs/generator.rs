//! One or two cases with random questions.

#[path = "../support/random.rs"]
mod random;
#[path = "../support/signed_edges.rs"]
mod signed_edges;

fn main() {
    let (mut random, size) = random::Random::from_arguments();
    for _ in 0..=random.below(size.min(2)) {
        let n = 1 + random.below(size);
        let (m, q) = (random.below(2 * n + 1), 1 + random.below(size));
        println!("{n} {m} {q}");
        signed_edges::print(&mut random, n, m, 1000);
        (0..q).for_each(|_| println!("{} {}", random.below(n), random.below(n)));
    }
    println!("0 0 0");
}
