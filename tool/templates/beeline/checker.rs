//! Judges an output for {{problem}}. `expected` is the answer file, or the reference's output.
//!
//! Read with `read! { from output, length: usize in 1..=n }`, and object with
//! `ensure!(length == best, "the least is {best}")`. What ends with no objection is accepted.

use beeline::checker::*;

fn main() {
    check(|input, output, expected| {
        read! {}
    });
}
