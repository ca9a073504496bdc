//! Where a solution's cases are: in `inputs/PROBLEM`, where `--cases` says, or where another tool
//! would look.

use super::reading::read;
use super::solution::Solution;
use super::{atcoder_tools, beside, cargo_compete, cph, folder};
use crate::files::{real, shown};
use crate::problem::address::Address;
use crate::problem::opened::Problem;
use crate::problem::suite::{Suite, is_zip};
use crate::terminal::quoted;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// The names of the cases that `bee` saves by itself, before `-N`.
const SAVED_BY_BEE: [&str; 3] = ["added", "stress", "max"];

/// The problem, and the place of its cases if `bee` chose one other than `inputs/NAME`.
pub fn open_problem(
    solution: &Solution,
    cases: Option<&Path>,
) -> Result<(Problem, Option<String>)> {
    let mut suite = Suite::in_folder(&solution.inputs)?;
    let mut found_at = None;
    // A `problem.toml` with an address and no judge means no judge.
    let has_own_url = suite.settings.url.is_some();
    // One added case must not hide all the samples that another tool keeps.
    let has_samples = !suite.cases.iter().all(|case| case.is_numbered_after(&SAVED_BY_BEE));
    let mut tied = tied_places(solution).into_iter().filter(|place| may_hold_cases(place));
    if let Some(path) = cases {
        let mut given = read(path, solution)?;
        suite.cases = std::mem::take(&mut given.cases);
        (suite.warnings, suite.unread) = Default::default();
        suite.exceptions = exceptions_of(&mut given, solution)?;
        suite = suite.or(given);
        // More cases for a problem of another tool are still judged by that tool's rules.
        if let Some(file) = tied.find(|place| place.is_file()).filter(|_| !has_samples) {
            suite = suite.or(Suite {
                warnings: Vec::new(),
                unread: Vec::new(),
                ..read(&file, solution)?
            });
        }
    } else if has_samples {
        if let Some(file) = tied.find(|place| place.is_file()) {
            let (inputs, advice) = (shown(&solution.inputs), way_to_read(&file, &file, solution));
            let verb = if file == solution.own.source { "are" } else { "is" };
            let file = described(&file, solution);
            suite.warnings.push(format!("{file} {verb} not read, as {inputs} has cases{advice}"));
        }
    } else {
        for place in
            tied.chain(shared_places(solution).into_iter().filter(|place| may_hold_cases(place)))
        {
            let mut found = read(&place, solution)?;
            let has_cases = !found.cases.is_empty() || !found.exceptions.is_empty();
            if has_cases || place.is_file() {
                suite.cases.splice(..0, std::mem::take(&mut found.cases));
                suite.exceptions = exceptions_of(&mut found, solution)?;
                suite = suite.or(found);
            } else if !place.ends_with("tests") {
                suite.warnings.append(&mut found.warnings);
                suite.unread.append(&mut found.unread);
            }
            if has_cases {
                found_at = Some(described(&place, solution));
                break;
            }
        }
    }
    for file in std::mem::take(&mut suite.unread) {
        let stands_alone =
            is_zip(&file) || file.extension().is_some_and(|end| end == "yml" || end == "prob");
        let place = file.parent().filter(|_| !stands_alone).unwrap_or(&file);
        let advice = way_to_read(&file, place, solution);
        suite.warnings.push(format!("{} is not read{advice}", shown(&file)));
    }

    let settings = &mut suite.settings;
    settings.url = settings.url.take().or(solution.url.clone());
    if let Some(url) = settings.url.as_ref().filter(|_| !has_own_url) {
        settings.judge = settings.judge.take().or(Address::of(url).judge().map(String::from));
    }
    for exception in &mut suite.exceptions {
        exception.settings.judge = exception.settings.judge.take().or(settings.judge.clone());
    }
    Ok((Problem::of_suite(&solution.own.name, &solution.inputs, suite)?, found_at))
}

fn described(place: &Path, solution: &Solution) -> String {
    match place == solution.own.source {
        true => format!("the files beside {}", shown(place)),
        false if place == solution.root => place.display().to_string(),
        false => shown(place),
    }
}

