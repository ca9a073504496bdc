//! Accepts any n - 1 edges that close no cycle, and weigh what is stated and what the answer's do.

use beeline::checker::*;
use beeline::dsu::Dsu;

fn main() {
    check(|input, output, expected| {
        read! { from input, n: usize, m: usize, graph: with undirected(n, m).from_zero().weights(..) }
        read! { from output, stated: i64, ids: [usize in 0..m; n - 1] }
        let (mut pieces, mut sum) = (Dsu::new(n), 0);
        for id in ids {
            let (a, b, weight) = graph.edge(id);
            ensure!(pieces.unite(a, b), "edge {id} closes a cycle");
            sum += weight;
        }
        read! { from expected, least: i64 }
        ensure!(sum == stated, "the tree weighs {sum}, not {stated}");
        ensure!(sum <= least, "the tree weighs {sum}, but {least} is possible");
        assert_eq!(sum, least, "the output is better than the answer");
    });
}
