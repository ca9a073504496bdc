//! The form of a solution that a limit is confirmed on.

use super::bundling;
use anyhow::Result;
use beeline_judge::cargo::Package;
use beeline_judge::judge::{Form, Submitted};
use beeline_judge::problem::Problem;
use beeline_judge::process;
use beeline_judge::terminal::note;

/// The bundle, or the lean build of a solution that cannot be bundled.
pub fn build(package: &Package, problem: &Problem) -> Result<Submitted> {
    let error = match bundling::submitted_form(package, problem) {
        Ok(binary) => return Ok(Submitted { binary, form: Form::Bundle }),
        Err(error) => format!("{error:#}"),
    };
    process::stop_if_interrupted()?;
    note(format_args!("note: {}", error.lines().next().unwrap_or_default()));
    Submitted::lean(package, problem)
}
