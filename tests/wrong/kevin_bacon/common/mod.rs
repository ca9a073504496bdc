//! The parts of a right solution. Each wrong one changes a step.
#![allow(dead_code)]

#[path = "../../../../inputs/support/numbers.rs"]
mod numbers;

pub type Matrix = Vec<Vec<u32>>;

pub fn read(both_ways: bool) -> Matrix {
    let mut next = numbers::numbers();
    let (n, m) = (next() as usize, next());
    let mut distance: Matrix =
        (0..n).map(|i| (0..n).map(|j| u32::from(i != j) * 1000).collect()).collect();
    for _ in 0..m {
        let (a, b) = (next() as usize - 1, next() as usize - 1);
        distance[a][b] = u32::from(a != b);
        if both_ways {
            distance[b][a] = distance[a][b];
        }
    }
    distance
}

/// `order` turns the counters of the three loops, outermost first, into k, i and j.
pub fn sums(mut distance: Matrix, order: fn([usize; 3]) -> [usize; 3]) -> Vec<u32> {
    let n = distance.len();
    for step in 0..n * n * n {
        let [k, i, j] = order([step / n / n, step / n % n, step % n]);
        distance[i][j] = distance[i][j].min(distance[i][k] + distance[k][j]);
    }
    distance.iter().map(|row| row.iter().sum()).collect()
}

pub fn first_least(sums: &[u32]) -> usize {
    1 + (0..sums.len()).min_by_key(|&person| sums[person]).unwrap()
}
