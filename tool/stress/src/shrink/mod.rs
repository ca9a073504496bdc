//! Makes a failing input simpler, by edits that the program then reads again.
//!
//! An edit need not keep the rules: the replay repairs it, or it is dropped. It is kept if the
//! result is simpler and still fails.

mod edit;
mod lowering;
mod removal;
mod without;

use crate::budget::Budget;
use crate::collections::FastSet;
use crate::draw::{Draw, Program, replay};
use crate::generate::{Goal, Plan};
use crate::parallel::first;
use crate::random::rng_for;
use crate::steer::{Scores, Steering};
use crate::structure::Structure;
use crate::value::Part;
use anyhow::{Result, ensure};
use edit::Edit;
use std::sync::Mutex;
use std::time::Duration;

/// Edits can get stuck where a smaller input of another form fails too, so this many are drawn.
const REDRAWS: u64 = 300;
const REDRAW_SIZES: u64 = 6;

type Pass = for<'a> fn(&'a [Part], &'a Structure) -> Vec<Edit<'a>>;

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
        Shrinker {
            program,
            structure,
            test,
            budget: Budget::new(time),
            tried: Mutex::default(),
            parts,
            best: None,
        }
    }

    /// An error ends the work and leaves `best` as it is. With a plan, fresh draws may replace it.
    pub fn run(&mut self, redraws: Option<(&Plan, &Scores)>) -> Result<()> {
        self.until_no_edit_helps()?;
        let Some((plan, scores)) = redraws else { return Ok(()) };
        let mut next = 0;
        while let values @ 4.. = Complexity::of(&self.parts).values {
            let redraw = |at: u64| {
                let (goal, seed) = (
                    Goal::Random { size: (1 + at % REDRAW_SIZES).into() },
                    rng_for(plan.seed, ("redraw", at)).u64(..),
                );
                let mut steering = Steering {
                    program: self.program,
                    structure: self.structure,
                    scores: scores.clone(),
                    patience: 2,
                };
                steering.draw(&Plan { goal, seed, ..plan.clone() }).map(|draw| Some((draw, seed)))
            };
            let Some(gain) = self.first_gain(
                next..REDRAWS,
                &redraw,
                &Complexity { values, magnitudes: Vec::new() },
            )?
            else {
                break;
            };
            next = gain.at + 1;
            (self.parts, self.best) = (gain.parts, Some(gain.failure));
            self.until_no_edit_helps()?;
        }
        Ok(())
    }

    fn until_no_edit_helps(&mut self) -> Result<()> {
        loop {
            self.pass(removal::edits)?;
            if !self.pass(lowering::edits)? {
                ensure!(!self.budget.ran_out(), "its time ran out");
                return Ok(());
            }
        }
    }

    /// Goes through the edits of one kind until all fail in a row, and tells whether any helped.
    fn pass(&mut self, edits_of: Pass) -> Result<bool> {
        let (mut next, mut has_helped) = (0, false);
        loop {
            let (edits, complexity) =
                (edits_of(&self.parts, self.structure), Complexity::of(&self.parts));
            let replayed = |at: u64| {
                let Some(script) = edits[at as usize]() else { return Ok(None) };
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
                    next = if 4 * Complexity::of(&gain.parts).values <= 3 * complexity.values {
                        0
                    } else {
                        gain.at
                    };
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
            let Some((draw, script)) =
                self.budget.has_more().then(|| candidate(at)).transpose()?.flatten()
            else {
                return Ok(None);
            };
            self.budget.count_try();
            let input = fingerprint(&draw.parts);
            if draw.is_valid()
                && Complexity::of(&draw.parts) < *to_beat
                && !self.tried.lock().unwrap().contains(&input)
            {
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
    parts.iter().fold(0, |hash, part| rng_for(hash, (part.declaration.label, &part.value)).u64(..))
}
