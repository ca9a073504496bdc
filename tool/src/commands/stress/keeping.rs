//! Showing a failing input, and saving it as a case.

use crate::report;
use crate::status::Status;
use crate::stress::Find;
use anyhow::Result;
use beeline_judge::cargo::Package;
use beeline_judge::files::{Mapped, shown};
use beeline_judge::problem::{Problem, Saved, save_case};
use beeline_judge::terminal::{note, quoted};
use std::io::Write;

pub fn keep(
    package: &Package,
    problem: &Problem,
    find: &Find,
    again: Option<&str>,
) -> Result<Status> {
    let input = Mapped::open(find.input.file.path())?;
    let answer = find.answer.as_ref().map(std::fs::read).transpose()?;
    // The find is shown even if it cannot be saved, and saved even if it cannot be shown.
    let saved = save_case(&problem.folder, "stress", &input, answer.as_deref());
    write!(std::io::stdout(), "{}", report::stress::describe(&problem.name, find)?)?;
    report::stress::caveats(find).iter().for_each(note);
    announce(package, problem, saved?, " --debug")?;
    if let Some(again) = again {
        writeln!(std::io::stdout(), "repeat the search: {again}")?;
    }
    Ok(Status::SolutionAtFault)
}

pub fn announce(package: &Package, problem: &Problem, saved: Saved, flags: &str) -> Result<()> {
    let (verb, file) = match saved {
        Saved::New(file) => ("saved as", file),
        Saved::Known(case) => ("already saved as", case.input),
    };
    let case = file.strip_prefix(&problem.folder).unwrap_or(&file).with_extension("");
    let (bee, name, case) = (package.bee(), &problem.name, quoted(&case.to_string_lossy()));
    let file = shown(&file);
    Ok(writeln!(std::io::stdout(), "{verb} {file}\nrun it again: {bee} test {name} {case}{flags}")?)
}
