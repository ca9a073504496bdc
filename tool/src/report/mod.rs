//! Turns what the engines return into text.

pub mod bundle;
pub mod import;
pub mod picture;
pub mod progress;
pub mod proof;
pub mod scaffold;
pub mod stress;
pub mod stress_max;
