//! Values that keep their rules by construction.
//!
//! A chooser only sketches a graph, a grid or a list. What is here mends any sketch into one that
//! keeps the rules, and leaves a valid one as it is. So a trace may be edited in any way.

pub mod figures;
pub mod graph;
pub mod grid;
pub mod order;
pub mod patterns;
mod pointers;
pub mod routes;
pub mod run;

#[derive(Clone)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// The weight and the columns, as far as they are settled.
    pub numbers: Vec<i128>,
}

impl Edge {
    pub fn new(from: usize, to: usize) -> Edge {
        Edge { from, to, numbers: Vec::new() }
    }

    pub fn turn(&mut self) {
        std::mem::swap(&mut self.from, &mut self.to);
    }
}
