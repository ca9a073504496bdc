//! Inputs from a generator: first growing ones until one fails, then shorter ones.

use super::ramp::{MAX_SIZE, seed_of, size_of};
use super::report::{Searched, Watcher};
use crate::budget::Budget;
use crate::collections::sort_by_key;
use crate::parallel::{first, until};
use crate::run::{Attempt, Find, Input, Origin, Programs};
use anyhow::{Context, Result};
use beeline_judge::files::temporary;
use beeline_judge::judge::Helper;
use beeline_judge::process;
use std::collections::HashSet;
use std::process::Stdio;
use std::sync::Mutex;
use std::time::Duration;

const SHRINK_TIME: Duration = Duration::from_secs(10);
/// Shrinking ends after this many draws in a row bring nothing shorter.
const PATIENCE: u64 = 2400;
const BATCH: u64 = 60;

pub struct Generator(pub Helper);

impl Generator {
    fn generate(&self, seed: u64, size: u64) -> Result<Input> {
        let (mut command, file) = (self.0.command(), temporary(b"")?);
        command.args([seed.to_string(), size.to_string()]);
        let outcome = process::run(command, Stdio::null(), file.reopen()?, self.0.limits)?;
        if !outcome.succeeded() {
            return Err(self.0.fault(&outcome))
                .context(format!("with seed {seed} and size {size}"));
        }
        Input::new(Origin::Generated { seed, size }, file)
    }

    pub fn search(
        &self,
        programs: &Programs,
        seed: u64,
        runs: u64,
        watcher: &dyn Watcher,
    ) -> Result<Searched> {
        let passed = Mutex::new((HashSet::new(), Searched::default()));
        let find = first(runs, &|run| {
            let input = self.generate(seed_of(run, seed), size_of(run, runs))?;
            let hash = input.hash.clone();
            match programs.attempt(input)? {
                Attempt::Failed(find) => Ok(Some(*find)),
                Attempt::ReferenceFailed(input, how) => Err(programs.blame_reference(&input, &how)),
                Attempt::Refused(refusal) => {
                    passed.lock().unwrap().1.refusals.add(refusal);
                    Ok(None)
                }
                Attempt::Passed { compared, doubted, .. } => {
                    watcher.ran();
                    let (hashes, searched) = &mut *passed.lock().unwrap();
                    hashes.insert(hash);
                    searched.note_pass(compared, doubted);
                    Ok(None)
                }
            }
        })?;
        let (hashes, searched) = passed.into_inner().unwrap();
        searched.refusals.ensure_some_ran((hashes.len() + find.iter().len()) as u64)?;
        Ok(Searched { find, distinct: hashes.len(), ..searched })
    }

    /// Looks for a shorter failing input. Nothing loses the find: an error ends the search, as
    /// Ctrl-C does, and comes back with the best so far.
    pub fn shrink(&self, programs: &Programs, mut best: Find, watcher: &dyn Watcher) -> Find {
        let Origin::Generated { mut seed, .. } = best.input.origin else { return best };
        let mut search = Shortening {
            generator: self,
            programs,
            budget: Budget::new(SHRINK_TIME),
            tried: HashSet::new(),
            trouble: Mutex::new(None),
        };
        let mut idle = 0;
        while idle < PATIENCE && search.budget.has_more() {
            watcher.shrank_to(best.input.length.0);
            match search.shorter(&best.input, seed) {
                Ok(Some(find)) => {
                    // Saving a byte is worth keeping, but not worth waiting longer for.
                    idle = if find.input.length.0 < best.input.length.0 { 0 } else { idle + BATCH };
                    best = find;
                }
                Ok(None) => idle += BATCH,
                Err(error) => return Find { trouble: Some(error), ..best },
            }
            seed = seed.wrapping_add(BATCH);
        }
        Find { trouble: search.trouble.into_inner().unwrap(), ..best }
    }
}

struct Shortening<'a> {
    generator: &'a Generator,
    programs: &'a Programs<'a>,
    budget: Budget,
    tried: HashSet<String>,
    /// The first failure of a helper. Its input is passed over.
    trouble: Mutex<Option<anyhow::Error>>,
}

impl Shortening<'_> {
    /// Generates a batch, and tries those that are new and shorter than `best`, shortest first.
    fn shorter(&mut self, best: &Input, seed: u64) -> Result<Option<Find>> {
        let found_at = if let Origin::Generated { size, .. } = best.origin { size } else { 1 };
        let in_time = || self.budget.has_more();
        let pass_over = |error| {
            self.trouble.lock().unwrap().get_or_insert(error);
        };
        let generate = |index: u64| {
            process::stop_if_interrupted()?;
            self.budget.count_try();
            let seed = seed.wrapping_add(index + 1);
            let input =
                in_time().then(|| self.generator.generate(seed, size_to_try(seed, found_at)));
            Ok(input.and_then(|input| input.map_err(pass_over).ok()))
        };
        let mut batch: Vec<_> = until(BATCH, &generate, |_| false)?.into_iter().flatten().collect();
        sort_by_key(&mut batch, |input| input.length);
        batch.retain(|input| input.length < best.length && self.tried.insert(input.hash.clone()));
        let batch: Vec<_> = batch.into_iter().map(|input| Mutex::new(Some(input))).collect();
        first(batch.len() as u64, &|index| {
            let input = batch[index as usize].lock().unwrap().take().filter(|_| in_time());
            match input.map(|input| self.programs.attempt(input)).transpose()? {
                Some(Attempt::ReferenceFailed(input, how)) => {
                    pass_over(self.programs.blame_reference(&input, &how));
                    Ok(None)
                }
                attempt => Ok(attempt.and_then(Attempt::find)),
            }
        })
    }
}

/// A rare value shows alone only at the least size, and a fault that needs many values just below
/// the size at which it was found. A larger size may draw a short input with larger values.
fn size_to_try(seed: u64, found_at: u64) -> u64 {
    let turn = seed / 6;
    match seed % 6 {
        0 | 1 => 1,
        2 => 1 + turn % found_at.min(8),
        3 => 1 + turn % found_at,
        4 => found_at - turn % found_at.div_ceil(6),
        _ => 1 + turn % MAX_SIZE,
    }
}
