//! The library and the solutions on seeded random input, against models and brute forces.

mod brute_force;
mod damaged_input;
mod graph;
mod grids;
mod input;
#[path = "../support/oracle.rs"]
mod oracle;
#[allow(dead_code)] // The other tests use the rest.
#[path = "../support/running.rs"]
mod running;
mod seeded;
mod structure;
mod trees;
mod twists;
