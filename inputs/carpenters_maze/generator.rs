//! A maze of any density. Either corner may be a wall, and there may be no escape.

#[path = "../support/random.rs"]
mod random;

fn main() {
    let (mut random, size) = random::Random::from_arguments();
    let side = 1 + size / 3;
    let (n, m, density) = (1 + random.below(side), 1 + random.below(side), 10 + random.below(50));
    println!("{n} {m}");
    for _ in 0..n {
        let row: Vec<_> =
            (0..m).map(|_| if random.below(100) < density { "1" } else { "0" }).collect();
        println!("{}", row.join(" "));
    }
}
