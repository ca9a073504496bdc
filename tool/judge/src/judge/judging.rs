//! Running a solution on one input, and giving its verdict.

use super::advice::Adviser;
use super::batch::{self, stdin};
use super::compare::Rule;
use super::decisions::{Contradiction, contradiction};
use super::helper::Helper;
use super::referee::Referee;
use super::refusal::{self, RefusedInput};
use super::verdict::{Doubt, Judgement, Objection, Verdict};
use super::{interact, overflow};
use crate::cargo::Package;
use crate::files::{Decoded, Mapped, decode, temporary, text};
use crate::problem::{Case, HelperSource, Problem, Protocol, Settings};
use crate::process::{self, Allowance, Limits, Outcome};
use crate::terminal::quoted;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use tempfile::NamedTempFile;

/// What `keep_all` keeps of stderr and of a dialogue.
const ALL_BYTES: usize = 16 << 20;

const CONTRADICTS: &str =
    "several answers are right, but not one that is empty or decides otherwise than the saved one";

/// A program to judge: the path of a binary, or a program in any language.
pub trait Solution {
    fn command(&self) -> Command;
}

impl Solution for Path {
    fn command(&self) -> Command {
        Command::new(self)
    }
}

impl Solution for Helper {
    fn command(&self) -> Command {
        Helper::command(self)
    }
}

#[derive(Clone)]
pub struct Judge {
    pub settings: Settings,
    pub limits: Limits,
    /// The stack, if it may not grow to the memory limit.
    pub stack_mb: Option<u64>,
    pub backtraces: bool,
    /// Whether to keep the whole of stderr and of a dialogue, and not only their ends.
    pub keep_all: bool,
    /// Whether the peak memory must be right also far below the limit. That slows each start.
    pub measures_memory: bool,
    checker: Option<Arc<Referee>>,
    interactor: Option<Arc<Referee>>,
    /// What the interactor gets in place of its own limits.
    interactors_limits: Option<Limits>,
    /// Where the problem's finds are saved.
    folder: PathBuf,
    adviser: Adviser,
}

impl Judge {
    pub fn new(package: &Package, problem: &Problem) -> Result<Judge> {
        let settings = &problem.settings;
        ensure!(
            settings.interactive != Some(true) || problem.interactor.is_some(),
            "{} is interactive, and has no interactor: `{} new {} --interactor` starts one",
            problem.name,
            package.bee(),
            quoted(&problem.name)
        );
        let referee = |role, source: &HelperSource| -> Result<Arc<Referee>> {
            let helper = Helper::from_source(package, problem, role, source)?;
            Ok(Arc::new(Referee {
                helper,
                role,
                protocol: source.protocol.clone(),
                full_score: settings.full_score,
            }))
        };
        Ok(Judge {
            settings: settings.clone(),
            limits: settings.limits(),
            stack_mb: settings.judges_stack_mb(),
            backtraces: false,
            keep_all: false,
            measures_memory: true,
            interactors_limits: None,
            folder: problem.folder.clone(),
            adviser: Adviser { bee: package.bee(), problem: problem.name.clone() },
            checker: problem
                .checker
                .as_ref()
                .map(|source| referee("checker", source))
                .transpose()?,
            interactor: problem
                .interactor
                .as_ref()
                .map(|source| referee("interactor", source))
                .transpose()?,
        })
    }

    pub fn interactor(&self) -> Option<&Helper> {
        self.interactor.as_ref().map(|referee| &referee.helper)
    }

    /// An interactor gives verdicts without an answer file.
    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// Whether an output that differs from the answer goes unjudged, unless it contradicts it.
    pub fn compares_nothing(&self) -> bool {
        self.settings.several_answers == Some(true) && self.checker.is_none()
    }

    /// What to say, once, after a wrong answer that only a comparison has found.
    pub fn several_answers_hint(&self) -> Option<String> {
        let only_compares = self.checker.is_none() && self.interactor.is_none();
        (only_compares && !self.compares_nothing()).then(|| self.adviser.several_answers())
    }

    /// Whether the solution's refusal would show that the case is no longer valid, and not that
    /// the solution is wrong. An interactive solution refuses replies, not the case.
    pub fn may_be_invalid(&self, case: &Case) -> bool {
        case.is_find_in(&self.folder) && !self.is_interactive()
    }

