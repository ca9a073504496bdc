//! Problem packages of Kattis and the ICPC.

mod package;
mod validator;

pub use package::{is_package, read};
