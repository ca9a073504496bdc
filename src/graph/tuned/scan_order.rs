//! An order of the vertices in which Bellman-Ford gets far in one round.
//!
//! It is a topological order, so one round settles a graph with no cycle. Where cycles hold it up,
//! it gives up on the heaviest edge left, which a shortest route is the least likely to take.

use crate::graph::Graph;

/// All vertices. With `by_slack`, an edge weighs what it would add to the `lengths` of its end.
pub fn scan_order(graph: &Graph, lengths: &[i64], by_slack: bool) -> Vec<usize> {
    let (n, rows) = (lengths.len(), graph.rows());
    let mut waits = vec![0_u32; n];
    let mut pending = Vec::with_capacity(rows.edges.len());
    let mut edges = Vec::with_capacity(rows.edges.len());
    for from in 0..n {
        for (to, weight) in rows.leaving(from) {
            let slack = lengths[from].wrapping_sub(lengths[to]).wrapping_add(weight);
            edges.push((if by_slack { slack } else { weight }, pending.len()));
            pending.push(from != to);
            waits[to] += u32::from(from != to);
        }
    }
    edges.sort_unstable_by_key(|edge| edge.0);
    let mut order: Vec<_> = (0..n).filter(|&vertex| waits[vertex] == 0).collect();
    let mut done = 0;
    while order.len() < n {
        let settled = match order.get(done) {
            Some(&from) => rows.places(from),
            None => edges.pop().map_or(0..0, |(_, at)| at..at + 1),
        };
        done = order.len().min(done + 1);
        for at in settled {
            let to = rows.edges[at].0 as usize;
            if std::mem::take(&mut pending[at]) {
                waits[to] -= 1;
                order.extend((waits[to] == 0).then_some(to));
            }
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_a_chain_whatever_heavier_edges_lead_back() {
        let mut random = fastrand::Rng::with_seed(1);
        for back in [0, 1, 10, 500] {
            let mut chain: Vec<usize> = (0..100).collect();
            random.shuffle(&mut chain);
            let mut edges: Vec<_> = chain.windows(2).map(|step| (step[0], step[1], -1)).collect();
            for count in 0..200 + back {
                let (a, b) = (random.usize(..100), random.usize(..100));
                let (early, late) = (chain[a.min(b)], chain[a.max(b)]);
                edges.push(if count < 200 { (early, late, -1) } else { (late, early, 100) });
            }
            random.shuffle(&mut edges);
            assert_eq!(scan_order(&Graph::directed(100, edges), &[0; 100], false), chain);
        }
    }
}
