//! What is known at a point of the written code.

use crate::format::Format;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// `read!`, with ranges and rules.
    Beeline,
    /// `input!`, which has neither.
    Proconio,
}

pub struct Writer<'a> {
    pub format: &'a Format,
    pub dialect: Dialect,
    /// The variable of each field that has been declared, and the counter of each loop.
    pub variables: Vec<String>,
    pub counters: Vec<String>,
    /// The names that are in scope.
    pub taken: Vec<String>,
}

pub fn tuple(parts: &[String]) -> String {
    if let [only] = parts { only.clone() } else { format!("({})", parts.join(", ")) }
}
