//! A head start for Bellman-Ford: a few of the textbook's rounds, which settle most graphs. They
//! read the edges as they lie in memory, and the inner loop has no branch to mispredict.

use crate::graph::paths::Paths;
use crate::graph::Graph;

const SWEEPS: i128 = 8;

/// Scans the `changed` vertices in order a few times.
pub fn sweep(graph: &Graph, paths: &mut Paths, changed: &mut [bool]) {
    let (n, rows) = (changed.len(), graph.rows());
    // A sweep can run round a negative cycle unnoticed, adding up to n edges to a distance.
    let sweeps = if SWEEPS * graph.widest_span() <= 1 << 61 { SWEEPS } else { 0 };
    let (lengths, parents) = (&mut paths.lengths[..n], &mut paths.parents[..n]);
    for _ in 0..sweeps {
        for from in 0..n {
            if std::mem::take(&mut changed[from]) {
                let length = lengths[from];
                for (to, weight) in rows.leaving(from) {
                    let better = length + weight < lengths[to];
                    lengths[to] = lengths[to].min(length + weight);
                    parents[to] ^= (parents[to] ^ from as u32) * u32::from(better);
                    changed[to] |= better;
                }
            }
        }
    }
}
