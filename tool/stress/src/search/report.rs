//! What a search tells, while it runs and when it ends.

use crate::run::{Find, Refusals};
use beeline_judge::judge::Doubt;

#[derive(Default)]
pub struct Searched {
    pub find: Option<Find>,
    /// A smaller input that fails too, but that no generator made.
    pub hint: Option<Find>,
    pub refusals: Refusals,
    pub distinct: usize,
    /// Whether any answer went unjudged.
    pub unchecked: bool,
    pub doubt: Option<Doubt>,
    /// The draws that were dropped.
    pub dropped: u64,
    /// The rule that dropped most.
    pub strictest_rule: Option<String>,
    /// What the reference was too slow for: the sizes, or a variable, and how far each then went.
    pub held_back: Vec<(Option<String>, i128)>,
}

impl Searched {
    pub(super) fn note_pass(&mut self, compared: bool, doubt: Option<Doubt>) {
        self.unchecked |= !compared;
        self.doubt = self.doubt.take().or(doubt);
    }
}

/// Hears how a search is going.
pub trait Watcher: Sync {
    fn ran(&self);
    fn shrank_to(&self, values: usize);
}
