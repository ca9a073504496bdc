//! Tests as other tools and judges lay them out, one layout a file. They are read in place.

mod archive;
mod atcoder_tools;
mod beside;
mod cargo_compete;
mod cph;
mod folder;
mod kattis;
mod library_checker;
mod ownership;
mod places;
mod polygon;
mod reading;
mod scratch;
mod solution;
mod yaml;

pub use places::{open_problem, usual_places};
pub use reading::has_cases_in;
pub use solution::{Named, Solution};
