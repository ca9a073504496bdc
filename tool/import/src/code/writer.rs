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
    /// The variable of each field that has been declared, and the counter of each loop. A field in
    /// a list that has been read has `#` for each index, as in `xy[#].0`.
    pub variables: Vec<String>,
    pub counters: Vec<String>,
    /// The list that keeps the kind of each query, if a rule needs one.
    pub kinds: String,
    /// The names that are in scope.
    pub taken: Vec<String>,
}

pub fn tuple(parts: &[String]) -> String {
    if let [only] = parts { only.clone() } else { format!("({})", parts.join(", ")) }
}

pub fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("    {line}"))
}
