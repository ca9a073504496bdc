//! Edges in order of weight, by a radix sort: a few passes over them, and no comparison.

use crate::graph::Graph;

/// The bits of a weight that one pass sorts by.
const DIGIT: usize = 11;

/// The id of every edge, lightest first and ties by id.
pub fn by_weight(graph: &Graph) -> Vec<usize> {
    let (m, span) = (graph.edge_count(), graph.heaviest.abs_diff(graph.lightest));
    if m < 1 << DIGIT || span >= 1 << 32 {
        let mut edges: Vec<_> = graph.edge_list().map(|edge| edge.2).zip(0..).collect();
        edges.sort_unstable();
        return edges.into_iter().map(|(_, id)| id).collect();
    }
    let entry = |(id, (_, _, weight))| ((weight - graph.lightest) as u64) << 32 | id as u64;
    let mut entries: Vec<u64> = graph.edge_list().enumerate().map(entry).collect();
    let mut spare = vec![0; m];
    for shift in (0..32).step_by(DIGIT).filter(|shift| span >> shift != 0) {
        let digit = |entry: u64| (entry >> (32 + shift)) as usize % (1 << DIGIT);
        let mut ends = [0_u32; 1 << DIGIT];
        entries.iter().for_each(|&entry| ends[digit(entry)] += 1);
        (1..ends.len()).for_each(|at| ends[at] += ends[at - 1]);
        for &entry in entries.iter().rev() {
            ends[digit(entry)] -= 1;
            spare[ends[digit(entry)] as usize] = entry;
        }
        std::mem::swap(&mut entries, &mut spare);
    }
    entries.into_iter().map(|entry| entry as u32 as usize).collect()
}
