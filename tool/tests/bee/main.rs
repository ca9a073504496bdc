//! Runs the real `bee` on packages made for each test.

mod bundles;
mod cases;
mod commands;
#[cfg(target_os = "linux")]
mod display;
mod draw;
mod layers;
mod on_beeline;
mod running;
mod sandbox;
mod stress;
