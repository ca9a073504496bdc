//! The cost of a process that does nothing.

fn main() {}
