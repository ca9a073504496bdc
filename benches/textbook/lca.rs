//! Lowest Common Ancestor by binary lifting.

use proconio::input;
use std::io::{stdout, BufWriter, Result, Write};

fn main() -> Result<()> {
    input! { n: usize, q: usize, parents: [u32; n - 1], queries: [(usize, usize); q] }
    let mut depths = vec![0_u32; n];
    (1..n).for_each(|vertex| depths[vertex] = depths[parents[vertex - 1] as usize] + 1);
    // `jumps[k][v]` is 2^k edges above v.
    let mut jumps = vec![[&[0], &parents[..]].concat()];
    for k in 0..n.ilog2() as usize {
        jumps.push(jumps[k].iter().map(|&half| jumps[k][half as usize]).collect());
    }
    let mut out = BufWriter::new(stdout().lock());
    for (a, b) in queries {
        let (mut low, mut high) = if depths[a] > depths[b] { (a, b) } else { (b, a) };
        let gap = depths[low] - depths[high];
        for (k, jump) in jumps.iter().enumerate() {
            if gap >> k & 1 == 1 {
                low = jump[low] as usize;
            }
        }
        if low != high {
            for jump in jumps.iter().rev() {
                if jump[low] != jump[high] {
                    (low, high) = (jump[low] as usize, jump[high] as usize);
                }
            }
            low = jumps[0][low] as usize;
        }
        writeln!(out, "{low}")?;
    }
    Ok(())
}
