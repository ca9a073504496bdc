//! Which cases are a solution's, and the verdicts that are neither a pass nor a failure.

mod folders;
mod keystrokes;
mod layouts;
mod layouts_packages;
mod settings;
mod undecided;
