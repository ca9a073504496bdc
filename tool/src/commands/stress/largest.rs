//! `bee stress --max`: will the solution pass the limits?

use super::keeping::announce;
use crate::report::stress_max as report;
use crate::status::Status;
use crate::stress::largest::{Largest, Trial};
use crate::stress::{Drawers, Programs};
use anyhow::{Context, Result, ensure};
use beeline_judge::cargo::{self, Profile};
use beeline_judge::files::Mapped;
use beeline_judge::problem::save_case;
use std::io::Write;

pub fn run(drawers: &Drawers, programs: &Programs, seed: u64) -> Result<Status> {
    let Drawers { package, problem, .. } = *drawers;
    let (name, limits, mut out) = (&problem.name, programs.judge.limits, std::io::stdout());
    let release = cargo::build(package, problem, Profile::Release)?;
    let Some(release) = beeline_judge::report::build::announced(name, release) else {
        return Ok(Status::SolutionAtFault);
    };
    let (drawer, survey) = drawers.for_largest()?.with_context(|| {
        let reader = if problem.interactor.is_some() { "the interactor of " } else { "" };
        format!("--max draws from the ranges in read!, which {reader}{name} does not use")
    })?;
    let mut largest = Largest::new(programs, release, drawer, &survey, seed)?;
    let scales = largest.scales()?;
    if largest.has_one_large_case() {
        writeln!(out, "The input has no count of its cases, so only the first is large.")?;
    }
    if let Some(compromise) = scales.first().and_then(report::compromise) {
        writeln!(out, "{compromise}")?;
    }

    let (mut ran, mut skipped, mut failures) = (0, 0, Vec::new());
    for scale in &scales {
        writeln!(out, "{}", report::heading(scale))?;
        for shape in largest.shapes(scale, &scales) {
            let trial = largest.run(scale, shape)?;
            write!(out, "{}", report::row(shape, survey.has_grid, &trial, limits)?)?;
            skipped += usize::from(matches!(trial, Trial::Skipped(_)));
            let failed = trial.failure().is_some();
            if let Trial::Ran { input, checked, .. } = trial {
                ran += 1;
                failures.extend(failed.then_some((input, checked.is_some())));
            }
        }
    }
    ensure!(ran > 0, "no shape made a valid input, so nothing is known about the limits");
    writeln!(out, "{}", report::summary(name, [ran, failures.len(), skipped], limits))?;
    let Some((input, needs_checks)) = failures.first() else { return Ok(Status::Success) };
    let saved = save_case(&problem.folder, "max", &Mapped::open(input.file.path())?, None)?;
    announce(package, problem, saved, if *needs_checks { " --debug" } else { "" })?;
    Ok(Status::SolutionAtFault)
}
