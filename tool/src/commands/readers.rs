//! The programs that read a problem's input file with `read!`, for `bee stress` and `bee show`.

use anyhow::{Context, Result};
use beeline_judge::cargo::{self, Package, Profile};
use beeline_judge::judge::Helper;
use beeline_judge::problem::{HelperSource, Problem, find_helper};
use beeline_stress::{Drawer, Drawers, Role};
use std::sync::Arc;

/// The programs that may tell how a case is read. One that does not compile is left out if another does.
pub fn readers(package: &Package, problem: &Problem) -> Result<Drawers> {
    let own = cargo::build(package, problem, Profile::Checked).and_then(|build| {
        let failure =
            || format!("{} does not compile:\n{}", problem.name, build.messages.trim_end());
        let solution = held_to_limits(
            Helper::of_solution(problem, build.binary.with_context(failure)?),
            problem,
        );
        match &problem.interactor {
            Some(source) => {
                in_rust(package, problem, ("interactor", Role::Interactor(solution)), source)
            }
            None => Ok(Some(Drawer::new(Role::Solution, &solution))),
        }
    });
    let source = find_helper(&problem.folder, "reference")?;
    let reference = source.and_then(|source| {
        in_rust(package, problem, ("reference", Role::Reference), &source).ok()?
    });
    let own = if reference.is_some() { own.unwrap_or_default() } else { own? };
    Ok(Drawers::new(own, reference, &problem.cases))
}

pub fn held_to_limits(mut solution: Helper, problem: &Problem) -> Arc<Helper> {
    solution.limits = problem.settings.limits();
    Arc::new(solution)
}

fn in_rust(
    package: &Package,
    problem: &Problem,
    (name, role): (&str, Role),
    source: &HelperSource,
) -> Result<Option<Drawer>> {
    let program = source
        .is_rust()
        .then(|| Helper::from_source(package, problem, name, source))
        .transpose()?;
    Ok(program.map(|program| Drawer::new(role, &Arc::new(program))))
}
