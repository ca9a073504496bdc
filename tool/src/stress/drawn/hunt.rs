//! Drawing ever larger inputs until one fails, as far as the reference keeps up.

use super::drawer::{Draw, Drawer};
use super::plan::Plan;
use super::trace::{Trace, variable_of};
use super::wholeness::Wholeness;
use crate::stress::parallel::until;
use crate::stress::trial::{Attempt, Hunted, Programs, Watcher, was_too_heavy};
use anyhow::{Result, bail};
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

const MAX_SIZE: u64 = 100;
/// Sizes climb from 1 to 100 over this many draws, and then again.
const RAMP: u64 = 1000;
const BATCH: u64 = 50;
/// Dropped draws are no runs. The search gives up after this many draws for each run.
const DRAWS_PER_RUN: u64 = 20;
/// If this many draws in a row are dropped from the start, all will be.
const HOPELESS: u64 = 1000;
/// The reference is slow if it takes this much longer than on its quickest input.
const SLOW: Duration = Duration::from_millis(100);
/// Values beyond this may be what slows the reference.
const MODEST: i128 = 12;

pub struct Hunt<'a> {
    programs: &'a Programs,
    drawer: &'a Drawer,
    wholeness: &'a Wholeness<'a>,
    plan: Plan,
    max_size: u64,
    quickest: Duration,
    seen: HashSet<String>,
}

enum Run {
    Dropped(String),
    Repeated,
    Tried { hash: String, attempt: Attempt, slow: bool },
}

