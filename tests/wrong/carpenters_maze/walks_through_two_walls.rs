//! Lets a route pass two walls.

mod common;

fn main() {
    let maze = common::read();
    let breaks = 2 - u8::from(maze.walls[maze.goal]);
    println!("{}", maze.moves(maze.start, breaks)[maze.goal].unwrap_or(-1));
}
