//! The files of cargo-compete.

mod settings;
mod suite;

pub use settings::suite_file;
pub use suite::{is_suite, read};
