//! A head start for strong components. A vertex that no edge enters is one by itself, and in a
//! sparse graph so are most, once those before them are gone. A queue finds these without waiting
//! for memory, as a depth-first search must.

use super::{groups::Groups, prefetch::prefetch};

/// The vertices that no cycle leads to, in a topological order, and for each vertex how many edges
/// enter it from the rest. `rows` has each one's targets.
pub fn trim(rows: &Groups) -> (Vec<u32>, Vec<u32>) {
    let mut waits = vec![0_u32; rows.starts.len() - 1];
    rows.members.iter().for_each(|&to| waits[to as usize] += 1);
    // Every candidate is written down, and only a free one is counted, which needs no branch.
    let (mut queue, mut found, mut taken) = (vec![0; waits.len() + 32], 0, 0);
    for (vertex, &count) in waits.iter().enumerate() {
        queue[found] = vertex as u32;
        found += usize::from(count == 0);
    }
    while taken < found {
        prefetch(&rows.starts, queue[taken + 32] as usize);
        prefetch(&rows.members, rows.starts[queue[taken + 16] as usize] as usize);
        for &to in rows.get(queue[taken] as usize) {
            waits[to as usize] -= 1;
            queue[found] = to;
            found += usize::from(waits[to as usize] == 0);
        }
        taken += 1;
    }
    queue.truncate(found);
    (queue, waits)
}
