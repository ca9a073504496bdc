//! One input through the reference and the solution.

use super::drawer::Role;
use super::input::{Input, Origin};
use super::refusals::Refusal;
use crate::draw::{Draw, Run};
use crate::text::{Layout, write_input};
use anyhow::{Result, anyhow};
use beeline_judge::files::temporary;
use beeline_judge::judge::{Helper, Judge, Judgement, Submitted, Verdict, refusal};
use beeline_judge::problem::Case;
use beeline_judge::process::Outcome;
use std::path::Path;
use std::sync::{Arc, OnceLock};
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
    /// `doubted` is the run, if its judgement has a doubt.
    Passed {
        compared: bool,
        doubted: Option<Box<Find>>,
        reference_cpu: Duration,
    },
    Failed(Box<Find>),
    ReferenceFailed(Input, Outcome),
    Refused(Refusal),
}

pub struct Programs<'a> {
    pub reference: Option<Arc<Helper>>,
    pub solution: Arc<Helper>,
    /// `None` if another program is tested than the Rust solution.
    pub submitted: Option<SubmittedForm<'a>>,
    pub judge: Judge,
}

/// The form that has the last word on a limit. It is built when one is first met.
pub struct SubmittedForm<'a> {
    build: &'a (dyn Fn() -> Result<Submitted> + Sync),
    built: OnceLock<Result<Submitted>>,
}

impl<'a> SubmittedForm<'a> {
    pub fn new(build: &'a (dyn Fn() -> Result<Submitted> + Sync)) -> SubmittedForm<'a> {
        SubmittedForm { build, built: OnceLock::new() }
    }

    fn get(&self) -> Result<&Submitted> {
        self.built.get_or_init(self.build).as_ref().map_err(|error| anyhow!("{error:#}"))
    }
}

impl Programs<'_> {
    /// As `bee test` would judge it.
    pub fn judgement(&self, input: &Path, answer: Option<&Path>) -> Result<Judgement> {
        let judgement = self.judge.judge(&*self.solution, input, answer)?;
        match &self.submitted {
            Some(submitted) if judgement.met_a_limit => {
                let mut case = Case::of_file(input);
                case.answer = answer.map(Path::to_owned);
                self.judge.confirm(&*self.solution, submitted.get()?, &case)
            }
            _ => Ok(judgement),
        }
    }

    /// If that fails, the judgement only lacks a line number.
    pub fn locate_overflow(&self, judgement: &mut Judgement, input: &Path) {
        let _ = self.judge.locate_overflow(judgement, &*self.solution, input, None);
    }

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

    /// Tries a valid draw as an ordinary file. `None` if it turns out not to be whole.
    pub fn attempt_drawn(&self, role: &Role, input: Input, draw: Draw) -> Result<Option<Attempt>> {
        let Some(Run { outcome, output }) = draw.run else { return self.attempt(input).map(Some) };
        let prints_the_answer =
            self.judge.settings.output_file.is_none() && !self.judge.is_interactive();
        match (role, outcome.succeeded()) {
            (Role::Reference, true) if prints_the_answer => {
                return self.judge_against(input, Some(output), outcome.usage.cpu).map(Some);
            }
            (_, true) => return self.attempt(input).map(Some),
            (Role::Reference, false) => return Ok(Some(Attempt::ReferenceFailed(input, outcome))),
            (Role::Reader, false) => return Ok(None),
            (Role::Solution | Role::Interactor(_), false) => {}
        }
        // The run broke off. If that was before the last read, no reference can answer.
        let unanswered = |input| self.judge_against(input, None, Duration::ZERO);
        let (attempt, answered) = match self.attempt(input)? {
            Attempt::ReferenceFailed(input, _) => (unanswered(input)?, false),
            Attempt::Refused(refusal) if refusal.ran_out() => (unanswered(refusal.input)?, false),
            attempt => (attempt, self.reference.is_some()),
        };
        Ok(match attempt {
            Attempt::Refused(refusal) if refusal.ran_out() && matches!(role, Role::Solution) => {
                None
            }
            Attempt::Failed(find) => {
                Some(Attempt::Failed(Box::new(Find { may_be_cut_short: !answered, ..*find })))
            }
            other => Some(other),
        })
    }

    pub fn judge_against(
        &self,
        input: Input,
        answer: Option<NamedTempFile>,
        reference_cpu: Duration,
    ) -> Result<Attempt> {
        let judgement = self.judgement(input.file.path(), answer.as_ref().map(NamedTempFile::path));
        let judgement = judgement.map_err(|fault| input.shown_with(fault))?;
        // An interactor's objection stands, though the solution then refused its last words.
        if let (Verdict::RuntimeError, Some(rule)) = (judgement.verdict, &judgement.refusal) {
            return Ok(Attempt::Refused(Refusal { by: "solution", rule: rule.clone(), input }));
        }
        let (verdict, has_doubt) = (judgement.verdict, judgement.doubt.is_some());
        let run = Box::new(Find {
            input,
            answer,
            judgement,
            may_be_cut_short: false,
            is_cut_short: false,
            edited: false,
            trouble: None,
        });
        Ok(match verdict {
            Verdict::Accepted | Verdict::Unchecked => Attempt::Passed {
                compared: verdict == Verdict::Accepted && !self.judge.compares_nothing(),
                doubted: has_doubt.then_some(run),
                reference_cpu,
            },
            _ => Attempt::Failed(run),
        })
    }

    /// The error for a reference that has failed.
    pub fn blame_reference(&self, input: &Input, outcome: &Outcome) -> anyhow::Error {
        input.shown_with(self.reference.as_ref().expect("only a reference fails").fault(outcome))
    }
}

impl Input {
    pub fn drawn(draw: &Draw, layout: &Layout) -> Result<Input> {
        Input::new(Origin::Drawn, temporary(&write_input(&draw.parts, layout))?)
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
