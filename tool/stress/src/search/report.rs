//! What a search tells, while it runs and when it ends.

use crate::run::{Find, Refusals};
use std::cmp::Reverse;

#[derive(Default)]
pub struct Searched {
    pub find: Option<Find>,
    /// A smaller input that fails too, but that no generator made.
    pub hint: Option<Find>,
    pub refusals: Refusals,
    pub distinct: usize,
    /// Whether any answer went unjudged.
    pub unchecked: bool,
    /// A run that did not fail, but has a doubt: the shortest of those that cannot pass, or else the first.
    pub doubted: Option<Box<Find>>,
    /// The draws that were dropped.
    pub dropped: u64,
    /// The rule that dropped most.
    pub strictest_rule: Option<String>,
    /// What the reference was too slow for: the sizes, or a variable, and how far each then went.
    pub held_back: Vec<(Option<String>, i128)>,
}

impl Searched {
    pub(super) fn note_pass(&mut self, compared: bool, doubted: Option<Box<Find>>) {
        self.unchecked |= !compared;
        let rank = |run: &Find| run.judgement.is_suspect().then_some(Reverse(run.input.length));
        self.doubted = match (self.doubted.take(), doubted) {
            (Some(known), Some(new)) if rank(&new) > rank(&known) => Some(new),
            (known, new) => known.or(new),
        };
    }

    /// The run that keeps a search with no find from passing.
    pub fn suspect(&self) -> Option<&Find> {
        self.doubted.as_deref().filter(|run| run.judgement.is_suspect())
    }
}

/// Hears how a search is going.
pub trait Watcher: Sync {
    fn ran(&self);
    fn shrank_to(&self, values: usize);
}
