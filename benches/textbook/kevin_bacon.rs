//! Kevin Bacon as a textbook has it.

#![allow(clippy::needless_range_loop)]

use proconio::{input, marker::Usize1};

fn main() {
    input! { n: usize, m: usize, friends: [(Usize1, Usize1); m] }
    let mut distance = vec![vec![1_000_000_u32; n]; n];
    for (a, b) in friends {
        distance[a][b] = 1;
        distance[b][a] = 1;
    }
    for i in 0..n {
        distance[i][i] = 0;
    }
    for k in 0..n {
        for i in 0..n {
            for j in 0..n {
                distance[i][j] = distance[i][j].min(distance[i][k] + distance[k][j]);
            }
        }
    }
    let best = (0..n).min_by_key(|&i| distance[i].iter().sum::<u32>()).unwrap();
    println!("{}", best + 1);
}
