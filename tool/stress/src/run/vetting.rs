//! Holding the reference to the samples, before its word is taken on any other input.

use super::trial::was_too_heavy;
use crate::collections::sort_by_key;
use anyhow::Result;
use beeline_judge::judge::{Helper, Judge, Judgement, Verdict};
use beeline_judge::problem::Case;

/// Where no case is named as a sample, this many of the shortest stand in.
const STAND_INS: usize = 3;
const STAND_IN_BYTES: u64 = 4096;

pub enum Vetting {
    /// On this many samples. One that is too heavy for it does not count.
    Passed(usize),
    Failed(Case, Box<Judgement>),
}

/// The cases that come from the statement, as far as their names and sizes tell.
pub fn samples(cases: &[Case]) -> Vec<&Case> {
    let has = |case: &Case, words: &[&str]| {
        words.iter().any(|word| case.name.to_lowercase().contains(word))
    };
    let named: Vec<_> = cases.iter().filter(|case| has(case, &["sample", "example"])).collect();
    if !named.is_empty() {
        return named;
    }
    let bytes = |case: &&Case| case.input.metadata().map_or(u64::MAX, |file| file.len());
    let mut others: Vec<_> = cases.iter().filter(|case| !has(case, &["stress-", "max-"])).collect();
    others.retain(|case| bytes(case) <= STAND_IN_BYTES);
    sort_by_key(&mut others, bytes);
    others.truncate(STAND_INS);
    others
}

pub fn vet_reference(judge: &Judge, reference: &Helper, cases: &[Case]) -> Result<Vetting> {
    let mut passed = 0;
    for case in samples(cases).into_iter().filter(|case| case.answer.is_some()) {
        let (outcome, output) = judge.run_reference(reference, &case.input)?;
        if was_too_heavy(&outcome) {
            continue;
        }
        let mut judgement = Judgement::of_run(outcome, reference.limits, output);
        if judgement.verdict == Verdict::Accepted {
            judge.check(&case.input, case.answer.as_deref(), &mut judgement)?;
        }
        match judgement.verdict {
            Verdict::Accepted => passed += 1,
            Verdict::Unchecked => {}
            _ => return Ok(Vetting::Failed(case.clone(), Box::new(judgement))),
        }
    }
    Ok(Vetting::Passed(passed))
}
