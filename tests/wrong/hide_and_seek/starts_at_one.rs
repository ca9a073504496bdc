//! Takes the line to start at 1, so it goes wrong when N = 0.

mod common;

fn main() {
    let (n, k) = common::read();
    println!("{}", common::seconds(n.max(1), 0..=n.max(k) + 1)[k].unwrap());
}
