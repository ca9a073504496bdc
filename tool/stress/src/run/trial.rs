//! One input through the reference and the solution.

use super::input::Input;
use super::refusals::{Refusal, Refusals};
use anyhow::Result;
use beeline_judge::cargo::Binary;
use beeline_judge::judge::{Doubt, Helper, Judge, Judgement, Verdict, refusal};
use beeline_judge::process::Outcome;
use std::time::Duration;
use tempfile::NamedTempFile;

pub struct Find {
    pub input: Input,
    pub answer: Option<NamedTempFile>,
    pub judgement: Judgement,
    /// The program that drew it crashed or hung, perhaps before it had read all.
    pub may_be_cut_short: bool,
    /// Whether that is known to be so.
    pub is_cut_short: bool,
    /// Whether it was made by editing the input from its origin.
    pub edited: bool,
    /// What kept it from being shrunk to the end.
    pub trouble: Option<anyhow::Error>,
}

pub enum Attempt {
    Passed { compared: bool, doubt: Option<Doubt>, reference_cpu: Duration },
    Failed(Box<Find>),
    ReferenceFailed(Input, Outcome),
    Refused(Refusal),
}

pub struct Programs {
    pub reference: Option<Helper>,
    pub solution: Binary,
    pub judge: Judge,
}

/// What a search came to.
#[derive(Default)]
pub struct Hunted {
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

/// Hears how a search is going.
pub trait Watcher: Sync {
    fn ran(&self);
    fn shrank_to(&self, values: usize);
}

impl Programs {
    pub fn attempt(&self, input: Input) -> Result<Attempt> {
        let Some(reference) = &self.reference else {
            return self.judge_against(input, None, Duration::ZERO);
        };
        let (outcome, answer) = self.judge.run_reference(reference, input.file.path())?;
        if let Some(rule) = refusal(&outcome) {
            return Ok(Attempt::Refused(Refusal { by: "reference", rule: rule.into(), input }));
        }
        if !outcome.succeeded() {
            return Ok(Attempt::ReferenceFailed(input, outcome));
        }
        self.judge_against(input, Some(answer), outcome.usage.cpu)
    }

    pub fn judge_against(
        &self,
        input: Input,
        answer: Option<NamedTempFile>,
        reference_cpu: Duration,
    ) -> Result<Attempt> {
        let answer_path = answer.as_ref().map(NamedTempFile::path);
        let judgement = self.judge.judge(self.solution.path(), input.file.path(), answer_path);
        let judgement = judgement.map_err(|fault| input.shown_with(fault))?;
        // An interactor's objection stands, though the solution then refused its last words.
        if let (Verdict::RuntimeError, Some(rule)) = (judgement.verdict, &judgement.refusal) {
            return Ok(Attempt::Refused(Refusal { by: "solution", rule: rule.clone(), input }));
        }
        Ok(match judgement.verdict {
            verdict @ (Verdict::Accepted | Verdict::Unchecked) => Attempt::Passed {
                compared: verdict == Verdict::Accepted && !self.judge.compares_nothing(),
                doubt: judgement.doubt,
                reference_cpu,
            },
            _ => Attempt::Failed(Box::new(Find {
                input,
                answer,
                judgement,
                may_be_cut_short: false,
                is_cut_short: false,
                edited: false,
                trouble: None,
            })),
        })
    }

    /// The error for [`Attempt::ReferenceFailed`].
    pub fn blame_reference(&self, input: &Input, outcome: &Outcome) -> anyhow::Error {
        input.shown_with(self.reference.as_ref().expect("only a reference fails").fault(outcome))
    }
}

impl Attempt {
    pub fn find(self) -> Option<Find> {
        match self {
            Attempt::Failed(find) => Some(*find),
            _ => None,
        }
    }
}

/// Whether a run ended for want of time or memory.
pub fn was_too_heavy(outcome: &Outcome) -> bool {
    let signs = ["memory allocation of", "capacity overflow", "MemoryError", "bad_alloc"];
    outcome.exceeded.is_some() || signs.iter().any(|sign| outcome.stderr.contains(sign))
}
