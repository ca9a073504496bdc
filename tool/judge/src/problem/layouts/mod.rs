//! Tests as other tools and judges lay them out, one layout a file. They are read in place.

mod archive;
mod cargo_compete;
mod compete_toml;
mod cph;
mod folder;
mod kattis;
mod kattis_validator;
mod library_checker;
mod places;
mod polygon;
mod reading;
mod scratch;
mod yaml;

pub use places::{Solution, open_problem, usual_places};
