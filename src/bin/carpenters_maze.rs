//! The Carpenter's Maze (AlgorithmJobs): the fewest moves from the bottom-left cell to the
//! top-right one, breaking at most one wall.
//!
//! A route that breaks a wall is an open walk from the start to that wall and an open walk from
//! there to the goal. So search once from each corner, stepping onto walls but never off them. The
//! answer is the least sum of the two distances over the cells that both searches touch. The open
//! cells among them stand for the unbroken route.
//!
//! Cost: O(NM) time and 4 bytes a cell. Limits: N ≤ 25,000,000 and N × M ≤ 100,000,000.

use beeline::input::{int, Input};
use beeline::output::answer;
use proconio::input;

// A cell holds twice its distance from the start, plus 1 if it is open.
const OPEN: u32 = 1;
const FAR: u32 = 1 << 30;
const UNSEEN_WALL: u32 = 2 * FAR;

/// The maze is stored as strips of this many columns, each from top to bottom. With whole rows,
/// the front of a search would touch a different page of memory in every row.
const STRIP: usize = 8;

struct Maze {
    cells: Vec<u32>,
    /// The cells in one strip.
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
        n: with int("N", 1..=25_000_000),
        m: with int("M", 1..=MAX_CELLS / n),
    }
    // With walls all around, no move needs a test for the edge. Breaking one leads nowhere new.
    let mut walls = vec![1; (m + 1) / STRIP * STRIP + STRIP];
    let stride = (n + 2) * STRIP;
    let index = |row: usize, column: usize| column / STRIP * stride + row * STRIP + column % STRIP;
    let mut cells = vec![UNSEEN_WALL; (n + 2) * walls.len()];
    for row in 1..=n {
        input.digits("cell", 1, &mut walls[1..=m]);
        for (strip, walls) in cells.chunks_exact_mut(stride).zip(walls.chunks_exact(STRIP)) {
            for (cell, &wall) in strip[row * STRIP..][..STRIP].iter_mut().zip(walls) {
                *cell = UNSEEN_WALL + u32::from(wall == 0);
            }
        }
    }
    let (start, goal) = (index(n, 1), index(1, m));
    cells[start] |= OPEN;
    Maze { cells, stride, start, goal }
}

fn fewest_moves(mut maze: Maze) -> Option<u32> {
    let (start, goal) = (maze.start, maze.goal);
    search(&mut maze, start, |cell, moves| {
        let enter = *cell == UNSEEN_WALL + OPEN;
        *cell = (*cell).min(2 * moves + (*cell & OPEN));
        enter
    });
    // This search closes the cells that it enters. From a goal that is a wall it goes nowhere:
    // that wall takes the one break.
    let mut best = FAR;
    search(&mut maze, goal, |cell, moves| {
        let enter = *cell & OPEN != 0;
        best = best.min(*cell / 2 + moves);
        *cell &= !OPEN;
        enter
    });
    (best < FAR).then_some(best)
}

/// Breadth-first search, one distance at a time. `touch` is given each cell next to one that was
/// entered, with the moves to it, and says whether to enter that one too.
fn search(maze: &mut Maze, from: usize, mut touch: impl FnMut(&mut u32, u32) -> bool) {
    let (cells, next_strip) = (&mut maze.cells[..], maze.stride - STRIP + 1);
    let (mut level, mut next) = (vec![from], Vec::new());
    let mut count = usize::from(touch(&mut cells[from], 0));
    let mut moves = 0;
    while count > 0 {
        moves += 1;
        if next.len() < 4 * count {
            next.resize(8 * count, 0);
        }
        let mut found = 0;
        for &at in &level[..count] {
            let left = if at % STRIP == 0 { next_strip } else { 1 };
            let right = if at % STRIP == STRIP - 1 { next_strip } else { 1 };
            let around = [at - STRIP, at - left, at + right, at + STRIP];
            let entered = around.map(|to| touch(&mut cells[to], moves));
            // Whether a neighbour is new is a coin toss, and a branch on it would be mispredicted.
            // So every neighbour is written down, and only a new one is counted.
            for side in 0..4 {
                next[found] = around[side];
                found += usize::from(entered[side]);
            }
        }
        std::mem::swap(&mut level, &mut next);
        count = found;
    }
}
