//! Plays the judge of {{problem}}. A case's input file holds what only the judge knows.
//!
//! Read that with `read! { from input, secret: i64 in 1..=100 }`: `bee stress` draws from these
//! ranges. Speak with `answer(..)`, listen with `read! { from solution, .. }`, and object with
//! `ensure!(questions <= 20, "too many questions")`. What ends with no objection is accepted.

use beeline::checker::*;

fn main() {
    interact(|input, solution| {
        read! {}
    });
}
