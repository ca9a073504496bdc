//! Runs a problem's cases on a bundle.

use super::builder::Builder;
use anyhow::Result;
use beeline_judge::cargo::{self, Binary, Profile};
use beeline_judge::files::Mapped;
use beeline_judge::judge::{Doubt, Form, Judge, Judgement, Submitted, Tally, Verdict};
use beeline_judge::problem::Case;
use std::path::Path;

#[derive(Default)]
pub struct Results {
    pub tally: Tally,
    /// The cases that failed, passed with a doubt, gave another answer or are no longer valid.
    pub to_show: Vec<(Case, Judgement)>,
    /// How many of the unchecked cases differ from their answers, where several are right.
    pub other_answers: usize,
    /// What to say after a wrong answer.
    pub hint: Option<String>,
    /// How many cases without an answer gave the output of Cargo's build.
    pub like_cargo: usize,
    /// Those that did not, each judged with that output as its answer.
    pub differs_from_cargo: Vec<(Case, Judgement)>,
}

struct Runner<'a> {
    builder: &'a Builder<'a>,
    judge: Judge,
    /// The bundle, built without the judge's costly optimisations.
    quick: &'a Path,
    checks_overflows: bool,
    /// These two are built when a case first needs them.
    submitted: Option<Submitted>,
    cargos: Option<Option<Binary>>,
}

pub fn run(builder: &Builder, quick: &Path, checks_overflows: bool) -> Result<Results> {
    let mut judge = Judge::new(builder.package, builder.problem)?;
    judge.stack_mb = Some(builder.stack_mb);
    let mut results = Results { hint: judge.several_answers_hint(), ..Results::default() };
    let mut runner =
        Runner { builder, judge, quick, checks_overflows, submitted: None, cargos: None };
    for case in &builder.problem.cases {
        let judgement = runner.judge(case)?;
        let is_unfinished = matches!(judgement.doubt, Some(Doubt::ChecksUnfinished));
        let verdict = if is_unfinished { Verdict::TimeLimit } else { judgement.verdict };
        results.tally.count(verdict);
        if verdict == Verdict::Unchecked && case.answer.is_none() {
            runner.compare_with_cargo(case, judgement, &mut results)?;
        } else if verdict != Verdict::Accepted || judgement.doubt.is_some() {
            results.other_answers += usize::from(verdict == Verdict::Unchecked);
            results.to_show.push((case.clone(), judgement));
        }
    }
    Ok(results)
}

impl Runner<'_> {
    fn judge(&mut self, case: &Case) -> Result<Judgement> {
        let judged = self.judge_bundle(case);
        let (is_accepted, overflows) = judged.as_ref().map_or((false, false), |judgement| {
            (judgement.verdict == Verdict::Accepted, has_overflow(judgement))
        });
        // Only Cargo's build can tell that a find breaks a rule, or name the line in the source.
        if (overflows || !is_accepted && self.judge.may_be_invalid(case))
            && let Some(cargos) = self.judge_cargos_build(case)?
            && (cargos.verdict == Verdict::Invalid || overflows && has_overflow(&cargos))
        {
            return Ok(cargos);
        }
        judged
    }

    /// Anywhere near a limit, the form that is submitted has the last word.
    fn judge_bundle(&mut self, case: &Case) -> Result<Judgement> {
        let (judge, quick) = (&self.judge, self.judge.judge_case(self.quick, case)?);
        let is_near = 2 * quick.usage.cpu > judge.limits.cpu
            || 2 * quick.usage.memory_kb > self.builder.stack_mb << 10;
        let has_passed = matches!(quick.verdict, Verdict::Accepted | Verdict::Unchecked);
        if !(quick.met_a_limit || is_near && has_passed) {
            return Ok(quick);
        }
        let submitted = match &mut self.submitted {
            Some(submitted) => submitted,
            none => {
                none.insert(Submitted { binary: self.builder.submitted()?, form: Form::Bundle })
            }
        };
        if quick.met_a_limit && self.checks_overflows {
            return judge.confirm(self.quick, submitted, case);
        }
        Ok(Judgement { form: Form::Bundle, ..judge.judge_case(submitted.binary.path(), case)? })
    }

    /// `None` if Cargo cannot build the solution.
    fn judge_cargos_build(&mut self, case: &Case) -> Result<Option<Judgement>> {
        let profile = if self.checks_overflows { Profile::Checked } else { Profile::Release };
        let binary = match &mut self.cargos {
            Some(binary) => binary,
            none => none
                .insert(cargo::build(self.builder.package, self.builder.problem, profile)?.binary),
        };
        binary.as_ref().map(|binary| self.judge.judge_case(binary.path(), case)).transpose()
    }

    /// On a case with no answer, Cargo's build gives one.
    fn compare_with_cargo(
        &mut self,
        case: &Case,
        mut bundles: Judgement,
        results: &mut Results,
    ) -> Result<()> {
        let cargos = self.judge_cargos_build(case)?;
        let Some(cargos) = cargos.filter(|run| run.verdict == Verdict::Unchecked) else {
            return Ok(());
        };
        if same_output(&cargos, &bundles)? {
            results.like_cargo += 1;
            return Ok(());
        }
        // An output that changes from run to run shows nothing.
        if let Some(again) = self.judge_cargos_build(case)?
            && same_output(&cargos, &again)?
        {
            bundles.verdict = Verdict::Accepted;
            self.judge.check(&case.input, Some(cargos.output.path()), &mut bundles)?;
            match bundles.verdict {
                Verdict::Accepted => results.like_cargo += 1,
                Verdict::Unchecked => {}
                _ => results.differs_from_cargo.push((case.clone(), bundles)),
            }
        }
        Ok(())
    }
}

fn has_overflow(judgement: &Judgement) -> bool {
    judgement.verdict == Verdict::RuntimeError && judgement.stderr.contains("with overflow")
}

fn same_output(a: &Judgement, b: &Judgement) -> Result<bool> {
    Ok(*Mapped::open(a.output.path())? == *Mapped::open(b.output.path())?)
}
