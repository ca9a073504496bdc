//! Showing a failing input, and saving it as a case.

use crate::report;
use crate::status::Status;
use crate::stress::{Find, Search};
use anyhow::Result;
use beeline_judge::cargo::Package;
use beeline_judge::files::{Mapped, shown};
use beeline_judge::judge::Verdict;
use beeline_judge::problem::{Problem, Saved, save_case};
use beeline_judge::terminal::{note, quoted};
use std::io::Write;

pub fn keep(
    search: &Search,
    find: &Find,
    hint: Option<&Find>,
    again: Option<&str>,
) -> Result<Status> {
    let Search { drawers, programs, .. } = search;
    let (package, problem, mut out) = (drawers.package, drawers.problem, std::io::stdout());
    let input = Mapped::open(find.input.file.path())?;
    let answer = find.answer.as_ref().map(std::fs::read).transpose()?;
    // The find is shown even if it cannot be saved, and saved even if it cannot be shown.
    let save = || save_case(&problem.folder, "stress", &input, answer.as_deref());
    let saved = (!find.is_cut_short).then(save);
    write!(out, "{}", report::stress::describe(&problem.name, find)?)?;
    write!(out, "{}", hint.map(report::stress::hint).transpose()?.unwrap_or_default())?;
    report::stress::caveats(find).iter().for_each(note);
    if find.judgement.verdict == Verdict::WrongAnswer {
        programs.judge.several_answers_hint().inspect(|hint| note(hint));
    }
    if let Some(saved) = saved {
        let case = announce(package, problem, saved?, " --debug")?;
        let figures = drawers.figures(find.input.file.path()).unwrap_or_default();
        if figures.iter().any(|it| report::picture::excess(it).is_none()) {
            writeln!(out, "see it: {} show {} {case}", package.bee(), quoted(&problem.name))?;
        }
    }
    if let Some(again) = again {
        writeln!(out, "repeat the search: {again}")?;
    }
    Ok(Status::SolutionAtFault)
}

/// Gives the case's name, as a word for the shell.
pub fn announce(package: &Package, problem: &Problem, saved: Saved, flags: &str) -> Result<String> {
    let (verb, file) = match saved {
        Saved::New(file) => ("saved as", file),
        Saved::Known(case) => ("already saved as", case.input),
    };
    let case = file.strip_prefix(&problem.folder).unwrap_or(&file).with_extension("");
    let (bee, name, case) = (package.bee(), quoted(&problem.name), quoted(&case.to_string_lossy()));
    let file = shown(&file);
    writeln!(std::io::stdout(), "{verb} {file}\nrun it again: {bee} test {name} {case}{flags}")?;
    Ok(case)
}