impl<'a> Hunt<'a> {
    pub fn new(
        programs: &'a Programs,
        drawer: &'a Drawer,
        wholeness: &'a Wholeness,
        plan: Plan,
    ) -> Hunt<'a> {
        Hunt {
            programs,
            drawer,
            wholeness,
            plan,
            max_size: MAX_SIZE,
            quickest: Duration::MAX,
            seen: HashSet::new(),
        }
    }

    /// As it stands, with what was learnt of the reference.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn run(&mut self, seed: u64, runs: u64, watcher: &dyn Watcher) -> Result<Hunted> {
        let (mut hunted, mut rules) = (Hunted::default(), BTreeMap::<String, (u64, String)>::new());
        let (mut draws, mut done) = (0, 0);
        while done < runs
            && draws < HOPELESS.max(runs.saturating_mul(DRAWS_PER_RUN * u64::from(done > 0)))
        {
            let start = draws;
            // The first run tells how quick the reference can be.
            let batch = if done == 0 && draws < BATCH { 1 } else { BATCH.min(runs - done) };
            let work = |index| self.try_plan(&self.plan_of(seed, start + index, runs).0);
            for run in until(batch, &work, Run::needs_attention)? {
                draws += 1;
                let (hash, attempt, slow) = match run {
                    Run::Dropped(rule) => {
                        hunted.dropped += 1;
                        let kind = rule.replace(|c: char| c.is_ascii_digit(), "");
                        rules.entry(kind).or_insert((0, rule)).0 += 1;
                        continue;
                    }
                    Run::Repeated => {
                        done += 1;
                        watcher.ran();
                        continue;
                    }
                    Run::Tried { hash, attempt, slow } => (hash, attempt, slow),
                };
                let (plan, size) = self.plan_of(seed, draws - 1, runs);
                match attempt {
                    Attempt::Failed(find) => return Ok(Hunted { find: Some(*find), ..hunted }),
                    Attempt::ReferenceFailed(..) if slow && self.hold_back(&plan, size)? => {}
                    Attempt::ReferenceFailed(input, how) => {
                        return Err(self.wholeness.blame(&input, &how));
                    }
                    Attempt::Refused(refusal) => {
                        self.wholeness.screen_refusal(&refusal)?;
                        hunted.refusals.add(refusal);
                    }
                    Attempt::Passed { compared, doubt, reference_cpu } => {
                        done += 1;
                        watcher.ran();
                        hunted.unchecked |= !compared;
                        hunted.doubt = hunted.doubt.take().or(doubt);
                        // On a busy machine any one run may be slow.
                        let slow = slow && self.is_slow(&plan)?;
                        self.seen.insert(hash);
                        self.quickest = self.quickest.min(reference_cpu);
                        if slow {
                            self.hold_back(&plan, size)?;
                        }
                    }
                }
            }
        }
        hunted.strictest_rule = rules.into_values().max().map(|it| it.1);
        hunted.refusals.ensure_some_ran(done)?;
        if let (0, Some(rule)) = (done, &hunted.strictest_rule) {
            bail!(
                "all {draws} draws were dropped, most of them for this: {rule}\nstate that as a range if one can say it, or write a generator"
            );
        }
        hunted.distinct = self.seen.len();
        hunted.held_back.extend((self.max_size < MAX_SIZE).then_some((None, self.max_size.into())));
        let caps = self.plan.caps.iter();
        hunted.held_back.extend(caps.map(|(label, &cap)| (Some(variable_of(label).into()), cap)));
        Ok(hunted)
    }

    /// Sizes rise slowly at first: most faults show in a few values.
    fn plan_of(&self, seed: u64, draw: u64, runs: u64) -> (String, u64) {
        let ramp = runs.min(RAMP);
        let size = 1 + (draw % ramp).pow(2) * MAX_SIZE / ramp.pow(2);
        let size = if size > self.max_size { 1 + draw % self.max_size } else { size };
        (self.plan.random(seed.wrapping_add(draw), size), size)
    }

    fn try_plan(&self, plan: &str) -> Result<Run> {
        let drawing = match self.drawer.draw(plan)? {
            Draw::Made(drawing) => drawing,
            Draw::Dropped(rule, _) => return Ok(Run::Dropped(rule)),
            Draw::TooLong => return Ok(Run::Dropped("the input grew past 1 MB".into())),
        };
        let hash = drawing.input.hash.clone();
        if self.seen.contains(&hash) {
            return Ok(Run::Repeated);
        }
        self.wholeness.screen(&drawing)?;
        let Some(attempt) = self.drawer.attempt(self.programs, drawing)? else {
            return Ok(Run::Dropped("the solution stopped before it had read all".into()));
        };
        let slow = match &attempt {
            Attempt::Passed { reference_cpu, .. } => {
                *reference_cpu > self.quickest.saturating_add(SLOW)
            }
            Attempt::ReferenceFailed(_, outcome) => was_too_heavy(outcome),
            Attempt::Failed(_) | Attempt::Refused(_) => false,
        };
        Ok(Run::Tried { hash, attempt, slow })
    }

    fn is_slow(&self, plan: &str) -> Result<bool> {
        Ok(matches!(self.try_plan(plan)?, Run::Tried { slow: true, .. }))
    }

    /// Finds out whether large values or sizes made the reference slow on `plan`, and draws less
    /// of those from now on. False if there is nothing left to lower.
    fn hold_back(&mut self, plan: &str, size: u64) -> Result<bool> {
        let trace = Trace::parse(self.drawer.draw(plan)?.trace_text());
        let mut large = BTreeMap::<String, u128>::new();
        for (choice, _) in trace.choices() {
            if choice.distance() > MODEST.max(size.into()) as u128
                && !self.plan.sizes.contains(&*choice.label)
            {
                let most = large.entry(choice.label.to_string()).or_default();
                *most = choice.distance().max(*most);
            }
        }
        let is_slow_with = |kept: Option<&String>| -> Result<bool> {
            let mut trace = trace.clone();
            for choice in trace.choices_mut() {
                if large.contains_key(&*choice.label) && kept.is_none_or(|it| *it != *choice.label)
                {
                    choice.value = choice.simplest() + (choice.value - choice.simplest()) % MODEST;
                }
            }
            self.is_slow(&self.plan.replay(&trace))
        };
        if large.is_empty() || is_slow_with(None)? {
            let can_shrink = size > 1 && !self.plan.sizes.is_empty();
            if can_shrink {
                self.max_size = (size * 7 / 8).min(self.max_size);
            }
            return Ok(can_shrink);
        }
        let mut guilty = Vec::new();
        for label in large.keys() {
            if large.len() == 1 || is_slow_with(Some(label))? {
                guilty.push(label);
            }
        }
        for (label, &most) in large.iter().filter(|it| guilty.is_empty() || guilty.contains(&it.0))
        {
            self.plan.caps.insert(label.clone(), (most as f64).powf(0.8) as i128);
        }
        Ok(true)
    }
}

impl Run {
    fn needs_attention(&self) -> bool {
        match self {
            Run::Tried { attempt: Attempt::Passed { .. }, slow, .. } => *slow,
            Run::Tried { attempt: Attempt::Refused(_), .. } => false,
            run => matches!(run, Run::Tried { .. }),
        }
    }
}
