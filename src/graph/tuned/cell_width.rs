//! Whether narrow cells hold every distance, though the weights cannot promise it.
//!
//! With no negative edge, a distance that is too long for its cell just reads as "no edge". That
//! has happened exactly if some edge leads out of what a vertex seems to reach.

use super::min_plus::{Cell, Matrix};
use crate::graph::Graph;

/// Tries a few rows by Dijkstra, in O(n² + m), to spare most runs that would be in vain. `matrix`
/// holds the edges.
pub fn may_fit<C: Cell>(graph: &Graph, matrix: &mut Matrix<C>) -> bool {
    let (n, m, far) = (graph.vertex_count(), graph.edge_count(), C::new(C::NO_EDGE));
    [0, m / 2, m - 1].iter().all(|&id| {
        let (mut lengths, mut waiting) = (vec![far; n], Vec::new());
        waiting.extend(0..n);
        // Other rows are longer. To give up 16 bits too soon costs less than a run in vain.
        lengths[graph.edge(id).0] = C::new(if C::NO_EDGE < 1 << 16 { C::NO_EDGE / 2 } else { 0 });
        while let Some(at) = (0..waiting.len()).min_by_key(|&at| lengths[waiting[at]]) {
            let from = waiting.swap_remove(at);
            let length = lengths[from];
            for (known, &weight) in lengths.iter_mut().zip(&*matrix.row(from)) {
                *known = (*known).min(length + weight);
            }
        }
        !lengths.contains(&far) || all_steps(graph, |a, b| lengths[a] == far || lengths[b] < far)
    })
}

/// Whether all distances did fit, in O(n² + nm / 64). `matrix` holds them.
pub fn has_fitted<C: Cell>(graph: &Graph, matrix: &Matrix<C>) -> bool {
    let n = graph.vertex_count();
    // What each vertex does not seem to reach, as bits. It stays empty if that is nothing.
    let mut missed = vec![Vec::new(); n];
    for (from, bits) in missed.iter_mut().enumerate() {
        for to in (0..n).filter(|&to| matrix.cell(from, to) == C::new(C::NO_EDGE)) {
            bits.resize(n / 64 + 1, 0_u64);
            bits[to / 64] |= 1 << (to % 64);
        }
    }
    let is_within = |some: &[u64], more: &[u64]| {
        some.len() <= more.len() && some.iter().zip(more).all(|(some, more)| some & !more == 0)
    };
    all_steps(graph, |from, to| is_within(&missed[from], &missed[to]))
}

fn all_steps(graph: &Graph, holds: impl Fn(usize, usize) -> bool) -> bool {
    graph.edge_list().all(|(a, b, _)| holds(a, b) && (!graph.both_ways || holds(b, a)))
}
