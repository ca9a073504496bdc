//! Where the reading of a sample stands.

use crate::format::Format;
use std::cell::Cell;
use std::collections::{HashMap, HashSet};

/// One reading of a field.
#[derive(Clone)]
pub struct Seen<'a> {
    pub token: &'a str,
    /// The earlier fields whose value is this token's length.
    pub length_of: Vec<usize>,
}

pub struct Reader<'a, 'f> {
    pub format: &'f Format,
    pub tokens: Vec<&'a str>,
    pub at: usize,
    pub steps: usize,
    pub values: Vec<i128>,
    pub counters: Vec<i128>,
    /// Where each loop over a list that has been read stands.
    pub indices: Vec<Cell<i128>>,
    /// The token of each field, by its place from 0 in each list around it.
    pub elements: HashMap<(usize, Vec<i128>), &'a str>,
    /// The kinds of query that have come.
    pub asked: HashSet<usize>,
    pub sums: HashMap<usize, i128>,
    pub seen: &'f mut Vec<Vec<Seen<'a>>>,
}
