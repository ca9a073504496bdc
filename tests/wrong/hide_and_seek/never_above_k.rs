//! Never goes above K, unless it starts there.

mod common;

fn main() {
    let (n, k) = common::read();
    println!("{}", common::seconds(n, 0..=n.max(k))[k].unwrap());
}
