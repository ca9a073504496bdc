//! `bee stress`: find a small input on which a solution fails, show it and keep it.

mod args;
mod keeping;
mod largest;

pub use args::Args;

use super::choosing;
use crate::report::{self, progress};
use crate::status::Status;
use crate::stress::{
    Drawers, Generator, Programs, Search, Vetting, case_or_file, impatient, vet_reference,
};
use anyhow::{Context, Result, bail};
use beeline_judge::cargo::{self, Package, Profile};
use beeline_judge::files::shown;
use beeline_judge::judge::{Helper, Judge};
use beeline_judge::problem::{HelperSource, Problem, find_helper};
use beeline_judge::report::build;
use beeline_judge::terminal::{note, quoted};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;

pub fn run(args: &Args) -> Result<Status> {
    let (package, name) = &choosing::one_problem(args.problem.as_deref())?;
    let problem = &choosing::open_problem(package, name, None)?;
    let Some(solution) = build::announced(name, cargo::build(package, problem, Profile::Checked)?)
    else {
        return Ok(Status::SolutionAtFault);
    };
    let judge = Judge::new(package, problem)?;
    let generator = match args.draw || args.max || args.from.is_some() {
        true => None,
        false => helper(package, problem, "generator", args.generator.as_deref())?.map(Generator),
    };
    // Small enough for a generator that reads it into a 32-bit integer.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let mut programs = Programs { reference: None, solution, judge };
    let mut drawers = Drawers { package, problem, reference: None };
    if args.max {
        return largest::run(&drawers, &programs, args.seed.unwrap_or(1));
    }
    if args.reference.is_some() || !programs.judge.is_interactive() {
        programs.reference = helper(package, problem, "reference", args.reference.as_deref())?;
        drawers.reference = match &args.reference {
            Some(command) => HelperSource::of(&std::path::absolute(command)?),
            None => find_helper(&problem.folder, "reference")?,
        };
        vet(&mut programs, problem)?;
    }

    let bar = progress::runs(args.runs)?;
    let mut search = Search { programs, drawers, watcher: &bar };
    if let Some(case) = &args.from {
        let case = case_or_file(&problem.cases, case)?;
        let find = search.by_shrinking(&case)?;
        bar.finish_and_clear();
        let Some(find) = find else {
            writeln!(
                std::io::stdout(),
                "{name} does not fail on {}, so there is nothing to shrink",
                case.name
            )?;
            return Ok(Status::Success);
        };
        return keeping::keep(&search, &find, None, None);
    }
    let hunted = match &generator {
        Some(generator) => search.by_generator(generator, seed, args.runs).map(Some),
        None => search.by_drawing(seed, args.runs),
    };
    let runs = bar.position();
    bar.finish_and_clear();
    if hunted.is_err() && beeline_judge::process::interrupted() {
        note(format_args!("stopped: no failure in {runs} runs from seed {seed}"));
    }
    let hunted = hunted?.with_context(|| nothing_draws(package, problem))?;
    hunted.refusals.complaint().inspect(|it| note(format_args!("warning: {it}")));
    if let Some(find) = &hunted.find {
        let again = format!("{} stress {}", package.bee(), args.to_repeat(name, seed));
        return keeping::keep(&search, find, hunted.hint.as_ref(), Some(&again));
    }
    report::stress::weaknesses(&hunted, runs).iter().for_each(note);
    let Programs { judge, reference, .. } = &search.programs;
    writeln!(std::io::stdout(), "{}", report::stress::no_failure(name, &hunted, runs, seed))?;
    let new = format!("{} new {}", package.bee(), quoted(name));
    if judge.compares_nothing() {
        note(format_args!("with several_answers, only a checker can judge them: {new} --checker"));
    } else if hunted.unchecked && reference.is_none() {
        note(format_args!("to compare them: {new} --reference"));
    }
    Ok(Status::Success)
}

fn helper(
    package: &Package,
    problem: &Problem,
    role: &str,
    command: Option<&str>,
) -> Result<Option<Helper>> {
    match command {
        Some(command) => Helper::from_command(package, problem, role, command).map(Some),
        None => Helper::find(package, problem, role),
    }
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

fn vet(programs: &mut Programs, problem: &Problem) -> Result<()> {
    let Some(reference) = programs.reference.as_mut().filter(|_| !programs.judge.is_interactive())
    else {
        return Ok(());
    };
    let patient = reference.limits;
    reference.limits = impatient(patient);
    match vet_reference(&programs.judge, reference, &problem.cases)? {
        Vetting::Failed(case, judgement) => {
            bail!(report::stress::reference_fails(&case, &judgement)?)
        }
        Vetting::Passed(0) => {
            note("note: the reference has passed no sample, so it is taken on trust")
        }
        Vetting::Passed(_) => {}
    }
    reference.limits = patient;
    Ok(())
}
