//! The three ways to a small failing input: drawing, a generator, and a case at hand.

mod boundary;
mod drawn;
mod generated;
mod ramp;
mod report;

#[cfg(test)]
pub use boundary::Boundaries;
pub use generated::Generator;
pub use report::{Searched, Watcher};

use crate::draw::Draw;
use crate::generate::Plan;
use crate::run::{
    Attempt, Drawers, Find, Input, Learnt, Origin, Programs, Role, ShortReads, impatient,
    was_too_heavy,
};
use crate::shrink::Shrinker;
use crate::steer::Scores;
use crate::value::Part;
use anyhow::{Result, bail};
use beeline_judge::files::{Mapped, temporary};
use beeline_judge::judge::Verdict;
use beeline_judge::problem::Case;
use beeline_judge::process::{interrupted, stop_if_interrupted};
use drawn::DrawnSearch;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;
use tempfile::NamedTempFile;

const SHRINK_TIME: Duration = Duration::from_secs(8);
/// A case from a judge may be large.
const CASE_SHRINK_TIME: Duration = Duration::from_secs(60);

pub struct Search<'a> {
    pub programs: Programs<'a>,
    pub drawers: Drawers,
    pub watcher: &'a dyn Watcher,
    /// `bee new PROBLEM`, for advice.
    pub bee_new: String,
}

impl Search<'_> {
    /// `None` if no program draws.
    pub fn by_drawing(&mut self, seed: u64, runs: u64) -> Result<Option<Searched>> {
        self.hurry_reference();
        let Some(learnt) = self.drawers.for_new_inputs()? else { return Ok(None) };
        let short_reads = ShortReads::new(&self.programs, &learnt, &self.drawers)?;
        let mut search = DrawnSearch::new(&self.programs, &learnt, &short_reads, seed);
        let (mut searched, parts) = search.run(runs, self.watcher)?;
        if let Some(find) = &mut searched.find {
            self.shrink(&learnt, find, parts, SHRINK_TIME, Some((&search.plan, &search.scores)));
            unless_interrupted(short_reads.confirm(find, true))?;
        }
        Ok(Some(searched))
    }

    /// The find is one of the generator's own, since only that knows all the rules.
    pub fn by_generator(
        &mut self,
        generator: &Generator,
        seed: u64,
        runs: u64,
    ) -> Result<Searched> {
        let mut searched = generator.search(&self.programs, seed, runs, self.watcher)?;
        if let Some(find) = searched.find.take() {
            let find = generator.shrink(&self.programs, find, self.watcher);
            self.hurry_reference();
            searched.hint = self.shrunk_further(&find).ok().flatten();
            searched.find = Some(find);
        }
        Ok(searched)
    }

    /// What the ranges and rules in the code let `find` shrink to, if that is shorter.
    fn shrunk_further(&self, find: &Find) -> Result<Option<Find>> {
        stop_if_interrupted()?;
        let Input { origin, length, file, .. } = &find.input;
        let (learnt, recording) = self.drawers.for_input(file.path())?;
        let twin = self.programs.attempt(Input::new(origin.clone(), copy(file.path())?)?)?;
        let Some(mut twin) = twin.find().filter(|_| recording.has_read_all) else {
            return Ok(None);
        };
        self.shrink(&learnt, &mut twin, recording.draw.parts, SHRINK_TIME, None);
        ShortReads::new(&self.programs, &learnt, &self.drawers)?.confirm(&mut twin, false)?;
        Ok((twin.input.length < *length && !twin.is_cut_short).then_some(twin))
    }

    /// `None` if the solution does not fail on it.
    pub fn by_shrinking(&mut self, case: &Case) -> Result<Option<Find>> {
        self.hurry_reference();
        let Some(mut find) = self.failure_on(case)? else { return Ok(None) };
        let shrunk =
            self.drawers.for_input(find.input.file.path()).and_then(|(learnt, recording)| {
                self.shrink(&learnt, &mut find, recording.draw.parts, CASE_SHRINK_TIME, None);
                ShortReads::new(&self.programs, &learnt, &self.drawers)?.confirm(&mut find, false)
            });
        unless_interrupted(shrunk).map(|()| Some(find))
    }

    /// Nothing loses the find: an error ends the work, as Ctrl-C does, and is noted in it.
    fn shrink(
        &self,
        learnt: &Learnt,
        find: &mut Find,
        parts: Vec<Part>,
        time: Duration,
        redraws: Option<(&Plan, &Scores)>,
    ) {
        let (role, verdict) = (&learnt.drawer.role, find.judgement.verdict);
        // A crash needs no answer, so a slow reference does not hold it up.
        let is_crash = verdict != Verdict::WrongAnswer && matches!(role, Role::Solution);
        let same_failure = |draw: Draw| {
            let input = Input::drawn(&draw, &learnt.structure.layout)?;
            let attempt = match self.programs.attempt_drawn(role, input, draw)? {
                Some(Attempt::ReferenceFailed(input, how)) if is_crash && was_too_heavy(&how) => {
                    Some(self.programs.judge_against(input, None, Duration::ZERO)?)
                }
                attempt => attempt,
            };
            let failure =
                attempt.and_then(Attempt::find).filter(|found| found.judgement.verdict == verdict);
            Ok(failure.inspect(|found| self.watcher.shrank_to(found.input.length.0)))
        };
        let mut shrinker =
            Shrinker::new(learnt.drawer, &learnt.structure, &same_failure, parts, time);
        let trouble = shrinker.run(redraws).err();
        if let Some(mut shrunk) = shrinker.best {
            shrunk.input.origin = find.input.origin.clone();
            *find = Find { edited: true, ..shrunk };
        }
        find.trouble = trouble;
    }

    fn hurry_reference(&mut self) {
        if let Some(reference) = &mut self.programs.reference {
            let limits = impatient(reference.limits);
            Arc::make_mut(reference).limits = limits;
        }
    }

    fn failure_on(&self, case: &Case) -> Result<Option<Find>> {
        let input = || Input::new(Origin::Case(case.name.clone()), copy(&case.input)?);
        let decided = |attempt: Attempt| match &attempt {
            Attempt::Passed { doubted: Some(run), .. } if run.judgement.is_suspect() => {
                bail!("{} is in doubt, and only a failure can be shrunk", case.name)
            }
            _ => Ok(attempt),
        };
        let as_saved = || -> Result<Option<Find>> {
            let answer = case.answer.as_deref().map(copy).transpose()?;
            Ok(decided(self.programs.judge_against(input()?, answer, Duration::ZERO)?)?.find())
        };
        match decided(self.programs.attempt(input()?)?)? {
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
                    "{} cannot be shrunk, as {refusal}\nfix that declaration, or the case",
                    case.name
                )
            }
            Attempt::Passed { .. } => match (as_saved()?, &self.programs.reference) {
                (None, _) => Ok(None),
                (Some(_), Some(_)) => bail!(
                    "the reference agrees with the solution on {}, and the saved answer does not: fix the reference",
                    case.name
                ),
                (Some(_), None) => bail!(
                    "the answer to {} is wrong, and a smaller input needs a reference to judge it: `{} --reference` starts one",
                    case.name,
                    self.bee_new
                ),
            },
        }
    }
}

fn copy(file: &Path) -> Result<NamedTempFile> {
    temporary(&Mapped::open(file)?)
}

/// After Ctrl-C, a find is kept as it stands.
fn unless_interrupted(result: Result<()>) -> Result<()> {
    if interrupted() { Ok(()) } else { result }
}
