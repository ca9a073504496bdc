//! Minimum Spanning Tree with a sort and ac-library-rs's `Dsu`.

use ac_library::Dsu;
use proconio::input;
use std::io::{stdout, BufWriter, Result, Write};

fn main() -> Result<()> {
    input! { n: usize, m: usize, edges: [(usize, usize, u64); m] }
    let mut order: Vec<_> = edges.iter().map(|edge| edge.2).zip(0..).collect();
    order.sort_unstable_by_key(|entry| entry.0);
    let (mut pieces, mut sum, mut ids) = (Dsu::new(n), 0, Vec::<usize>::new());
    for (weight, id) in order {
        let (a, b, _): (usize, usize, u64) = edges[id];
        if !pieces.same(a, b) {
            pieces.merge(a, b);
            sum += weight;
            ids.push(id);
        }
    }
    let mut out = BufWriter::new(stdout().lock());
    writeln!(out, "{sum}")?;
    ids.iter().try_for_each(|id| write!(out, "{id} "))?;
    writeln!(out)
}
