//! Runs the real `bee` on packages made for each test.

mod bundle;
mod inlining;
mod judging;
mod listen;
mod new;
#[cfg(target_os = "linux")]
mod runaways;
mod sandbox;
mod stress;
