//! Showing a failing input, and saving it as a case.

use crate::report;
use crate::status::Status;
use anyhow::Result;
use beeline_judge::cargo::Package;
use beeline_judge::files::{Mapped, shown};
use beeline_judge::judge::Verdict;
use beeline_judge::problem::{Problem, Saved, save_case};
use beeline_judge::terminal::{note, quoted};
use beeline_stress::{Find, Search};
use std::io::Write;

#[derive(Clone, Copy)]
pub struct Keeper<'a> {
    pub package: &'a Package,
    pub problem: &'a Problem,
    /// The program that was tested, if that is not the problem's own.
    pub other_solution: Option<&'a str>,
}

impl Keeper<'_> {
    pub fn keep(
        &self,
        search: &Search,
        mut find: Find,
        hint: Option<&Find>,
        again: Option<&str>,
    ) -> Result<Status> {
        let (Keeper { package, problem, other_solution }, mut out) = (*self, std::io::stdout());
        let input = Mapped::open(find.input.file.path())?;
        let answer = find.answer.as_ref().map(std::fs::read).transpose()?;
        // The find is shown even if it cannot be saved, and saved even if it cannot be shown.
        let saved = (!find.is_cut_short)
            .then(|| save_case(&problem.folder, "stress", &input, answer.as_deref()));
        search.programs.locate_overflow(&mut find.judgement, find.input.file.path());
        write!(
            out,
            "{}",
            report::stress::describe(other_solution.unwrap_or(&problem.name), &find)?
        )?;
        write!(out, "{}", hint.map(report::stress::hint).transpose()?.unwrap_or_default())?;
        report::stress::caveats(&find).iter().for_each(note);
        if find.judgement.verdict == Verdict::WrongAnswer {
            search.programs.judge.several_answers_hint().inspect(|hint| note(hint));
        }
        if let Some(saved) = saved {
            let case =
                announce(package, problem, saved?, other_solution.is_none().then_some(" --debug"))?;
            let figures = search.drawers.figures(find.input.file.path()).unwrap_or_default();
            if figures.iter().any(|figure| report::picture::excess(figure).is_none()) {
                writeln!(out, "see it: {} show {} {case}", package.bee(), quoted(&problem.name))?;
            }
        }
        if let Some(again) = again {
            writeln!(out, "repeat the search: {again}")?;
        }
        Ok(Status::SolutionAtFault)
    }
}

/// Gives the case's name, as a word for the shell. With `flags`, it says how to run the case.
pub fn announce(
    package: &Package,
    problem: &Problem,
    saved: Saved,
    flags: Option<&str>,
) -> Result<String> {
    let (verb, file) = match saved {
        Saved::New(file) => ("saved as", file),
        Saved::Known(case) => ("already saved as", case.input),
    };
    let case = file.strip_prefix(&problem.folder).unwrap_or(&file).with_extension("");
    let (bee, name, case) = (package.bee(), quoted(&problem.name), quoted(&case.to_string_lossy()));
    writeln!(std::io::stdout(), "{verb} {}", shown(&file))?;
    if let Some(flags) = flags {
        writeln!(std::io::stdout(), "run it again: {bee} test {name} {case}{flags}")?;
    }
    Ok(case)
}
