//! Prints one valid input for {{problem}}, the same for the same `SEED SIZE`.
//!
//! SIZE runs from 1 to 100. Let the input's length follow it, so that finds come out short.

fn main() {
    let argument = |at: usize| std::env::args().nth(at).and_then(|text| text.parse::<u64>().ok());
    let (seed, size) = argument(1).zip(argument(2)).expect("usage: generator SEED SIZE");
    let mut random = Random(seed ^ size << 32);

    let n = random.between(1, size as i64);
    let values: Vec<String> = (0..n).map(|_| random.between(-100, 100).to_string()).collect();
    println!("{n}\n{}", values.join(" "));
}

struct Random(u64);

impl Random {
    /// A number from `low` to `high`, both included.
    fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let fold = |x: u128| (x ^ x >> 64) as u64;
        let mixed = (0..3).fold(self.0, |x, _| fold(u128::from(!x) * 0x9E37_79B9_7F4A_7C15));
        (i128::from(low) + i128::from(mixed) % (i128::from(high) - i128::from(low) + 1)) as i64
    }
}
