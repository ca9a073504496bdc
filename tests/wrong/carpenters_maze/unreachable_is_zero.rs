//! Takes the distance 0 for a wall that the search from the goal never touched.

mod common;

fn main() {
    let maze = common::read();
    println!(
        "{}",
        maze.best(|at, there, back| Some(there? + back.or(maze.walls[at].then_some(0))?))
    );
}