/// The command that reads `file` through `place`, worded to end a sentence. Empty if it would not help.
fn way_to_read(file: &Path, place: &Path, solution: &Solution) -> String {
    let helps = |suite: Suite| {
        (!suite.cases.is_empty() || !suite.exceptions.is_empty())
            && suite.unread.iter().all(|unread| real(unread) != real(file))
    };
    // A zip may take long to try.
    if !is_zip(place) && !read(place, solution).is_ok_and(helps) {
        return String::new();
    }
    let place = Some(shown(place)).filter(|text| !text.is_empty()).unwrap_or(".".into());
    let (bee, name) = (solution.bee, quoted(&solution.own.name));
    format!("; to read it: {bee} test {name} --cases {}", quoted(&place))
}

/// The problem's own settings and helpers come first for these cases too.
fn exceptions_of(found: &mut Suite, solution: &Solution) -> Result<Vec<Suite>> {
    let under_own = |mut exception: Suite| {
        let cases = std::mem::take(&mut exception.cases);
        Ok(Suite { cases, ..Suite::in_folder(&solution.inputs)? }.or(exception))
    };
    std::mem::take(&mut found.exceptions).into_iter().map(under_own).collect()
}

/// A place named `a` may be no folder, but the program that `rustc a.rs` wrote.
fn may_hold_cases(place: &Path) -> bool {
    place.is_dir() || place.extension().is_some() && place.is_file()
}

/// All places where the solution's cases are looked for, whether they exist or not.
pub fn usual_places(solution: &Solution) -> Vec<PathBuf> {
    let mut places =
        [tied_places(solution), shared_places(solution), beside::files(solution)].concat();
    if let Some(file) = atcoder_tools::file_for(solution) {
        let cases = atcoder_tools::read(&file).map_or(Vec::new(), |suite| suite.cases);
        places.extend(cases.iter().flat_map(|case| case.files()).cloned());
    }
    places.push(solution.inputs.clone());
    places
}

/// The places that name this solution, best first.
fn tied_places(solution: &Solution) -> Vec<PathBuf> {
    let Solution { own, root, workspace, .. } = solution;
    let (source, names) = (&own.source, own.names());
    let mut places =
        Vec::from_iter(cargo_compete::suite_file(root, workspace, &own.name, names[0]));
    places.extend(names.iter().map(|name| root.join("testcases").join(format!("{name}.yml"))));
    places.extend(cph::file_for(source));
    for parent in ["testcases", "test", "tests", "data"] {
        places.extend(names.iter().map(|name| root.join(parent).join(name)));
    }
    if source.parent() == Some(root) {
        places.extend(names.iter().map(|name| root.join(name)));
    }
    if solution.is_alone_in_folder() {
        places.push(source.with_file_name("test"));
    }
    places.extend(atcoder_tools::file_for(solution));
    places.extend((!beside::files(solution).is_empty()).then(|| source.clone()));
    without_repeats(places)
}

/// The places that do not say whose cases they hold.
fn shared_places(solution: &Solution) -> Vec<PathBuf> {
    let root = &solution.root;
    let mut places = Vec::new();
    if solution.is_chosen && !solution.is_alone_in_folder() {
        places.push(solution.own.source.with_file_name("test"));
    }
    if solution.is_chosen || solution.others.is_empty() {
        places.extend(Some(root.clone()).filter(|root| folder::is_package(root)));
        places.push(root.join("test"));
    }
    if solution.others.is_empty() {
        places.extend(["tests", "testcases", "data", "in"].map(|name| root.join(name)));
    }
    let tied = tied_places(solution);
    without_repeats(places).into_iter().filter(|place| !tied.contains(place)).collect()
}

fn without_repeats(places: Vec<PathBuf>) -> Vec<PathBuf> {
    let is_first = |&(at, place): &(usize, &PathBuf)| !places[..at].contains(place);
    places.iter().enumerate().filter(is_first).map(|(_, place)| place.clone()).collect()
}
