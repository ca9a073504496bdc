//! Climbs from both vertices at once, without first bringing them to the same depth.

use beeline::prelude::*;

fn main() {
    read! { n: usize, q: usize, parents: [usize; n - 1], queries: [(usize, usize); q] }
    let up = |vertex: usize| vertex.checked_sub(1).map_or(0, |at| parents[at]);
    for (mut u, mut v) in queries {
        while u != v {
            (u, v) = (up(u), up(v));
        }
        answer(u);
    }
}
