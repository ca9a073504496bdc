//! Accepts any list of groups that no edge leads backwards in, if it is as long as the answer's.
//! No such list can split a component, so only the components themselves make it that long.

use beeline::checker::*;

fn main() {
    check(|input, output, expected| {
        read! { from input, n: usize, m: usize, graph: with directed(n, m).from_zero() }
        read! { from output, count: usize in 1..=n }
        let mut groups = vec![None; n];
        for group in 0..count {
            read! { from output, size: usize in 1..=n, members: [usize in 0..n; size] }
            for vertex in members {
                ensure!(groups[vertex].replace(group).is_none(), "vertex {vertex} is listed twice");
            }
        }
        for (vertex, group) in groups.iter().enumerate() {
            ensure!(group.is_some(), "vertex {vertex} is missing");
        }
        for (from, to, _) in graph.edge_list() {
            ensure!(groups[from] <= groups[to], "the edge {from} {to} leads to an earlier line");
        }
        read! { from expected, most: usize }
        ensure!(count >= most, "there are {most} components, not {count}");
        assert_eq!(count, most, "the output is better than the answer");
    });
}
