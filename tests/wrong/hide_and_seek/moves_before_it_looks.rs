//! Looks for K only after a move, so N = K takes a step away and one back.

mod common;

fn main() {
    let (n, k) = common::read();
    let from = |first: usize| 1 + common::seconds(first, 0..=2 * n.max(k) + 2)[k].unwrap();
    println!(
        "{}",
        [n + 1, n.abs_diff(1)]
            .map(from)
            .into_iter()
            .chain((n > 0).then(|| from(2 * n)))
            .min()
            .unwrap()
    );
}
