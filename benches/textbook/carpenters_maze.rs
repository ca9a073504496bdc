//! The Carpenter's Maze as a textbook has it.

use proconio::input;
use std::collections::VecDeque;

const FAR: i32 = 1_000_000_000;

fn distances(walls: &[Vec<u8>], from: (usize, usize)) -> Vec<Vec<i32>> {
    let (n, m) = (walls.len(), walls[0].len());
    let mut distance = vec![vec![FAR; m]; n];
    distance[from.0][from.1] = 0;
    let mut queue = VecDeque::from([from]);
    while let Some((y, x)) = queue.pop_front() {
        if walls[y][x] == 1 {
            continue;
        }
        for (v, u) in [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)] {
            if v < n && u < m && distance[v][u] == FAR {
                distance[v][u] = distance[y][x] + 1;
                queue.push_back((v, u));
            }
        }
    }
    distance
}

fn main() {
    input! { n: usize, m: usize, mut walls: [[u8; m]; n] }
    walls[n - 1][0] = 0;
    let (start, goal) = (distances(&walls, (n - 1, 0)), distances(&walls, (0, m - 1)));
    let sums = start.iter().flatten().zip(goal.iter().flatten()).map(|(a, b)| a + b);
    println!("{}", sums.min().filter(|&best| best < FAR).unwrap_or(-1));
}
