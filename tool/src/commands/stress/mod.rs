//! `bee stress`: find a small input on which a solution fails, show it and keep it.

mod args;
mod keeping;
mod largest;
mod programs;

pub use args::Args;

use super::{choosing, submitted};
use crate::report::{self, progress, stress::Progress};
use crate::status::Status;
use anyhow::{Context, Result};
use beeline_judge::cargo::Package;
use beeline_judge::files::shown;
use beeline_judge::problem::Problem;
use beeline_judge::terminal::{note, quoted};
use beeline_stress::{Generator, Programs, Search, SubmittedForm, case_or_file};
use keeping::Keeper;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;

pub fn run(args: &Args) -> Result<Status> {
    let (package, name) = &choosing::one_problem(args.problem.as_deref())?;
    let problem = &choosing::open_problem(package, name, None)?;
    let build_submitted = || submitted::build(package, problem);
    let Some((mut programs, drawers)) = programs::prepare(package, problem, args)? else {
        return Ok(Status::SolutionAtFault);
    };
    programs.submitted = args.solution.is_none().then(|| SubmittedForm::new(&build_submitted));
    if args.max {
        return largest::run((package, problem), &programs, &drawers, args);
    }
    let generator = match args.draw || args.from.is_some() {
        true => None,
        false => programs::helper(package, problem, "generator", args.generator.as_deref())?
            .map(Generator),
    };
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let (bar, new) =
        (progress::runs(args.runs)?, format!("{} new {}", package.bee(), quoted(name)));
    let mut search = Search { programs, drawers, watcher: &Progress(&bar), bee_new: new.clone() };
    let keeper = Keeper { package, problem, other_solution: args.solution.as_deref() };
    let tested = args.solution.as_ref().unwrap_or(name);
    if let Some(case) = &args.from {
        let case = case_or_file(&problem.cases, case)?;
        let find = search.by_shrinking(&case)?;
        bar.finish_and_clear();
        let Some(find) = find else {
            writeln!(
                std::io::stdout(),
                "{tested} does not fail on {}, so there is nothing to shrink",
                case.name
            )?;
            return Ok(Status::Success);
        };
        return keeper.keep(&search, find, None, None);
    }
    let searched = match &generator {
        Some(generator) => search.by_generator(generator, seed, args.runs).map(Some),
        None => search.by_drawing(seed, args.runs),
    };
    let runs = bar.position();
    bar.finish_and_clear();
    if searched.is_err() && beeline_judge::process::interrupted() {
        note(format_args!("stopped: no failure in {runs} runs from seed {seed}"));
    }
    let searched = searched?.with_context(|| nothing_draws(package, problem))?;
    searched.refusals.complaint().inspect(|complaint| note(format_args!("warning: {complaint}")));
    if let Some(find) = searched.find {
        let again = format!("{} stress {}", package.bee(), args.to_repeat(name, seed));
        return keeper.keep(&search, find, searched.hint.as_ref(), Some(&again));
    }
    report::stress::weaknesses(&searched, runs).iter().for_each(note);
    let Programs { judge, reference, .. } = &search.programs;
    writeln!(std::io::stdout(), "{}", report::stress::no_failure(tested, &searched, runs, seed))?;
    if let Some(run) = searched.suspect() {
        write!(std::io::stdout(), "{}", report::stress::in_doubt(run)?)?;
    }
    if judge.compares_nothing() {
        note(format_args!("with several_answers, only a checker can judge them: {new} --checker"));
    } else if searched.unchecked && reference.is_none() {
        note(format_args!("to compare them: {new} --reference"));
    }
    Ok(searched.suspect().map_or(Status::Success, |_| Status::SolutionAtFault))
}

fn nothing_draws(package: &Package, problem: &Problem) -> String {
    let (file, bee) = (shown(&problem.folder.join("generator")), package.bee());
    let name = &problem.name;
    let lack = match problem.interactor {
        Some(_) => {
            "is interactive, so its input is the interactor's. Read that with `read! { from input, .. }` and ranges in an interactor.rs. Otherwise it needs a generator"
        }
        None => "has no generator, and no read! with ranges to draw from",
    };
    format!(
        "{name} {lack}: `{bee} new --stress {}` starts {file}.rs (.cpp and .py work too), or pass --generator CMD",
        quoted(name)
    )
}
