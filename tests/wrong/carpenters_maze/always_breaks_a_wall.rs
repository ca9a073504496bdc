//! Forgets the route that breaks no wall.

mod common;

fn main() {
    let maze = common::read();
    println!("{}", maze.best(|at, there, back| Some(there? + back?).filter(|_| maze.walls[at])));
}
