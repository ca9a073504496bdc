//! The pivot is the innermost loop.

mod common;

fn main() {
    println!("{}", common::first_least(&common::sums(common::read(true), |[i, j, k]| [k, i, j])));
}