    /// As [`Judge::judge`], but a saved find that breaks a rule is [`Verdict::Invalid`].
    pub fn judge_case(
        &self,
        solution: &(impl Solution + ?Sized),
        case: &Case,
    ) -> Result<Judgement> {
        let judged = self.judge(solution, &case.input, case.answer.as_deref());
        let refusal = match &judged {
            Ok(judgement) => judgement.refusal.as_ref().filter(|_| self.may_be_invalid(case)),
            Err(fault) => {
                let refused = fault.downcast_ref::<RefusedInput>().map(|refused| &refused.reason);
                refused.filter(|_| case.is_find_in(&self.folder))
            }
        };
        match refusal.filter(|reason| refusal::is_for_a_rule(reason)) {
            Some(rule) => Judgement::of_broken_rule(rule),
            None => judged
                .and_then(|mut judged| {
                    self.locate_overflow(&mut judged, solution, &case.input, case.answer.as_deref())
                        .map(|()| judged)
                })
                .with_context(|| format!("on case {}", case.name)),
        }
    }

    /// Names the solution's own line for an overflow inside the standard library. That takes a
    /// backtrace, and so a second run.
    pub fn locate_overflow(
        &self,
        judgement: &mut Judgement,
        solution: &(impl Solution + ?Sized),
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<()> {
        let is_hidden = overflow::place(&judgement.stderr).is_some_and(overflow::is_in_std);
        if is_hidden && judgement.verdict == Verdict::RuntimeError {
            let tracing = Judge { backtraces: true, keep_all: true, ..self.with_generous_limits() };
            if let Some(place) = overflow::caller(&tracing.run(solution, input, answer)?.stderr) {
                judgement.objection = Some(Objection::overflow_at(place));
            }
        }
        Ok(())
    }

    pub(super) fn with_generous_limits(&self) -> Judge {
        let limits = self.limits.generous();
        let interactors_limits =
            Some(Limits { cpu: 2 * limits.wall, wall: 2 * limits.wall, ..limits });
        Judge { limits, stack_mb: None, interactors_limits, ..self.clone() }
    }

    /// An error is never the solution's fault.
    pub fn judge(
        &self,
        solution: &(impl Solution + ?Sized),
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Judgement> {
        let mut judgement = self.run(solution, input, answer)?;
        let advice = self.adviser.on(&judgement, &self.settings, self.limits);
        judgement.advice = advice.or(judgement.advice);
        Ok(judgement)
    }

    fn run(
        &self,
        solution: &(impl Solution + ?Sized),
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Judgement> {
        let decoded = Decoded::of(input)?;
        let input = decoded.path();
        let mut solution = solution.command();
        solution.env("RUST_BACKTRACE", if self.backtraces { "1" } else { "0" });
        // No judge enlarges the stacks of threads.
        solution.env_remove("RUST_MIN_STACK");
        if let Some(interactor) = &self.interactor {
            return self.interact(solution, interactor, input, answer);
        }
        let stdin = if self.settings.input_file.is_some() { Stdio::null() } else { stdin(input)? };
        let ran = batch::run(solution, stdin, input, &self.settings, self.allowance())?;
        let mut judgement = Judgement::of_run(ran.outcome, self.limits, ran.output);
        match &self.settings.output_file {
            _ if judgement.verdict != Verdict::Accepted => {}
            Some(name) if !ran.wrote_named_file => {
                judgement.object(Some(Objection::Ended(format!("wrote no file {name}"))));
            }
            _ => self.check(input, answer, &mut judgement)?,
        }
        Ok(judgement)
    }

    /// A reference may use the problem's named files or the standard streams.
    pub fn run_reference(
        &self,
        reference: &Helper,
        input: &Path,
    ) -> Result<(Outcome, NamedTempFile)> {
        let decoded = Decoded::of(input)?;
        let input = decoded.path();
        let (command, limits) = (reference.command(), reference.limits.into());
        let ran = batch::run(command, stdin(input)?, input, &self.settings, limits)?;
        Ok((ran.outcome, ran.output))
    }

    fn allowance(&self) -> Allowance {
        let usual = Allowance::from(self.limits);
        Allowance {
            stack_mb: usual.stack_mb.min(self.stack_mb.unwrap_or(u64::MAX)),
            kept_bytes: if self.keep_all { ALL_BYTES } else { usual.kept_bytes },
            is_measured: self.measures_memory,
            ..usual
        }
    }

    fn interact(
        &self,
        solution: Command,
        interactor: &Referee,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Judgement> {
        let (output, is_testlib) = (temporary(b"")?, interactor.protocol == Protocol::Testlib);
        let plain = plain_copy(answer)?;
        let third = (answer.is_some() || !is_testlib).then_some(plain.path());
        let (command, feedback) = interactor.command(input, output.path(), third)?;
        let limits = self.interactors_limits.unwrap_or(interactor.helper.limits);
        let talk = interact::run((solution, self.allowance()), (command, limits))?;
        process::ensure_room()?;
        let wrote = output.path().metadata()?.len() > 0;
        let mut judgement = Judgement::of_run(talk.solution, self.limits, output);
        if let Some(outcome) = &talk.interactor {
            judgement.object(interactor.ruling(outcome, &feedback)?);
        }
        let has_answer = !Mapped::open(plain.path())?.trim_ascii().is_empty();
        // A testlib interactor may only take notes, and leave the verdict to what reads them.
        if judgement.verdict == Verdict::Accepted && is_testlib {
            match (&self.checker, wrote) {
                (Some(_), _) if wrote || answer.is_some() => {
                    self.check(input, answer, &mut judgement)?
                }
                (None, true) if has_answer => self.check(input, answer, &mut judgement)?,
                (None, true) => {
                    (judgement.verdict, judgement.doubt) =
                        (Verdict::Unchecked, Some(Doubt::NotesUnread));
                }
                _ if has_answer && !talk.dialogue.solution_spoke => {
                    judgement.object(Some(Objection::Ended("said nothing".into())));
                }
                _ => {}
            }
        }
        judgement.dialogue = Some(talk.dialogue);
        Ok(judgement)
    }

    /// Gives the verdict on the output of a run that ended well.
    pub fn check(
        &self,
        input: &Path,
        answer: Option<&Path>,
        judgement: &mut Judgement,
    ) -> Result<()> {
        let decoded = Decoded::of(input)?;
        let input = decoded.path();
        let output = judgement.output.path();
        let objection = match (&self.checker, answer, self.settings.checker_needs_answer) {
            (Some(checker), Some(_), _) | (Some(checker), None, Some(false)) => {
                Some(checker.check(input, output, plain_copy(answer)?.path())?)
            }
            (Some(checker), None, None) => checker.check_without_answer(input, output)?,
            (None, Some(answer), _) => {
                let (found, saved) = (Mapped::open(output)?, Mapped::open(answer)?);
                match Rule::of(&self.settings).apply(&found, &decode(&saved)) {
                    Ok(loose) => {
                        judgement.doubt = loose.map(Doubt::LooseInteger);
                        Some(None)
                    }
                    Err(mismatch) => Some(Some(Objection::Differs(mismatch))),
                }
            }
            (_, None, _) => None,
        };
        match objection {
            Some(Some(Objection::Differs(mismatch))) if self.compares_nothing() => {
                let found =
                    contradiction(&Mapped::open(input)?, &Mapped::open(output)?, &mismatch.answer);
                judgement.object(Some(Objection::Differs(mismatch)));
                if found == Some(Contradiction::Certain) {
                    judgement.advice = Some(CONTRADICTS.into());
                } else {
                    judgement.verdict = Verdict::Unchecked;
                    judgement.doubt = found.map(|_| Doubt::MayContradict);
                }
            }
            Some(objection) => judgement.object(objection),
            None => {
                judgement.verdict = Verdict::Unchecked;
                judgement.advice =
                    self.checker.is_some().then(|| self.adviser.checker_needs_answer());
            }
        }
        Ok(())
    }
}

/// The answer as UTF-8 with line feeds, which is what helpers expect. Empty if there is none.
fn plain_copy(answer: Option<&Path>) -> Result<NamedTempFile> {
    let saved = answer.map(Mapped::open).transpose()?;
    temporary(&text::with_line_feeds(&decode(saved.as_deref().unwrap_or_default())))
}
