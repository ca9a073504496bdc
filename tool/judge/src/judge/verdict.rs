//! What judging one run gives.

use super::compare::{LooseInteger, Mismatch};
use super::dialogue::Dialogue;
use super::overflow;
use super::refusal::refusal;
use crate::process::{Exceeded, Limits, Outcome, Usage};
use tempfile::NamedTempFile;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    /// There is no answer, the output differs from it where several are right, or the checks could
    /// not finish.
    Unchecked,
    /// A saved find that breaks a rule which was added since.
    Invalid,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::OutputLimit => "OLE",
            Verdict::Unchecked => "UNCHECKED",
            Verdict::Invalid => "INVALID",
        }
    }
}

/// The build of a solution that a run was made with.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// The one that was asked for.
    Tested,
    Bundle,
    /// What stands in for the bundle.
    Lean,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub form: Form,
    /// Whether it ran out of time, memory or stack, which may be due to the checks in its build.
    pub met_a_limit: bool,
    pub usage: Usage,
    pub objection: Option<Objection>,
    pub output: NamedTempFile,
    /// The beginning and the end of the solution's stderr.
    pub stderr: String,
    pub doubt: Option<Doubt>,
    pub dialogue: Option<Dialogue>,
    /// Why the solution refused what it read, if it did.
    pub refusal: Option<String>,
    /// The setting that would change the verdict.
    pub advice: Option<String>,
}

/// Why a run is not accepted.
pub enum Objection {
    /// How the solution ended, to follow its name in a sentence.
    Ended(String),
    Differs(Mismatch),
    /// What the checker or the interactor said, with any score and the full one if that is known.
    Rejected {
        by: &'static str,
        message: String,
        score: Option<(f64, Option<f64>)>,
    },
}

impl Objection {
    pub(super) fn overflow_at(place: &str) -> Objection {
        Objection::Ended(format!("had an arithmetic overflow at {place}"))
    }
}

/// What the user should know about a run that did not fail.
pub enum Doubt {
    LooseInteger(LooseInteger),
    /// The interactor wrote its output file, and there is nothing to judge that with.
    NotesUnread,
    /// Several answers are right, but this one seems to decide otherwise than the saved one.
    MayContradict,
    /// The submitted form kept the limits, and the checked build did not end even with far more.
    ChecksUnfinished,
}

impl Judgement {
    /// Accepted if the run ended well, until something objects.
    pub fn of_run(outcome: Outcome, limits: Limits, output: NamedTempFile) -> Judgement {
        let overflow = overflow::place(&outcome.stderr);
        let verdict = match outcome.exceeded {
            // A thread's panic may leave the exit code at 0.
            None if overflow.is_some() => Verdict::RuntimeError,
            _ if outcome.succeeded() => Verdict::Accepted,
            _ if outcome.overflowed_its_stack() => Verdict::RuntimeError,
            Some(Exceeded::Cpu | Exceeded::Wall) => Verdict::TimeLimit,
            Some(Exceeded::Memory) => Verdict::MemoryLimit,
            Some(Exceeded::Output) => Verdict::OutputLimit,
            None => Verdict::RuntimeError,
        };
        let objection = match (verdict, overflow) {
            (Verdict::Accepted, _) => None,
            (Verdict::RuntimeError, Some(place)) => Some(Objection::overflow_at(place)),
            _ => Some(Objection::Ended(outcome.ending(limits))),
        };
        Judgement {
            verdict,
            form: Form::Tested,
            met_a_limit: matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
                || outcome.overflowed_its_stack(),
            objection,
            output,
            refusal: refusal(&outcome).map(String::from),
            usage: outcome.usage,
            stderr: outcome.stderr,
            doubt: None,
            dialogue: None,
            advice: None,
        }
    }

    pub(super) fn of_broken_rule(rule: &str) -> anyhow::Result<Judgement> {
        Ok(Judgement {
            verdict: Verdict::Invalid,
            form: Form::Tested,
            met_a_limit: false,
            usage: Usage::default(),
            objection: None,
            output: crate::files::temporary(b"")?,
            stderr: String::new(),
            doubt: None,
            dialogue: None,
            refusal: Some(rule.into()),
            advice: None,
        })
    }

    /// Whether it has not failed, but there is too much against it to let it pass.
    pub fn is_suspect(&self) -> bool {
        matches!(self.doubt, Some(Doubt::MayContradict | Doubt::ChecksUnfinished))
    }

    pub(super) fn object(&mut self, objection: Option<Objection>) {
        if objection.is_some() {
            (self.verdict, self.objection) = (Verdict::WrongAnswer, objection);
            self.met_a_limit = false;
        }
    }
}

#[derive(Default)]
pub struct Tally {
    pub accepted: usize,
    pub failed: usize,
    pub unchecked: usize,
    pub invalid: usize,
}

impl Tally {
    pub fn count(&mut self, verdict: Verdict) {
        match verdict {
            Verdict::Accepted => self.accepted += 1,
            Verdict::Unchecked => self.unchecked += 1,
            Verdict::Invalid => self.invalid += 1,
            _ => self.failed += 1,
        }
    }
}
