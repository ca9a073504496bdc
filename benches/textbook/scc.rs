//! Strongly Connected Components with ac-library-rs.

use ac_library::SccGraph;
use proconio::input;
use std::io::{stdout, BufWriter, Result, Write};

fn main() -> Result<()> {
    // The search recurses, and the judge sets no limit on the stack.
    std::thread::Builder::new().stack_size(1 << 30).spawn(solve)?.join().unwrap()
}

fn solve() -> Result<()> {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let mut graph = SccGraph::new(n);
    for (a, b) in edges {
        graph.add_edge(a, b);
    }
    let (components, mut out) = (graph.scc(), BufWriter::new(stdout().lock()));
    writeln!(out, "{}", components.len())?;
    for members in &components {
        write!(out, "{}", members.len())?;
        members.iter().try_for_each(|vertex| write!(out, " {vertex}"))?;
        writeln!(out)?;
    }
    Ok(())
}
