//! Inputs that one program makes and another's `read!` refuses. They are no finds.

use super::input::{Input, Origin};
use anyhow::{Result, anyhow};
use std::fmt;

/// How `read!` ends its refusal of an input that is cut short.
pub const END_OF_INPUT: &str = "found the end of the input";

pub struct Refusal {
    /// `solution` or `reference`.
    pub by: &'static str,
    pub rule: String,
    pub input: Input,
}

#[derive(Default)]
pub struct Refusals {
    pub count: u64,
    pub shortest: Option<Refusal>,
}

impl Refusal {
    pub fn ran_out(&self) -> bool {
        self.rule.contains(END_OF_INPUT)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the {} refuses it: {}", self.by, self.rule)
    }
}

impl Refusals {
    pub fn add(&mut self, refusal: Refusal) {
        self.count += 1;
        let both = self.shortest.take().into_iter().chain([refusal]);
        self.shortest =
            both.min_by_key(|refusal| (refusal.input.length, refusal.input.hash.clone()));
    }

    /// What differs, with the shortest input that shows it.
    pub fn complaint(&self) -> Option<anyhow::Error> {
        let refusal = self.shortest.as_ref()?;
        let cause = match refusal.input.origin {
            Origin::Generated { .. } => "the generator and read! differ on what is valid",
            _ => "the two declarations differ",
        };
        let inputs = if self.count == 1 { "input was" } else { "inputs were" };
        let count = self.count;
        Some(refusal.input.shown_with(anyhow!(
            "{cause}, so {count} {inputs} dropped: make both say what the statement does\nhere is one, and {refusal}"
        )))
    }

    /// A search in which nothing else happened is the set-up's fault.
    pub fn ensure_some_ran(&self, runs: u64) -> Result<()> {
        self.complaint().filter(|_| runs == 0).map_or(Ok(()), Err)
    }
}
