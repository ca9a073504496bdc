//! Reading the tests at a path, in whichever layout they are.

use super::ownership::Owners;
use super::solution::Solution;
use super::{archive, atcoder_tools, beside, cargo_compete, cph, folder};
use crate::files::{is_left_by_a_tool, real, shown};
use crate::problem::listing::find_cases;
use crate::problem::suite::Suite;
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many of the files that could be a problem's are named, where none is taken.
const MOST_NAMED: usize = 3;

/// The solution's own source stands for the cases beside it.
pub fn read(path: &Path, solution: &Solution) -> Result<Suite> {
    ensure!(path.exists(), "--cases {}: there is no such folder or file", path.display());
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let suite = match extension.to_str() {
        _ if path.is_dir() => return read_folder(&folder::plain_path(path)?, solution),
        _ if path.ends_with("problem.yaml") || path.ends_with("problem.xml") => {
            return folder::read(&std::path::absolute(path)?.with_file_name(""), solution);
        }
        _ if path.ends_with(atcoder_tools::FILE) => atcoder_tools::read(path),
        _ if real(path) == real(&solution.own.source) => Ok(beside::read(solution)),
        Some("zip") => read_zip(path, solution),
        Some("yml" | "yaml") => cargo_compete::read(path, &solution.workspace),
        Some("prob") => cph::read(path),
        _ => bail!("--cases {}: this is no folder, .zip, .yml or .prob file", path.display()),
    };
    let suite = suite.and_then(|suite| suite.validate().map(|()| suite));
    suite.with_context(|| shown(path))
}

/// Whether a folder with the cases of many problems has some that are named for this one.
pub fn has_cases_in(path: &Path, solution: &Solution) -> bool {
    let Ok(folder) = folder::plain_path(path) else { return false };
    let owners = Owners::new(solution, &folder, &[]);
    find_cases(&folder).is_ok_and(|cases| cases.iter().any(|case| owners.is_own(&case.input)))
        || !cph::files_for(&solution.own.source, files_ending_in("prob", &folder)).is_empty()
}

fn read_folder(path: &Path, solution: &Solution) -> Result<Suite> {
    // A contest's folder has a folder for each problem.
    let below = atcoder_tools::file_for(solution).filter(|file| real(file).starts_with(real(path)));
    let described = atcoder_tools::file_in(path);
    if let (Some(file), None) = (&below, &described) {
        return read(file, solution);
    }
    let mut suite = folder::read(path, solution)?;
    if let Some(file) = described {
        let mut theirs = read(&file, solution)?;
        theirs.cases.retain(|case| suite.cases.iter().all(|known| known.input != case.input));
        suite.cases.append(&mut theirs.cases);
        return Ok(suite.or(theirs));
    }
    let (own, others) = suite_files(path, solution);
    // A file of cargo-compete takes in the cases of the folder with its name.
    let covers = |file: &Path| {
        suite.cases.iter().all(|case| case.input.starts_with(file.with_extension("")))
    };
    match &own[..] {
        [file] if covers(file) => return read(file, solution),
        [] if suite.cases.is_empty() && !others.is_empty() => suite.warnings.push(format!(
            "{} is for another problem, and no file there is for this one",
            shown(&others[0])
        )),
        files => suite.unread.extend(files.iter().take(MOST_NAMED).cloned()),
    }
    Ok(suite)
}

fn read_zip(path: &Path, solution: &Solution) -> Result<Suite> {
    let unpacked = archive::unpack(path)?;
    let mut suite = read_folder(unpacked.path(), solution)?;
    let unread = suite
        .unread
        .drain(..)
        .map(|file| format!("{} is not read; unpack the zip to use file", shown(&file)));
    suite.warnings.extend(unread);
    for warning in &mut suite.warnings {
        *warning = warning.replace(&shown(unpacked.path()), &shown(path));
    }
    archive::keep_helpers(&mut suite, unpacked.path(), &solution.cache)?;
    suite.scratch.push(Arc::new(unpacked));
    Ok(suite)
}

/// The files of cph and of cargo-compete in and below a folder: those that may be this solution's,
/// and the others.
fn suite_files(folder: &Path, solution: &Solution) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let (mut suites, problems) = (files_ending_in("yml", folder), files_ending_in("prob", folder));
    suites.retain(|file| !is_left_by_a_tool(file) && cargo_compete::is_suite(file));
    let owners = Owners::new(solution, folder, &[]);
    let mut own = cph::files_for(&solution.own.source, problems.clone());
    own.extend(suites.iter().filter(|file| !owners.is_anothers(file)).cloned());
    let others = suites.into_iter().chain(problems).filter(|file| !own.contains(file)).collect();
    (own, others)
}

/// Hidden ones too, as cph's are.
fn files_ending_in(end: &str, folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.file_name() != "__MACOSX").flatten();
    let files = entries.map(|entry| entry.into_path());
    files.filter(|file| file.extension().is_some_and(|own| own == end) && file.is_file()).collect()
}
