//! One or two cases, each asking about every vertex.

#[path = "../support/random.rs"]
mod random;
#[path = "../support/signed_edges.rs"]
mod signed_edges;

fn main() {
    let (mut random, size) = random::Random::from_arguments();
    for _ in 0..=random.below(size.min(2)) {
        let n = 1 + random.below(size);
        let m = random.below(3 * n);
        println!("{n} {m} {n} {}", random.below(n));
        signed_edges::print(&mut random, n, m, 2000);
        (0..n).for_each(|query| println!("{query}"));
    }
    println!("0 0 0 0");
}
