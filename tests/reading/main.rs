//! `read!` and `beeline::checker` in real programs. Those in `programs/` are built when a test runs.

mod checkers;
mod effects;
mod forms;
mod graphs;
mod pasted;
mod printing;
mod rules;
mod running;
mod slips;
mod two_readers;
