//! A tie goes to the last person.

mod common;

fn main() {
    let sums = common::sums(common::read(true), |kij| kij);
    let last = (0..sums.len()).rev().min_by_key(|&person| sums[person]).unwrap();
    println!("{}", last + 1);
}
