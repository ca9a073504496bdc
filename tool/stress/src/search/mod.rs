//! The three ways to a small failing input: drawing, a generator, and a case at hand.

use super::drawers::{Drawers, impatient};
use super::drawn::{Drawer, Hunt, Plan, Survey, Wholeness};
use super::generated::Generator;
use super::input::{Input, Origin};
use super::shrink::{Shrinker, Start};
use super::trial::{Attempt, Find, Hunted, Programs, Watcher, was_too_heavy};
use anyhow::{Result, bail};
use beeline_judge::files::{Mapped, temporary};
use beeline_judge::problem::Case;
use beeline_judge::process::stop_if_interrupted;
use std::path::Path;
use std::time::Duration;
use tempfile::NamedTempFile;

const SHRINK_TIME: Duration = Duration::from_secs(8);
/// A case from a judge may be large.
const CASE_SHRINK_TIME: Duration = Duration::from_secs(60);

pub struct Search<'a> {
    pub programs: Programs,
    pub drawers: Drawers<'a>,
    pub watcher: &'a dyn Watcher,
}

impl Search<'_> {
    /// `None` if no program draws.
    pub fn by_drawing(&mut self, seed: u64, runs: u64) -> Result<Option<Hunted>> {
        self.hurry_reference();
        let Some((drawer, survey)) = self.drawers.for_new_inputs()? else { return Ok(None) };
        let wholeness = self.wholeness(&drawer)?;
        let mut hunt = Hunt::new(&self.programs, &drawer, &wholeness, survey.plan);
        let mut hunted = hunt.run(seed, runs, self.watcher)?;
        if let Some(find) = hunted.find.take() {
            // Recording gives the choices back, unless the program is not the same from run to run.
            let find = match Start::record(&drawer, &find) {
                Ok(start) => {
                    self.shrinker(&drawer, (find, start), hunt.plan(), SHRINK_TIME).run(Some(seed))
                }
                Err(error) => Find { trouble: Some(error), ..find },
            };
            hunted.find = Some(wholeness.confirm(find, Some(hunt.plan()))?);
        }
        Ok(Some(hunted))
    }

    /// The find is one of the generator's own, since only that knows all the rules.
    pub fn by_generator(&mut self, generator: &Generator, seed: u64, runs: u64) -> Result<Hunted> {
        let mut hunted = generator.hunt(&self.programs, seed, runs, self.watcher)?;
        if let Some(find) = hunted.find.take() {
            let find = generator.shrink(&self.programs, find, self.watcher);
            self.hurry_reference();
            hunted.hint = self.shrunk_further(&find).ok().flatten();
            hunted.find = Some(find);
        }
        Ok(hunted)
    }

    /// What the ranges and rules in the code let `find` shrink to, if that is shorter.
    fn shrunk_further(&self, find: &Find) -> Result<Option<Find>> {
        stop_if_interrupted()?;
        let (drawer, start) = self.drawers.for_find(find)?;
        let Input { origin, length, file, .. } = &find.input;
        let twin = self.programs.attempt(Input::new(origin.clone(), copy(file.path())?)?)?;
        let Some(twin) = twin.find().filter(|_| start.values_read == length.0) else {
            return Ok(None);
        };
        let shrunk = self.shrinker(&drawer, (twin, start), &Plan::default(), SHRINK_TIME).run(None);
        let shrunk = self.wholeness(&drawer)?.confirm(shrunk, None)?;
        Ok((shrunk.input.length < *length && !shrunk.is_cut_short).then_some(shrunk))
    }

    /// `None` if the solution does not fail on it.
    pub fn by_shrinking(&mut self, case: &Case) -> Result<Option<Find>> {
        self.hurry_reference();
        let Some(find) = self.failure_on(case)? else { return Ok(None) };
        let (drawer, start) = self.drawers.for_find(&find)?;
        let plan = Survey::layout(&drawer, &self.drawers.problem.cases)?;
        let find = self.shrinker(&drawer, (find, start), &plan, CASE_SHRINK_TIME).run(None);
        self.wholeness(&drawer)?.confirm(find, None).map(Some)
    }

    fn shrinker<'a>(
        &'a self,
        drawer: &'a Drawer,
        start: (Find, Start),
        plan: &Plan,
        time: Duration,
    ) -> Shrinker<'a> {
        Shrinker::new(&self.programs, drawer, self.watcher, start, plan, time)
    }

    fn wholeness<'a>(&'a self, drawer: &'a Drawer) -> Result<Wholeness<'a>> {
        Wholeness::new(&self.programs, drawer, &self.drawers.problem.cases)
    }

    fn failure_on(&self, case: &Case) -> Result<Option<Find>> {
        let input = || Input::new(Origin::Case(case.name.clone()), copy(&case.input)?);
        let as_saved = || -> Result<Option<Find>> {
            let answer = case.answer.as_deref().map(copy).transpose()?;
            Ok(self.programs.judge_against(input()?, answer, Duration::ZERO)?.find())
        };
        match self.programs.attempt(input()?)? {
            Attempt::Failed(find) => Ok(Some(*find)),
            Attempt::ReferenceFailed(_, how) if was_too_heavy(&how) => match as_saved()? {
                None if case.answer.is_none() => bail!(
                    "{} has no answer, and is too heavy for the reference: save its answer beside it",
                    case.name
                ),
                find => Ok(find),
            },
            Attempt::ReferenceFailed(input, how) => {
                Err(self.programs.blame_reference(&input, &how))
            }
            Attempt::Refused(refusal) => {
                bail!(
                    "{} cannot be shrunk, as {refusal}\nmend that declaration, or the case",
                    case.name
                )
            }
            Attempt::Passed { .. } => match (as_saved()?, &self.programs.reference) {
                (None, _) => Ok(None),
                (Some(_), Some(_)) => bail!(
                    "the reference agrees with the solution on {}, and the saved answer does not: mend the reference",
                    case.name
                ),
                (Some(_), None) => bail!(
                    "the answer to {} is wrong, and a smaller input needs a reference to judge it: `{} new {} --reference` starts one",
                    case.name,
                    self.drawers.package.bee(),
                    self.drawers.problem.name
                ),
            },
        }
    }

    fn hurry_reference(&mut self) {
        if let Some(reference) = &mut self.programs.reference {
            reference.limits = impatient(reference.limits);
        }
    }
}

fn copy(file: &Path) -> Result<NamedTempFile> {
    temporary(&Mapped::open(file)?)
}
