//! The Carpenter's Maze (AlgorithmJobs): the fewest moves from the bottom-left cell to the
//! top-right one, breaking at most one wall.
//!
//! A route that breaks a wall is an open walk from the start to that wall, and an open walk from
//! there to the goal. So search once from each corner, stepping onto walls but never off them,
//! and take the least sum of the two distances at a wall that both searches touch.
//!
//! Cost: O(NM) time and about 6 bytes a cell. Limits: N ≤ 25,000,000 and N × M ≤ 100,000,000.

use beeline::prelude::*;

fn main() {
    read! {
        n: usize in 1..=25_000_000,
        m: usize in 1..=100_000_000 / n,
        maze: with grid(n, m, "01"),
    }
    answer(fewest_moves(&maze).map_or(-1, |moves| moves as i64));
    finish();
}

fn fewest_moves(maze: &Grid) -> Option<usize> {
    let (start, goal) = ((maze.height() - 1, 0), (0, maze.width() - 1));
    let is_open = |letter| letter == b'0';

    let from_start = maze.bfs([start], is_open).distances();
    // This route breaks no wall, unless the goal is one. That wall then takes the one break.
    let mut best = from_start.onto(goal);
    if is_open(maze.at(goal)) {
        maze.bfs([goal], is_open).for_each_wall(|wall, to_goal| {
            if let Some(to_wall) = from_start.onto(wall) {
                best = Some(best.unwrap_or(usize::MAX).min(to_wall + to_goal));
            }
        });
    }
    best
}
