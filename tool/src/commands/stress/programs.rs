//! Builds the programs of a search, and gives each its part.

use super::args::Args;
use crate::commands::readers::held_to_limits;
use crate::report;
use anyhow::{Result, bail};
use beeline_judge::cargo::{self, Package, Profile};
use beeline_judge::judge::{Helper, Judge};
use beeline_judge::problem::{HelperSource, Problem, find_helper};
use beeline_judge::report::build;
use beeline_judge::terminal::note;
use beeline_stress::{Drawer, Drawers, Programs, Role, Vetting, impatient, vet_reference};
use std::sync::Arc;

/// `None` if the Rust solution does not compile.
pub fn prepare<'a>(
    package: &Package,
    problem: &Problem,
    args: &Args,
) -> Result<Option<(Programs<'a>, Drawers)>> {
    let Some(binary) =
        build::announced(&problem.name, cargo::build(package, problem, Profile::Checked)?)
    else {
        return Ok(None);
    };
    let (own, mut judge) = (Helper::of_solution(problem, binary), Judge::new(package, problem)?);
    judge.measures_memory = args.max;
    let other = args
        .solution
        .as_deref()
        .map(|command| Helper::from_command(package, problem, "solution", command))
        .transpose()?;
    let solution = held_to_limits(other.unwrap_or_else(|| own.clone()), problem);
    let (mut reference, mut reference_draws) = (None, None);
    if !args.max && (args.reference.is_some() || !judge.is_interactive()) {
        reference = helper(package, problem, "reference", args.reference.as_deref())?.map(Arc::new);
        let source = match &args.reference {
            Some(command) => HelperSource::of(&std::path::absolute(command)?),
            None => find_helper(&problem.folder, "reference")?,
        };
        reference_draws = reference
            .as_ref()
            .filter(|_| source.is_some_and(|source| source.is_rust()))
            .map(|program| Drawer::new(Role::Reference, program));
        if reference.is_none() && args.solution.is_some() {
            reference_draws =
                Some(Drawer::new(Role::Reference, reference.insert(Arc::new(own.clone()))));
        }
        if let Some(reference) = reference.as_ref().filter(|_| !judge.is_interactive()) {
            vet(&judge, reference, problem)?;
        }
    }
    let own_draws = match args.solution {
        Some(_) => Drawer::new(Role::Reader, &held_to_limits(own, problem)),
        None => Drawer::new(Role::Solution, &solution),
    };
    let has_rust_interactor = problem.interactor.as_ref().is_some_and(HelperSource::is_rust);
    let reader = match judge.interactor() {
        Some(interactor) if has_rust_interactor => {
            Some(Drawer::new(Role::Interactor(solution.clone()), &Arc::new(interactor.clone())))
        }
        Some(_) => None,
        None => Some(own_draws),
    };
    let drawers = Drawers::new(reader, reference_draws, &problem.cases);
    Ok(Some((Programs { reference, solution, submitted: None, judge }, drawers)))
}

pub fn helper(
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

fn vet(judge: &Judge, reference: &Helper, problem: &Problem) -> Result<()> {
    let mut hurried = reference.clone();
    hurried.limits = impatient(reference.limits);
    match vet_reference(judge, &hurried, &problem.cases)? {
        Vetting::Failed(case, judgement) => {
            bail!(report::stress::reference_fails(&case, &judgement)?)
        }
        Vetting::Passed(0) => {
            note("note: the reference has passed no sample, so it is taken on trust")
        }
        Vetting::Passed(_) => {}
    }
    Ok(())
}
