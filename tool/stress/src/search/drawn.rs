//! Draws inputs of every size until one fails, as far as the reference keeps up.

use super::boundary::Boundaries;
use super::ramp::{MAX_SIZE, seed_of, size_of};
use super::report::{Searched, Watcher};
use crate::collections::VecMap;
use crate::draw::{Draw, replay};
use crate::generate::{Goal, Plan};
use crate::parallel::until;
use crate::random::rng_for;
use crate::run::{Attempt, Input, Learnt, Programs, Role, ShortReads, was_too_heavy};
use crate::spec::Field;
use crate::steer::{Scores, Steering};
use crate::value::{Choice, Part, choices, with_choices};
use anyhow::{Result, bail};
use beeline_judge::files::{Mapped, hash};
use std::collections::HashSet;
use std::time::Duration;

const BATCH: u64 = 50;
/// Dropped draws are no runs. The search gives up after this many draws for each run.
const DRAWS_PER_RUN: u64 = 6;
/// If this many draws in a row are dropped from the start, all will be.
const HOPELESS: u64 = 150;
const PATIENCE: usize = 8;
/// One draw in this many is followed to a boundary. A prime, so that it meets every size.
const BOUNDARY_ONE_IN: u64 = 23;
/// The reference is slow if it takes this much longer than on its quickest input.
const SLOW: Duration = Duration::from_millis(100);
/// Values beyond this may be what slows the reference.
const MODEST: i128 = 12;

pub struct DrawnSearch<'a> {
    programs: &'a Programs<'a>,
    learnt: &'a Learnt<'a>,
    short_reads: &'a ShortReads<'a>,
    /// With what was learnt of the reference.
    pub plan: Plan,
    pub scores: Scores,
    max_size: u64,
    quickest: Duration,
    seen: HashSet<String>,
}

enum Trial {
    Dropped(String),
    Repeated,
    Tried { hash: String, parts: Vec<Part>, attempt: Attempt, is_slow: bool },
}

