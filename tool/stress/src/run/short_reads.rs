//! Telling when a solution that draws has skipped data that the reference reads.
//!
//! What it skips is never drawn, so the input is cut short. A reference in another language may not
//! even notice, so it is probed.

use super::drawer::Role;
use super::drawers::{Drawers, Learnt};
use super::input::Input;
use super::probe::Probe;
use super::refusals::{END_OF_INPUT, Refusal};
use super::trial::{Find, Programs};
use crate::collections::{VecMap, VecSet};
use crate::draw::{Draw, Ending, Step};
use crate::generate::{Goal, Plan};
use crate::steer::Steering;
use anyhow::{Result, anyhow};
use beeline_judge::files::{Mapped, decode};
use beeline_judge::judge::{Helper, Verdict};
use beeline_judge::problem::Case;
use beeline_judge::process::{self, Outcome};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, OnceLock};

/// A step that no sample takes is looked into on this many inputs.
const LOOKS: u32 = 12;
const FIRST_LOOKS: u32 = 40;
const THEN_ONE_IN: u32 = 16;
const SMALL_DRAWS: u64 = 100;
/// What Python and `read!` say when they run out of input.
const SIGNS: [&str; 3] = ["EOFError", "StopIteration", END_OF_INPUT];

pub struct ShortReads<'a> {
    programs: &'a Programs<'a>,
    learnt: &'a Learnt<'a>,
    /// The reference, if the solution draws. Otherwise there is nothing to compare.
    reference: Option<&'a Helper>,
    samples: Vec<Vec<u8>>,
    /// The steps of the samples that the solution reads to their end.
    usual: VecSet<Step>,
    looks: Mutex<VecMap<Step, u32>>,
    seen: AtomicU32,
    /// Whether each [`Probe`] keeps quiet on the samples, as it must if it is to mean anything.
    sound: [OnceLock<bool>; 2],
}

impl<'a> ShortReads<'a> {
    pub fn new(programs: &'a Programs, learnt: &'a Learnt, drawers: &Drawers) -> Result<Self> {
        let solution_draws = matches!(learnt.drawer.role, Role::Solution | Role::Reader);
        let reference = programs.reference.as_deref().filter(|_| solution_draws);
        let text = |case: &Case| Ok(decode(&Mapped::open(&case.input)?).to_vec());
        let samples = drawers.samples.iter().map(text).collect::<Result<_>>()?;
        let whole = learnt.samples.iter().filter(|sample| sample.has_read_all && solution_draws);
        let usual = whole.flat_map(|sample| sample.draw.steps()).collect();
        let (looks, seen, sound) = Default::default();
        Ok(ShortReads { programs, learnt, reference, samples, usual, looks, seen, sound })
    }

    /// Refuses a draw that is cut short, looking at those that take a new way, and at a share of
    /// the others: a loop that is left early takes no step of its own.
    pub fn screen(&self, draw: &Draw, input: &Input) -> Result<()> {
        if self.reference.is_none() || draw.ending != Ending::Finished {
            return Ok(());
        }
        let mut looks = self.looks.lock().unwrap();
        let mut is_new = false;
        for &step in draw.steps().difference(&self.usual) {
            let count = looks.entry(step).or_default();
            is_new |= *count < LOOKS;
            *count = LOOKS.min(*count + 1);
        }
        drop(looks);
        let seen = self.seen.fetch_add(1, Ordering::Relaxed);
        let is_due = is_new || seen < FIRST_LOOKS || seen.is_multiple_of(THEN_ONE_IN);
        match is_due && self.wants_more(input, is_new && !self.samples.is_empty())? {
            true => Err(reads_less(input, None)),
            false => Ok(()),
        }
    }

    /// A reference that refuses an input for ending has no rule of its own against it.
    pub fn screen_refusal(&self, refusal: &Refusal) -> Result<()> {
        match self.reference.is_some() && refusal.by == "reference" && refusal.ran_out() {
            true => Err(reads_less(&refusal.input, Some(anyhow!("{refusal}")))),
            false => Ok(()),
        }
    }

