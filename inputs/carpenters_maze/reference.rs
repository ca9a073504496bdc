//! One breadth-first search over two copies of the maze. A step onto a wall leads to the second.

use beeline::graph::plain;
use beeline::prelude::*;

fn main() {
    read! {
        n: usize in 1..=1_000,
        m: usize in 1..=1_000,
        maze: with grid(n, m, "01"),
    }
    let (cells, mut edges) = (n * m, Vec::new());
    for from in 0..cells {
        for cell in maze.neighbours(maze.cell(from)) {
            let to = maze.vertex(cell);
            match maze.at(cell) {
                b'0' => edges.extend([(from, to, 1), (cells + from, cells + to, 1)]),
                _ => edges.push((from, cells + to, 1)),
            }
        }
    }
    let (moves, goal) = (plain::bfs(2 * cells, &edges, [maze.vertex((n - 1, 0))]), m - 1);
    answer(moves[goal].min(moves[cells + goal]).unwrap_or(-1));
}
