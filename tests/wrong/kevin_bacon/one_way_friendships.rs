//! Friendships go one way.

mod common;

fn main() {
    println!("{}", common::first_least(&common::sums(common::read(false), |kij| kij)));
}
