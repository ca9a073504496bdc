//! Goes over all edges n times.

#[path = "../support/numbers.rs"]
mod numbers;

fn main() {
    let mut next = numbers::numbers();
    let [n, m, s, t] = [(); 4].map(|()| next() as usize);
    let edges: Vec<_> = (0..m).map(|_| (next() as usize, next() as usize, next())).collect();
    let (mut length, mut parent) = (vec![i64::MAX; n], vec![s; n]);
    length[s] = 0;
    for &(a, b, c) in edges.iter().cycle().take(n * m) {
        if length[a].saturating_add(c) < length[b] {
            (length[b], parent[b]) = (length[a] + c, a);
        }
    }
    if length[t] == i64::MAX {
        return println!("-1");
    }
    let back: Vec<_> =
        std::iter::successors(Some(t), |&at| (at != s).then(|| parent[at])).collect();
    println!("{} {}", length[t], back.len() - 1);
    for edge in back.windows(2).rev() {
        println!("{} {}", edge[1], edge[0]);
    }
}
