//! Telling when a solution that draws has skipped data that the reference reads.
//!
//! What it skips is never drawn, so the input is cut short. A reference in another language may not
//! even notice, so it is probed.

mod probe;

use super::drawer::{Drawer, Drawing, Role, Step};
use super::plan::Plan;
use crate::stress::input::Input;
use crate::stress::refusals::{END_OF_INPUT, Refusal};
use crate::stress::trial::{Find, Programs};
use crate::stress::vetting::samples;
use anyhow::{Result, anyhow};
use beeline_judge::files::{Mapped, decode, text};
use beeline_judge::judge::{Helper, Verdict};
use beeline_judge::problem::Case;
use beeline_judge::process::{self, Outcome};
use probe::Probe;
use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, OnceLock};

const SAMPLES_READ: usize = 3;
/// A step that no sample takes is looked into on this many inputs.
const LOOKS: u32 = 12;
const FIRST_LOOKS: u32 = 40;
const THEN_ONE_IN: u32 = 16;
const SMALL_DRAWS: u64 = 100;
const DIALOGUES: u64 = 40;
/// What Python and `read!` say when they run out of input.
const SIGNS: [&str; 3] = ["EOFError", "StopIteration", END_OF_INPUT];

pub struct Wholeness<'a> {
    programs: &'a Programs,
    drawer: &'a Drawer,
    /// The reference, if the solution draws. Otherwise there is nothing to compare.
    reference: Option<&'a Helper>,
    samples: Vec<Vec<u8>>,
    /// The steps of the samples that the solution reads to their end.
    usual: HashSet<Step>,
    looks: Mutex<HashMap<Step, u32>>,
    seen: AtomicU32,
    /// Whether each [`Probe`] keeps quiet on the samples, as it must if it is to mean anything.
    sound: [OnceLock<bool>; 2],
}

impl<'a> Wholeness<'a> {
    pub fn new(programs: &'a Programs, drawer: &'a Drawer, cases: &[Case]) -> Result<Self> {
        let solution_draws = matches!(drawer.role, Role::Solution(_));
        let (mut texts, mut usual) = (Vec::new(), HashSet::new());
        for case in samples(cases).into_iter().take(SAMPLES_READ).filter(|_| solution_draws) {
            let sample = decode(&Mapped::open(&case.input)?).to_vec();
            let is_whole = |it: &Drawing| it.input.length.0 == text::tokens(&sample).count();
            let recorded = drawer.record(&case.input)?.made().filter(is_whole);
            usual.extend(recorded.iter().flat_map(Drawing::steps));
            texts.push(sample);
        }
        let reference = programs.reference.as_ref().filter(|_| solution_draws);
        let (looks, seen, sound) = Default::default();
        Ok(Wholeness { programs, drawer, reference, samples: texts, usual, looks, seen, sound })
    }

    /// Refuses a drawing that is cut short, looking at those that take a new way, and at a share
    /// of the others: a loop that is left early takes no step of its own.
    pub fn screen(&self, drawing: &Drawing) -> Result<()> {
        if self.reference.is_none() || !drawing.outcome.succeeded() {
            return Ok(());
        }
        let mut looks = self.looks.lock().unwrap();
        let mut is_new = false;
        for step in drawing.steps().into_iter().filter(|it| !self.usual.contains(it)) {
            let count = looks.entry(step).or_default();
            is_new |= *count < LOOKS;
            *count = LOOKS.min(*count + 1);
        }
        drop(looks);
        let seen = self.seen.fetch_add(1, Ordering::Relaxed);
        let is_due = is_new || seen < FIRST_LOOKS || seen.is_multiple_of(THEN_ONE_IN);
        match is_due && self.wants_more(&drawing.input, is_new && !self.samples.is_empty())? {
            true => Err(reads_less(&drawing.input, None)),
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
    /// that came before the last read leaves no input to keep. With a `plan`, small inputs are
    /// drawn to look at as well.
    pub fn confirm(&self, mut find: Find, plan: Option<&Plan>) -> Result<Find> {
        if matches!(self.drawer.role, Role::Reference(_)) || process::interrupted() {
            return Ok(find);
        }
        let Some(drawing) = self.drawer.record(find.input.file.path())?.made() else {
            return Ok(find);
        };
        if let (Role::Interactor { .. }, Some(plan)) = (&self.drawer.role, plan) {
            let is_quick = find.judgement.verdict != Verdict::TimeLimit;
            find.is_cut_short = is_quick && self.ends_sooner_than_any_accepted(&drawing, plan)?;
        }
        let is_unusual = !drawing.steps().is_subset(&self.usual);
        let crashed = !drawing.outcome.succeeded();
        find.may_be_cut_short |=
            crashed && is_unusual && !self.usual.is_empty() && find.answer.is_none();
        let Some(reference) = self.reference else { return Ok(find) };
        let (outcome, _) = self.programs.judge.run_reference(reference, find.input.file.path())?;
        find.is_cut_short = match outcome.succeeded() {
            true => self.wants_more(&find.input, is_unusual && !self.samples.is_empty())?,
            false => outcome.exceeded.is_none() && self.ran_out(&find.input, &outcome)?,
        };
        if find.is_cut_short && !crashed {
            return Err(reads_less(&find.input, None));
        }
        // Skipping may also leave the reference with values to spare, which no probe shows.
        let Some(plan) = plan.filter(|_| is_unusual && !crashed) else { return Ok(find) };
        for seed in 0..SMALL_DRAWS {
            if let Some(drawing) = self.drawer.draw(&plan.random(seed, 1 + seed % 3))?.made() {
                self.screen(&drawing)?;
            }
        }
        Ok(find)
    }

    /// An interactor that objects may have had more to read, after the dialogue.
    fn ends_sooner_than_any_accepted(&self, drawing: &Drawing, plan: &Plan) -> Result<bool> {
        let ending = |it: &Drawing| it.steps().into_iter().find(|step| step.1.is_empty());
        let mut any_accepted = false;
        for seed in 0..DIALOGUES {
            let other = self.drawer.draw(&plan.random(seed, 1 + seed % 3))?.made();
            match other.filter(|it| it.outcome.succeeded()) {
                Some(other) if ending(&other) == ending(drawing) => return Ok(false),
                other => any_accepted |= other.is_some(),
            }
        }
        Ok(any_accepted && !drawing.outcome.succeeded())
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
    let fault = fault.map_or(String::new(), |it| format!("\n{it}"));
    input.shown_with(anyhow!(
        "the solution reads less than the reference does, so the input that it drew is cut short, and nothing is saved\n\
        have it read all of a test before any `continue`, `break` or `return`, or mend the reference if that reads too much{fault}"
    ))
}
