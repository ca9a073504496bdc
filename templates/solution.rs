//! {{problem}}

use beeline::input::{int, Input};
use beeline::output::answer;
use proconio::input;

fn main() {
    let mut input = Input::stdin();
    input! {
        from &mut input,
        n: with int("N", 1..=200_000),
        values: with int("A", -1_000_000_000..=1_000_000_000).repeat(n),
    }
    answer(solve(&values));
    input.finish();
}

fn solve(values: &[i64]) -> i64 {
    values.iter().sum()
}
