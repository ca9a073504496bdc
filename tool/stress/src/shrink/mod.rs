//! Makes a failing input simpler, by edits that the program then reads again.
//!
//! An edit need not keep the rules: the replay repairs it, or it is dropped. It is kept if the
//! result is simpler and still fails.

mod counted;
mod edit;
mod letters;
mod lowering;
mod rounds;
mod uncounted;
mod without;

use crate::budget::Budget;
use crate::collections::{FastSet, sort_by_key};
use crate::draw::{Draw, Program, replay};
use crate::generate::{Goal, Plan};
use crate::parallel::first;
use crate::random::rng_for;
use crate::steer::{Scores, Steering};
use crate::structure::Structure;
use crate::value::{Part, written_values};
use anyhow::{Result, ensure};
use edit::Pass;
use std::cmp::Reverse;
use std::sync::Mutex;
use std::time::Duration;

/// Edits can get stuck where a smaller input of another form fails too, so this many are drawn.
const REDRAWS: u64 = 300;
const REDRAW_SIZES: u64 = 6;

/// The edits of these passes are tried together, those that remove the most first.
pub const REMOVING: &[Pass] = &[rounds::edits, counted::edits, uncounted::edits, letters::edits];
pub const LOWERING: &[Pass] = &[lowering::edits];

/// Fewer values come first, and then smaller ones, from the left.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Complexity {
    values: usize,
    magnitudes: Vec<(u128, bool)>,
}

impl Complexity {
    fn of(parts: &[Part]) -> Complexity {
        let mut magnitudes = Vec::new();
        for part in parts {
            part.numbers(&mut |_, _, number| magnitudes.push((number.unsigned_abs(), number < 0)));
        }
        Complexity { values: magnitudes.len(), magnitudes }
    }
}

/// Gives the failure on a valid input, if it is the one that is being shrunk.
pub type Test<'a, F> = &'a (dyn Fn(Draw) -> Result<Option<F>> + Sync);

pub struct Shrinker<'a, F> {
    program: &'a dyn Program,
    structure: &'a Structure,
    test: Test<'a, F>,
    budget: Budget,
    /// The fingerprints of scripts and of inputs that have not helped.
    tried: Mutex<FastSet<u64>>,
    parts: Vec<Part>,
    /// The failure on the simplest input so far, unless that is the first.
    pub best: Option<F>,
}

struct Gain<F> {
    at: u64,
    parts: Vec<Part>,
    failure: F,
}

impl<'a, F: Send + Sync> Shrinker<'a, F> {
    pub fn new(
        program: &'a dyn Program,
        structure: &'a Structure,
        test: Test<'a, F>,
        parts: Vec<Part>,
        time: Duration,
    ) -> Self {
        let (budget, tried) = (Budget::new(time), Mutex::default());
        Shrinker { program, structure, test, budget, tried, parts, best: None }
    }

    /// An error ends the work and leaves `best` as it is. With a plan, fresh draws may replace it.
    pub fn run(&mut self, redraws: Option<(&Plan, &Scores)>) -> Result<()> {
        self.until_no_edit_helps()?;
        let Some((plan, scores)) = redraws else { return Ok(()) };
        let mut next = 0;
        while let values @ 4.. = written_values(&self.parts) {
            let redraw = |at: u64| {
                let goal = Goal::Random { size: (1 + at % REDRAW_SIZES).into() };
                let seed = rng_for(plan.seed, ("redraw", at)).u64(..);
                let mut steering = Steering::new(self.program, self.structure, 2);
                steering.scores = scores.clone();
                steering.draw(&Plan { goal, seed, ..plan.clone() }).map(|draw| Some((draw, seed)))
            };
            let as_long = Complexity { values, magnitudes: Vec::new() };
            let Some(gain) = self.first_gain(next..REDRAWS, &redraw, &as_long)? else { break };
            next = gain.at + 1;
            (self.parts, self.best) = (gain.parts, Some(gain.failure));
            self.until_no_edit_helps()?;
        }
        Ok(())
    }

    fn until_no_edit_helps(&mut self) -> Result<()> {
        loop {
            self.apply(REMOVING)?;
            if !self.apply(LOWERING)? {
                ensure!(!self.budget.ran_out(), "its time ran out");
                return Ok(());
            }
        }
    }

    /// Goes through the edits of `passes` until all fail in a row, and tells whether any helped.
    pub fn apply(&mut self, passes: &[Pass]) -> Result<bool> {
        let (mut next, mut has_helped) = (0, false);
        loop {
            let (mut edits, complexity) = (Vec::new(), Complexity::of(&self.parts));
            passes.iter().for_each(|pass| edits.extend(pass(&self.parts, self.structure)));
            sort_by_key(&mut edits, |edit| Reverse(edit.share));
            let replayed = |at: u64| {
                let Some(script) = (edits[at as usize].make)() else { return Ok(None) };
                let key = fingerprint(&script);
                if self.tried.lock().unwrap().contains(&key) {
                    return Ok(None);
                }
                replay(self.program, self.structure, &script).map(|draw| Some((draw, key)))
            };
            let gain = self.first_gain(next..edits.len() as u64, &replayed, &complexity)?;
            drop(edits);
            match gain {
                Some(gain) => {
                    // After a large gain, the large edits at the front are worth another try.
                    let is_large = 4 * written_values(&gain.parts) <= 3 * complexity.values;
                    next = if is_large { 0 } else { gain.at };
                    (self.parts, self.best, has_helped) = (gain.parts, Some(gain.failure), true);
                }
                None if next == 0 => return Ok(has_helped),
                None => next = 0,
            }
        }
    }

    fn first_gain(
        &self,
        range: std::ops::Range<u64>,
        candidate: &(dyn Fn(u64) -> Result<Option<(Draw, u64)>> + Sync),
        to_beat: &Complexity,
    ) -> Result<Option<Gain<F>>> {
        first(range.end.saturating_sub(range.start), &|index| {
            let at = range.start + index;
            let candidate = if self.budget.has_more() { candidate(at)? } else { None };
            let Some((draw, script)) = candidate else { return Ok(None) };
            self.budget.count_try();
            let input = fingerprint(&draw.parts);
            let is_new = !self.tried.lock().unwrap().contains(&input);
            if is_new && draw.is_valid() && Complexity::of(&draw.parts) < *to_beat {
                let parts = draw.parts.clone();
                if let Some(failure) = (self.test)(draw)? {
                    return Ok(Some(Gain { at, parts, failure }));
                }
            }
            self.tried.lock().unwrap().extend([script, input]);
            Ok(None)
        })
    }
}

fn fingerprint(parts: &[Part]) -> u64 {
    parts.iter().fold(0, |hash, part| rng_for(hash, (part.label(), &part.value)).u64(..))
}
