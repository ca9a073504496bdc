//! The problem that a command works on, and its cases.

use anyhow::Result;
use beeline_judge::cargo::{Package, naming};
use beeline_judge::files::shown;
use beeline_judge::problem::Problem;
use beeline_judge::problem::layouts::{self, Solution};
use beeline_judge::report::verdict;
use beeline_judge::terminal::{note, printable};
use std::env::current_dir;
use std::path::{Path, PathBuf};

/// The problem that is named, or else the one edited last.
pub fn one_problem(typed: Option<&str>) -> Result<(Package, String)> {
    let Some(typed) = typed else {
        let package = Package::around(&current_dir()?)?;
        let name = naming::edited_last(&package)?;
        note(format_args!("taking {name}, the solution edited last"));
        return Ok((package, name));
    };
    let (package, name) = naming::find(&current_dir()?, typed)?;
    if package.is_lone && package.root.ancestors().any(|it| it.join("Cargo.toml").is_file()) {
        let file = shown(&naming::source(&package, &name));
        note(format_args!(
            "note: {file} is no binary of the package around it, so it is built alone"
        ));
    }
    Ok((package, name))
}

/// The problem that is named, or else all of them.
pub fn problems(typed: Option<&str>) -> Result<(Package, Vec<String>)> {
    if typed.is_some() {
        return one_problem(typed).map(|(package, name)| (package, vec![name]));
    }
    let package = Package::around(&current_dir()?)?;
    let all = package.select(None)?;
    Ok((package, all))
}

/// Opens the one problem that a command works on. `cases` is the `--cases` flag.
pub fn open_problem(package: &Package, name: &str, cases: Option<&Path>) -> Result<Problem> {
    open_with_exceptions(package, name, true, cases).inspect(warn_of_exceptions)
}

/// The same for one of many, which takes no folder of cases that could be another's.
pub fn open_one_of_all(package: &Package, name: &str, cases: Option<&Path>) -> Result<Problem> {
    open_with_exceptions(package, name, false, cases).inspect(warn_of_exceptions)
}

fn warn_of_exceptions(problem: &Problem) {
    if let Some(case) = problem.all_cases().get(problem.cases.len()) {
        note(format_args!(
            "warning: {}: cases with rules of their own, such as {}, are run only by `test`",
            problem.name,
            printable(case.name.as_bytes())
        ));
    }
}

/// The same for a command that gives no verdict, and so has nothing to warn of.
pub fn open_quietly(package: &Package, name: &str, cases: Option<&Path>) -> Result<Problem> {
    Ok(layouts::open_problem(&solution(package, name, true), cases)?.0)
}

/// A problem's own part of a folder that has the cases of many.
pub fn share_of(folder: &Path, package: &Package, name: &str) -> Option<PathBuf> {
    let names = [Some(name), package.alias_and_url(name).0].into_iter().flatten();
    let places = names.flat_map(|name| [format!("{name}.yml"), name.into(), format!("{name}.zip")]);
    places
        .map(|it| folder.join(it))
        .find(|it| it.is_dir() || it.extension().is_some() && it.is_file())
}

/// For a command that also runs the cases with rules of their own.
pub fn open_with_exceptions(
    package: &Package,
    name: &str,
    is_chosen: bool,
    cases: Option<&Path>,
) -> Result<Problem> {
    let solution = &solution(package, name, is_chosen);
    let (problem, found_at) = layouts::open_problem(solution, cases)?;
    if let Some(place) = found_at {
        let place =
            if place == solution.root { place.display().to_string() } else { shown(&place) };
        note(format_args!("{}: taking the cases from {place}", problem.name));
    }
    verdict::problem_warnings(package, &problem).iter().for_each(note);
    Ok(problem)
}

pub fn solution(package: &Package, name: &str, is_chosen: bool) -> Solution {
    let source = naming::source(package, name);
    let binaries = || package.cargo.targets.iter().filter(|target| target.is_bin());
    let neighbours = binaries().filter(|it| it.src_path.as_std_path().parent() == source.parent());
    let (alias, url) = package.alias_and_url(name);
    Solution {
        name: name.into(),
        inputs: package.inputs(name),
        root: package.root.clone(),
        workspace: if package.is_lone { &package.root } else { &package.workspace }.clone(),
        alias: alias.map(String::from),
        url: url.map(String::from),
        is_alone_in_package: binaries().count() == 1,
        is_alone_in_folder: neighbours.count() == 1,
        is_chosen,
        source,
    }
}
