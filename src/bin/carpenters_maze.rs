//! The Carpenter's Maze (AlgorithmJobs): the fewest moves from the bottom-left cell to the
//! top-right one, breaking at most one wall.
//!
//! A route that breaks a wall is an open walk from the start to that wall and an open walk from
//! there to the goal. So search once from each corner, stepping onto walls but never off them. The
//! answer is the least sum of the two distances over the cells that both searches touch. The open
//! cells among them stand for the unbroken route.
//!
//! Cost: O(NM) time and 4 bytes a cell. Limit: N × M ≤ 100,000,000.

use beeline::input::{int, Input};
use beeline::output::answer;
use proconio::input;

// A cell is three flags below its distance from the start. A border of zeros surrounds the maze:
// no search enters it, so no move needs a test for the edge.
const OPEN: u32 = 1;
const UNSEEN_FROM_START: u32 = 2;
const UNSEEN_FROM_GOAL: u32 = 4;
const FLAG_BITS: u32 = 3;

struct Maze {
    cells: Vec<u32>,
    /// The step from a cell to the one below it.
    stride: usize,
    start: usize,
    goal: usize,
}

fn main() {
    let mut input = Input::stdin();
    let maze = read(&mut input);
    answer(fewest_moves(maze).map_or(-1, i64::from));
    input.finish();
}

fn read(input: &mut Input) -> Maze {
    const MAX_CELLS: usize = 100_000_000;
    input! {
        from &mut *input,
        n: with int("N", 1..=MAX_CELLS),
        m: with int("M", 1..=MAX_CELLS / n),
    }
    let stride = m + 1;
    let mut cells = vec![0; (n + 2) * stride];
    let mut walls = vec![0; m];
    for row in cells.chunks_exact_mut(stride).skip(1).take(n) {
        input.digits("cell", 1, &mut walls);
        for (cell, &wall) in row.iter_mut().zip(&walls) {
            *cell = UNSEEN_FROM_START | UNSEEN_FROM_GOAL | u32::from(wall == 0);
        }
    }
    let (start, goal) = (n * stride, stride + m - 1);
    cells[start] |= OPEN;
    Maze { cells, stride, start, goal }
}

fn fewest_moves(mut maze: Maze) -> Option<u32> {
    let (start, goal) = (maze.start, maze.goal);
    search(&mut maze, start, UNSEEN_FROM_START, |cell, moves| {
        *cell |= moves << FLAG_BITS;
    });
    // From a goal that is a wall the second search goes nowhere: that wall takes the one break.
    let mut best = u32::MAX;
    search(&mut maze, goal, UNSEEN_FROM_GOAL, |cell, moves| {
        if *cell & UNSEEN_FROM_START == 0 {
            best = best.min((*cell >> FLAG_BITS) + moves);
        }
    });
    (best != u32::MAX).then_some(best)
}

/// Breadth-first search, one distance at a time. Calls `visit` once for each cell that it touches.
fn search(maze: &mut Maze, from: usize, unseen: u32, mut visit: impl FnMut(&mut u32, u32)) {
    let (cells, stride) = (&mut maze.cells[..], maze.stride);
    cells[from] &= !unseen;
    let (mut level, mut next) = (vec![from], Vec::new());
    let (mut count, mut moves) = (1, 0);
    while count > 0 {
        if next.len() < 4 * count {
            next.resize(8 * count, 0);
        }
        let mut found = 0;
        for &at in &level[..count] {
            visit(&mut cells[at], moves);
            // Whether a neighbour is new is a coin toss, and a branch on it would be mispredicted.
            // So every neighbour is written down, and only a new one is counted.
            let leave = if cells[at] & OPEN != 0 { unseen } else { 0 };
            for to in [at - stride, at - 1, at + 1, at + stride] {
                next[found] = to;
                found += usize::from(cells[to] & leave != 0);
                cells[to] &= !leave;
            }
        }
        std::mem::swap(&mut level, &mut next);
        (count, moves) = (found, moves + 1);
    }
}
