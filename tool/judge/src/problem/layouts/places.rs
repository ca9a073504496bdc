//! Where a solution's cases are: in `inputs/PROBLEM`, where `--cases` says, or where another tool
//! would look.

use super::reading::read;
use super::{compete_toml, cph, folder};
use crate::files::shown;
use crate::problem::address::Address;
use crate::problem::opened::Problem;
use crate::problem::suite::Suite;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// The names of the cases that `bee` saves by itself, before `-N`.
const SAVED_BY_BEE: [&str; 3] = ["added", "stress", "max"];

/// What Cargo knows about a solution.
pub struct Solution {
    pub name: String,
    pub source: PathBuf,
    /// `inputs/NAME`.
    pub inputs: PathBuf,
    /// The package's folder, and its workspace's.
    pub root: PathBuf,
    pub workspace: PathBuf,
    /// Its short name and its address, as cargo-compete records them.
    pub alias: Option<String>,
    pub url: Option<String>,
    /// Whether the package, or the source's folder, holds no other solution.
    pub is_alone_in_package: bool,
    pub is_alone_in_folder: bool,
    /// Whether the user is working on just this problem, so that `test/` is likely to be its.
    pub is_chosen: bool,
}

/// The problem, and the place of its cases if `bee` chose one other than `inputs/NAME`.
pub fn open_problem(
    solution: &Solution,
    cases: Option<&Path>,
) -> Result<(Problem, Option<PathBuf>)> {
    let mut suite = Suite::in_folder(&solution.inputs)?;
    let mut found_at = None;
    // A `problem.toml` with an address and no judge means no judge.
    let has_own_url = suite.settings.url.is_some();
    // One added case must not hide all the samples that another tool keeps.
    let has_samples = !suite.cases.iter().all(|case| case.is_numbered_after(&SAVED_BY_BEE));
    let mut tied = tied_places(solution).into_iter().filter(|place| may_hold_cases(place));
    if let Some(path) = cases {
        let mut given = read(path, &solution.workspace)?;
        suite.cases = std::mem::take(&mut given.cases);
        suite.warnings.clear();
        suite.exceptions = exceptions_of(&mut given, solution)?;
        suite = suite.or(given);
        // More cases for a problem of another tool are still judged by that tool's rules.
        if let Some(file) = tied.find(|place| place.is_file()).filter(|_| !has_samples) {
            suite = suite.or(Suite { warnings: Vec::new(), ..read(&file, &solution.workspace)? });
        }
    } else if has_samples {
        if let Some(file) = tied.find(|place| place.is_file()) {
            let (file, inputs) = (shown(&file), shown(&solution.inputs));
            suite
                .warnings
                .push(format!("{file} is not read, as {inputs} has cases; --cases reads it"));
        }
    } else {
        for place in
            tied.chain(shared_places(solution).into_iter().filter(|place| may_hold_cases(place)))
        {
            let mut found = read(&place, &solution.workspace)?;
            let has_cases = !found.cases.is_empty() || !found.exceptions.is_empty();
            if has_cases || place.is_file() {
                suite.cases.splice(..0, std::mem::take(&mut found.cases));
                suite.exceptions = exceptions_of(&mut found, solution)?;
                suite = suite.or(found);
            } else if !place.ends_with("tests") {
                suite.warnings.append(&mut found.warnings);
            }
            if has_cases {
                found_at = Some(place);
                break;
            }
        }
    }

    let settings = &mut suite.settings;
    settings.url = settings.url.take().or(solution.url.clone());
    if let Some(url) = settings.url.as_ref().filter(|_| !has_own_url) {
        settings.judge = settings.judge.take().or(Address::of(url).judge().map(String::from));
    }
    for exception in &mut suite.exceptions {
        exception.settings.judge = exception.settings.judge.take().or(settings.judge.clone());
    }
    Ok((Problem::of_suite(&solution.name, &solution.inputs, suite)?, found_at))
}

/// The problem's own settings and helpers come first for these cases too.
fn exceptions_of(found: &mut Suite, solution: &Solution) -> Result<Vec<Suite>> {
    let under_own = |mut exception: Suite| {
        let cases = std::mem::take(&mut exception.cases);
        Ok(Suite { cases, ..Suite::in_folder(&solution.inputs)? }.or(exception))
    };
    std::mem::take(&mut found.exceptions).into_iter().map(under_own).collect()
}

/// Where a folder `a` might be, `rustc a.rs` leaves a program.
fn may_hold_cases(place: &Path) -> bool {
    place.is_dir() || place.extension().is_some() && place.is_file()
}

/// All places where the solution's cases are looked for, whether they exist or not.
pub fn usual_places(solution: &Solution) -> Vec<PathBuf> {
    [vec![solution.inputs.clone()], tied_places(solution), shared_places(solution)].concat()
}

/// The places that name this solution, best first.
fn tied_places(solution: &Solution) -> Vec<PathBuf> {
    let Solution { name, source, root, workspace, .. } = solution;
    let stem = source.file_stem().and_then(|stem| stem.to_str()).filter(|&stem| stem != "main");
    let mut names = vec![solution.alias.as_deref().unwrap_or(name), name];
    names.extend(stem);
    names.dedup();

    let mut places = Vec::from_iter(compete_toml::suite_file(root, workspace, name, names[0]));
    places.extend(names.iter().map(|name| root.join("testcases").join(format!("{name}.yml"))));
    places.extend(cph::file_for(source));
    for parent in ["testcases", "test", "tests", "data"] {
        places.extend(names.iter().map(|name| root.join(parent).join(name)));
    }
    if source.parent() == Some(root) {
        places.extend(names.iter().map(|name| root.join(name)));
    }
    if solution.is_alone_in_folder {
        places.push(source.with_file_name("test"));
    }
    without_repeats(places)
}

/// The places that do not say whose cases they hold.
fn shared_places(solution: &Solution) -> Vec<PathBuf> {
    let root = &solution.root;
    let mut places = Vec::new();
    if solution.is_chosen && !solution.is_alone_in_folder {
        places.push(solution.source.with_file_name("test"));
    }
    if solution.is_chosen || solution.is_alone_in_package {
        places.extend(Some(root.clone()).filter(|root| folder::is_package(root)));
        places.push(root.join("test"));
    }
    if solution.is_alone_in_package {
        places.extend(["tests", "testcases", "data", "in"].map(|name| root.join(name)));
    }
    let tied = tied_places(solution);
    without_repeats(places).into_iter().filter(|place| !tied.contains(place)).collect()
}

fn without_repeats(places: Vec<PathBuf>) -> Vec<PathBuf> {
    let is_first = |&(at, place): &(usize, &PathBuf)| !places[..at].contains(place);
    places.iter().enumerate().filter(is_first).map(|(_, place)| place.clone()).collect()
}
