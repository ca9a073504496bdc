//! One run of a program that is given each value as it asks for it.

mod program;
mod replay;

pub use program::{Draw, Ending, Obstacle, Program, Rejection, Run, SOMEWHERE, Source, Step};
pub use replay::replay;