impl<'a> DrawnSearch<'a> {
    pub fn new(
        programs: &'a Programs,
        learnt: &'a Learnt,
        short_reads: &'a ShortReads,
        seed: u64,
    ) -> DrawnSearch<'a> {
        let plan = Plan { caps: learnt.structure.caps.clone(), ..Plan::new(Goal::Simplest, seed) };
        let ((scores, seen), max_size, quickest) = (Default::default(), MAX_SIZE, Duration::MAX);
        DrawnSearch { programs, learnt, short_reads, plan, scores, max_size, quickest, seen }
    }

    /// With a find, the parts of its input.
    pub fn run(&mut self, runs: u64, watcher: &dyn Watcher) -> Result<(Searched, Vec<Part>)> {
        let (mut searched, mut rules) =
            (Searched::default(), VecMap::<String, (u64, String)>::new());
        let (mut draws, mut done) = (0, 0);
        while done < runs
            && draws < HOPELESS.max(runs.saturating_mul(DRAWS_PER_RUN * u64::from(done > 0)))
        {
            // The first runs tell how quick the reference can be, and how to steer.
            let (start, batch, scores) =
                (draws, draws.clamp(1, BATCH).min(runs - done), self.scores.clone());
            let try_draw = |index: u64| self.try_draw(start + index, runs);
            for (trial, learnt) in until(batch, &try_draw, |(trial, _)| trial.needs_attention())? {
                self.scores.merge(&scores, &learnt);
                let size = self.size_of(draws, runs);
                draws += 1;
                match trial {
                    Trial::Dropped(rule) => {
                        let kind = rule.replace(|letter: char| letter.is_ascii_digit(), "");
                        rules.entry(kind).or_insert((0, rule)).0 += 1;
                        searched.dropped += 1;
                        continue;
                    }
                    Trial::Repeated => {}
                    Trial::Tried { hash, parts, attempt, is_slow } => match attempt {
                        Attempt::Failed(find) => {
                            return Ok((Searched { find: Some(*find), ..searched }, parts));
                        }
                        Attempt::ReferenceFailed(..)
                            if is_slow && self.hold_back(&parts, size)? =>
                        {
                            continue;
                        }
                        Attempt::ReferenceFailed(input, how) => {
                            return Err(self.short_reads.blame(&input, &how));
                        }
                        Attempt::Refused(refusal) => {
                            self.short_reads.screen_refusal(&refusal)?;
                            searched.refusals.add(refusal);
                            continue;
                        }
                        Attempt::Passed { compared, doubted, reference_cpu } => {
                            searched.note_pass(compared, doubted);
                            // On a busy machine any one run may be slow.
                            let is_slow = is_slow && self.is_slow(&parts)?;
                            self.seen.insert(hash);
                            self.quickest = self.quickest.min(reference_cpu);
                            if is_slow {
                                self.hold_back(&parts, size)?;
                            }
                        }
                    },
                }
                done += 1;
                watcher.ran();
            }
        }
        searched.strictest_rule = rules.into_values().max().map(|(_, rule)| rule);
        searched.refusals.ensure_some_ran(done)?;
        if let (0, Some(rule)) = (done, &searched.strictest_rule) {
            bail!(
                "all {draws} draws were dropped, most of them for this: {rule}\nstate that as a range if one can say it, or write a generator"
            );
        }
        searched.distinct = self.seen.len();
        let (held_back, structure) = (&mut searched.held_back, &self.learnt.structure);
        held_back.extend((self.max_size < MAX_SIZE).then_some((None, self.max_size.into())));
        for (field, &cap) in self.plan.caps.iter().filter(|cap| !structure.caps.contains_key(cap.0))
        {
            held_back.push((Some(structure.name(field.label).into()), cap));
        }
        Ok((searched, Vec::new()))
    }

    fn size_of(&self, draw: u64, runs: u64) -> u64 {
        let size = size_of(draw, runs);
        if size <= self.max_size { size } else { 1 + draw % self.max_size }
    }

    fn try_draw(&self, number: u64, runs: u64) -> Result<(Trial, Scores)> {
        let (program, structure, size) =
            (self.learnt.drawer, &self.learnt.structure, self.size_of(number, runs));
        let (goal, seed) = (Goal::Random { size: size.into() }, seed_of(number, self.plan.seed));
        let plan = Plan { goal, seed, ..self.plan.clone() };
        let mut steering = Steering::new(program, structure, PATIENCE);
        steering.scores = self.scores.clone();
        let draw = steering.draw_or_lower(&plan)?;
        let is_due = number % BOUNDARY_ONE_IN == BOUNDARY_ONE_IN - 1 && draw.is_whole();
        let sides = if is_due { self.sides_of_a_boundary(&draw, &plan)? } else { Vec::new() };
        let trial = self.try_input(draw)?;
        for side in sides.into_iter().filter(|_| !trial.needs_attention()) {
            if let failed @ Trial::Tried { attempt: Attempt::Failed(_), .. } =
                self.try_input(side)?
            {
                return Ok((failed, steering.scores));
            }
        }
        Ok((trial, steering.scores))
    }

    fn sides_of_a_boundary(&self, start: &Draw, plan: &Plan) -> Result<Vec<Draw>> {
        // A value at the end of its range may be too much for a plain reference.
        let mut hurried = self.learnt.drawer.clone();
        hurried.limits.cpu = hurried.limits.cpu.min(SLOW);
        if matches!(hurried.role, Role::Interactor(_))
            || self.plan.caps != self.learnt.structure.caps
        {
            return Ok(Vec::new());
        }
        let answer = |draw: &Draw| match &draw.run {
            Some(run) => Ok(hash(&*Mapped::open(run.output.path())?)),
            None => Ok(String::new()),
        };
        Boundaries { program: &hurried, structure: &self.learnt.structure, answer: &answer }
            .near(start, &mut rng_for(plan.seed, "boundary"))
    }

    fn try_input(&self, mut draw: Draw) -> Result<Trial> {
        if let Some(obstacle) = draw.obstacle() {
            return Ok(Trial::Dropped(obstacle.to_string()));
        }
        let input = Input::drawn(&draw, &self.learnt.structure.layout)?;
        let hash = input.hash.clone();
        if self.seen.contains(&hash) {
            return Ok(Trial::Repeated);
        }
        self.short_reads.screen(&draw, &input)?;
        let parts = std::mem::take(&mut draw.parts);
        let Some(attempt) = self.programs.attempt_drawn(&self.learnt.drawer.role, input, draw)?
        else {
            return Ok(Trial::Dropped("the solution stopped before it had read all".into()));
        };
        let is_slow = match &attempt {
            Attempt::Passed { reference_cpu, .. } => {
                *reference_cpu > self.quickest.saturating_add(SLOW)
            }
            Attempt::ReferenceFailed(_, outcome) => was_too_heavy(outcome),
            Attempt::Failed(_) | Attempt::Refused(_) => false,
        };
        Ok(Trial::Tried { hash, parts, attempt, is_slow })
    }

    fn is_slow(&self, parts: &[Part]) -> Result<bool> {
        let draw = replay(self.learnt.drawer, &self.learnt.structure, parts)?;
        Ok(matches!(self.try_input(draw)?, Trial::Tried { is_slow: true, .. }))
    }

    /// Finds out whether large values or sizes made the reference slow on `parts`, and draws less
    /// of those from now on. False if there is nothing left to lower.
    fn hold_back(&mut self, parts: &[Part], size: u64) -> Result<bool> {
        let structure = &self.learnt.structure;
        let mut large = VecMap::<Field, u128>::new();
        for choice in choices(parts) {
            let distance = choice.value.abs_diff(choice.range.simplest());
            if distance > MODEST.max(size.into()) as u128
                && !structure.sizes.contains(&choice.field)
            {
                let most = large.entry(choice.field).or_default();
                *most = distance.max(*most);
            }
        }
        let is_slow_with = |kept: Option<&Field>| {
            self.is_slow(&with_choices(parts, &mut |_, Choice { field, range, value }| {
                let is_lowered = large.contains_key(&field) && kept != Some(&field);
                if is_lowered {
                    range.simplest() + (value - range.simplest()) % MODEST
                } else {
                    value
                }
            }))
        };
        if large.is_empty() || is_slow_with(None)? {
            let can_shrink =
                size > 1 && !(structure.sizes.is_empty() && structure.loops.is_empty());
            if can_shrink {
                self.max_size = (size * 7 / 8).min(self.max_size);
            }
            return Ok(can_shrink);
        }
        let mut guilty = Vec::new();
        for field in large.keys() {
            if large.len() == 1 || is_slow_with(Some(field))? {
                guilty.push(field);
            }
        }
        for (field, &most) in
            large.iter().filter(|(field, _)| guilty.is_empty() || guilty.contains(field))
        {
            self.plan.caps.insert(*field, (most as f64).powf(0.8) as i128);
        }
        Ok(true)
    }
}

impl Trial {
    fn needs_attention(&self) -> bool {
        match self {
            Trial::Tried { attempt: Attempt::Passed { .. }, is_slow, .. } => *is_slow,
            Trial::Tried { attempt: Attempt::Refused(_), .. } => false,
            trial => matches!(trial, Trial::Tried { .. }),
        }
    }
}
