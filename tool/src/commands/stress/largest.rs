//! `bee stress --max`: will the solution pass the limits?

use super::args::Args;
use super::keeping::announce;
use crate::report::stress_max as report;
use crate::status::Status;
use anyhow::{Context, Result, bail, ensure};
use beeline_judge::cargo::Package;
use beeline_judge::files::Mapped;
use beeline_judge::problem::{Problem, save_case};
use beeline_judge::terminal::note;
use beeline_stress::{Drawers, LargeDrawers, Max, Programs, Trial};
use std::io::Write;

pub fn run(
    (package, problem): (&Package, &Problem),
    programs: &Programs,
    drawers: &Drawers,
    args: &Args,
) -> Result<Status> {
    let (name, limits, mut out) =
        (args.solution.as_ref().unwrap_or(&problem.name), programs.judge.limits, std::io::stdout());
    let learnt = drawers.reader.as_ref().map(|drawer| drawers.learn(drawer, None)).transpose()?;
    let learnt = learnt.flatten().with_context(|| {
        let reader = if problem.interactor.is_some() { "the interactor of " } else { "" };
        format!("--max draws from the ranges in read!, which {reader}{} does not use", problem.name)
    })?;
    let large_drawers = LargeDrawers::new(learnt.drawer);
    let mut max = Max::new(programs, &large_drawers, &learnt.structure, args.seed.unwrap_or(1))?;
    let scales = max.largest.scales()?;
    write!(out, "{}", report::preamble(&scales))?;

    let (mut ran, mut skipped, mut failed, mut untried, mut keeping) = (0, 0, 0, None, None);
    for scale in &scales.all {
        writeln!(out, "{}", report::heading(scale))?;
        for shape in max.largest.shapes(scale, &scales.all) {
            let trial = max.run(scale, shape)?;
            write!(
                out,
                "{}",
                report::row(shape, learnt.structure.has_grid(), scale, &trial, limits)?
            )?;
            let has_failed = trial.failure().is_some();
            match trial {
                Trial::Needless => {}
                Trial::Skipped(_) => skipped += 1,
                Trial::Untried(why) => (skipped, untried) = (skipped + 1, untried.or(Some(why))),
                Trial::Ran { input, is_whole, .. } => {
                    (ran, failed) = (ran + 1, failed + usize::from(has_failed));
                    // At once, so that Ctrl-C does not lose it.
                    if has_failed && is_whole && keeping.is_none() {
                        keeping = Some(save_case(
                            &problem.folder,
                            "max",
                            &Mapped::open(input.file.path())?,
                            None,
                        ));
                    }
                }
            }
        }
    }
    ensure!(ran > 0, "no shape made a valid input, so nothing is known about the limits");
    let doubts = Vec::from_iter(
        scales
            .shortfalls
            .iter()
            .map(report::shortfall)
            .chain(untried.map(|why| format!("not every shape was tried: {why}"))),
    );
    if failed == 0 && !doubts.is_empty() {
        bail!("{}", doubts.join("\n"));
    }
    writeln!(out, "{}", report::summary(name, [ran, failed, skipped], limits))?;
    match keeping {
        Some(saved) => {
            drop(announce(package, problem, saved?, args.solution.is_none().then_some(""))?)
        }
        None if failed > 0 => {
            note("note: nothing is saved, as the solution failed before the whole input was drawn")
        }
        None => return Ok(Status::Success),
    }
    Ok(Status::SolutionAtFault)
}