    /// The error for a reference that failed on a drawn input.
    pub fn blame(&self, input: &Input, outcome: &Outcome) -> anyhow::Error {
        match (self.reference, self.ran_out(input, outcome)) {
            (Some(reference), Ok(true)) => reads_less(input, Some(reference.fault(outcome))),
            (_, Err(error)) => error,
            _ => self.programs.blame_reference(input, outcome),
        }
    }

    /// Whether it was for want of input that the reference failed.
    fn ran_out(&self, input: &Input, outcome: &Outcome) -> Result<bool> {
        let says_so = SIGNS.iter().any(|sign| outcome.stderr.contains(sign));
        Ok(self.reference.is_some() && (says_so || self.wants_more(input, true)?))
    }

    /// The last look before a find is shown. A crash is the solution's fault on any input, but one
    /// that came before the last read leaves no input to keep. A find that was drawn afresh has
    /// small inputs drawn to compare it with.
    pub fn confirm(&self, find: &mut Find, was_drawn: bool) -> Result<()> {
        let Learnt { drawer, structure, .. } = self.learnt;
        if matches!(drawer.role, Role::Reference) || process::interrupted() {
            return Ok(());
        }
        let draw = drawer.record(find.input.file.path())?.draw;
        let crashed = draw.ending != Ending::Finished;
        let has_more_to_read =
            !structure.last_labels.is_empty() && !structure.is_whole(&draw.parts);
        if let Role::Interactor(_) = drawer.role {
            // An interactor that objects may have had more to read, after the dialogue.
            let is_early = has_more_to_read && !structure.may_end_with(&draw.parts);
            find.is_cut_short =
                was_drawn && crashed && is_early && find.judgement.verdict != Verdict::TimeLimit;
        }
        let is_unusual = !draw.steps().is_subset(&self.usual);
        // Without a loop of reads, what follows the last read is nearly always the solving.
        find.may_be_cut_short &= !structure.loops.is_empty();
        find.may_be_cut_short |=
            crashed && is_unusual && !self.usual.is_empty() && find.answer.is_none();
        let Some(reference) = self.reference else { return Ok(()) };
        let (outcome, _) = self.programs.judge.run_reference(reference, find.input.file.path())?;
        find.is_cut_short = match outcome.succeeded() {
            true => self.wants_more(&find.input, is_unusual && !self.samples.is_empty())?,
            false => outcome.exceeded.is_none() && self.ran_out(&find.input, &outcome)?,
        };
        if find.is_cut_short && !crashed {
            return Err(reads_less(&find.input, None));
        }
        // Skipping may also leave the reference with values to spare, which no probe shows.
        let mut steering = Steering::new(*drawer, structure, 2);
        for seed in (0..SMALL_DRAWS).filter(|_| was_drawn && is_unusual && !crashed) {
            let draw =
                steering.draw(&Plan::new(Goal::Random { size: (1 + seed % 3).into() }, seed))?;
            if draw.is_valid() {
                self.screen(&draw, &Input::drawn(&draw, &structure.layout)?)?;
            }
        }
        Ok(())
    }

    fn wants_more(&self, input: &Input, by_behaviour_too: bool) -> Result<bool> {
        let Some(reference) = self.reference else { return Ok(false) };
        let text = Mapped::open(input.file.path())?;
        for probe in
            [Probe::Position, Probe::Behaviour].into_iter().take(1 + usize::from(by_behaviour_too))
        {
            let fires = |input: &[u8]| probe.fires(&self.programs.judge, reference, input);
            let is_quiet = |sample: &Vec<u8>| fires(sample).is_ok_and(|fires| !fires);
            if fires(&text)?
                && *self.sound[probe as usize].get_or_init(|| self.samples.iter().all(is_quiet))
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn reads_less(input: &Input, fault: Option<anyhow::Error>) -> anyhow::Error {
    let fault = fault.map_or(String::new(), |fault| format!("\n{fault}"));
    input.shown_with(anyhow!(
        "the solution reads less than the reference does, so the input that it drew is cut short, and nothing is saved\n\
        have it read all of a test before any `continue`, `break` or `return`, or fix the reference if that reads too much{fault}"
    ))
}
