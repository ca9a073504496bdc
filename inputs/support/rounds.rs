//! Distances with negative weights by the definition, for the two Kattis references.

/// The answer for each vertex. After n rounds over all edges, whatever still improves lies behind
/// a negative cycle, and n more rounds spread that.
pub fn answers(n: usize, edges: &[(usize, usize, i64)], source: usize) -> Vec<String> {
    let mut length = vec![None; n];
    let mut unbounded = vec![false; n];
    length[source] = Some(0);
    for round in 0..2 * n {
        for &(from, to, weight) in edges {
            let Some(offer) = length[from].map(|so_far| so_far + weight) else { continue };
            if length[to].map_or(true, |known| offer < known) {
                length[to] = Some(offer);
                unbounded[to] |= round >= n;
            }
            unbounded[to] |= unbounded[from];
        }
    }
    let answer = |to: usize| match length[to] {
        _ if unbounded[to] => "-Infinity".into(),
        Some(length) => length.to_string(),
        None => "Impossible".into(),
    };
    (0..n).map(answer).collect()
}
