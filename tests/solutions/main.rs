//! The shipped solutions, as whole processes.

mod checker;
mod graph_checkers;
mod input_rules;
mod large;
#[path = "../support/running.rs"]
mod running;
