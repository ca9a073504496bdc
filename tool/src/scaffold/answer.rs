//! The reference's answer to a new case.

use anyhow::{Result, ensure};
use beeline_judge::cargo::Package;
use beeline_judge::files::temporary;
use beeline_judge::judge::{Helper, Judge, Judgement, Verdict};
use beeline_judge::problem::Problem;
use std::path::Path;

/// A reference may be slow, so it is tried only on a few cases of a sample's size.
const TRIALS: usize = 3;
const SAMPLE_BYTES: u64 = 1000;

/// `None` if the problem has no reference. One that fails a known case is not believed.
pub fn by_reference(package: &Package, problem: &Problem, input: &[u8]) -> Result<Option<Vec<u8>>> {
    let Some(reference) = Helper::find(package, problem, "reference")? else { return Ok(None) };
    let judge = Judge::new(package, problem)?;
    let answer = |input: &Path| {
        let (outcome, output) = judge.run_reference(&reference, input)?;
        ensure!(outcome.succeeded(), reference.fault(&outcome));
        Ok(Judgement::of_run(outcome, reference.limits, output))
    };
    let size = |file: &Path| file.metadata().map_or(u64::MAX, |metadata| metadata.len());
    let mut known: Vec<_> = problem.cases.iter().filter(|case| case.answer.is_some()).collect();
    known.retain(|case| size(&case.input) <= SAMPLE_BYTES);
    known.sort_by_key(|case| (!case.name.contains("sample"), size(&case.input)));
    for case in known.into_iter().take(TRIALS) {
        let mut judgement =
            answer(&case.input).map_err(|error| error.context(format!("on case {}", case.name)))?;
        judge.check(&case.input, case.answer.as_deref(), &mut judgement)?;
        ensure!(
            matches!(judgement.verdict, Verdict::Accepted | Verdict::Unchecked),
            "the reference is wrong on case {}, so its answer is not used",
            case.name
        );
    }
    Ok(Some(std::fs::read(answer(temporary(input)?.path())?.output)?))
}
