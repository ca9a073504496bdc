//! Counts cells, not moves.

mod common;

fn main() {
    println!("{}", common::read().best(|_, there, back| Some(there? + back? + 1)));
}
