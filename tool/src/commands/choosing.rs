//! The problem that a command works on, and its cases.

use anyhow::Result;
use beeline_judge::cargo::{Package, naming};
use beeline_judge::files::shown;
use beeline_judge::problem::Problem;
use beeline_judge::problem::layouts::{self, Named, Solution};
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
    naming::choice_note(&package, typed, &name).iter().for_each(note);
    if package.is_lone && package.root.ancestors().any(|folder| folder.join("Cargo.toml").is_file())
    {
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

/// Where a problem's cases are in a folder that has those of many, if it has any there.
pub fn share_of(folder: &Path, package: &Package, name: &str) -> Option<PathBuf> {
    let names = [Some(name), package.alias_and_url(name).0].into_iter().flatten();
    let places = names.flat_map(|name| [format!("{name}.yml"), name.into(), format!("{name}.zip")]);
    let mut places = places.map(|place| folder.join(place));
    places.find(|place| place.is_dir() || place.extension().is_some() && place.is_file()).or_else(
        || layouts::has_cases_in(folder, &solution(package, name, false)).then(|| folder.into()),
    )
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
        note(format_args!("{}: taking the cases from {place}", problem.name));
    }
    verdict::problem_warnings(package, &problem).iter().for_each(note);
    Ok(problem)
}

pub fn solution(package: &Package, name: &str, is_chosen: bool) -> Solution {
    let named = |name: &str, source: PathBuf| Named {
        name: name.into(),
        source,
        alias: package.alias_and_url(name).0.map(String::from),
    };
    let others =
        package.cargo.targets.iter().filter(|target| target.is_bin() && target.name != name);
    Solution {
        own: named(name, naming::source(package, name)),
        others: others.map(|target| named(&target.name, target.src_path.clone().into())).collect(),
        inputs: package.inputs(name),
        root: package.root.clone(),
        workspace: if package.is_lone { &package.root } else { &package.workspace }.clone(),
        cache: package.target.join("bee"),
        url: package.alias_and_url(name).1.map(String::from),
        bee: package.bee(),
        is_chosen,
    }
}
