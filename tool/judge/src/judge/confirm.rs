//! Confirming a TLE, an MLE or a stack overflow on the form that is submitted, so that our own
//! checks cost no verdict.

use super::judging::{Judge, Solution};
use super::verdict::{Doubt, Form, Judgement, Verdict};
use crate::cargo::{self, Binary, Package, Profile};
use crate::problem::{Case, Problem};
use anyhow::{Context, Result};

/// A solution with none of our checks. It has the last word on time and memory.
pub struct Submitted {
    pub binary: Binary,
    pub form: Form,
}

impl Submitted {
    /// The nearest to a bundle that Cargo alone can build.
    pub fn lean(package: &Package, problem: &Problem) -> Result<Submitted> {
        let built = cargo::build(package, problem, Profile::Lean)?;
        let (name, errors) = (&problem.name, built.messages.trim_end());
        let failure = || format!("{name} does not compile with cfg(bee_lean):\n{errors}");
        Ok(Submitted { binary: built.binary.with_context(failure)?, form: Form::Lean })
    }
}

impl Judge {
    /// The verdict on a case where the `checked` build [met a limit](Judgement::met_a_limit).
    pub fn confirm(
        &self,
        checked: &(impl Solution + ?Sized),
        submitted: &Submitted,
        case: &Case,
    ) -> Result<Judgement> {
        let mut timed = self.judge_case(submitted.binary.path(), case)?;
        timed.form = submitted.form;
        if timed.met_a_limit {
            return Ok(timed);
        }
        // The first run was stopped before it had checked everything.
        let finished = self.with_generous_limits().judge_case(checked, case)?;
        match finished.verdict {
            Verdict::Accepted | Verdict::Unchecked => {}
            _ if !finished.met_a_limit => return Ok(finished),
            _ if matches!(timed.verdict, Verdict::Accepted | Verdict::Unchecked) => {
                (timed.verdict, timed.doubt) = (Verdict::Unchecked, Some(Doubt::ChecksUnfinished));
            }
            _ => {}
        }
        Ok(timed)
    }
}
