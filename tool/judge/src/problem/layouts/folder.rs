//! A folder of tests: a problem package of some kind, a part of one, or plain files.

use super::ownership::Owners;
use super::solution::Solution;
use super::{kattis, library_checker, polygon};
use crate::files::{is_left_by_a_tool, shown};
use crate::problem::listing::list_files;
use crate::problem::pairing::pair;
use crate::problem::settings::Settings;
use crate::problem::suite::Suite;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

pub fn read(folder: &Path, solution: &Solution) -> Result<Suite> {
    let folder = &plain_path(folder)?;
    let wrapped = wrapped_folders(folder);
    for inner in &wrapped {
        if let Some(package) = read_package(inner)? {
            package.validate().with_context(|| shown(inner))?;
            let mut suite = package;
            let own = Settings::load(inner)?;
            for exception in &mut suite.exceptions {
                exception.settings = own.clone().or(exception.settings.clone());
            }
            suite.settings = own.or(suite.settings);
            return Ok(suite);
        }
    }
    let answers = folder.with_file_name("out");
    if folder.ends_with("in") && answers.is_dir() {
        let files = [list_files(folder)?, list_files(&answers)?].concat();
        return Ok(Suite::of_files(&folder.with_file_name(""), &files));
    }
    let (home, mut files) = (wrapped.last().unwrap_or(folder), list_files(folder)?);
    let inputs: Vec<PathBuf> =
        pair(folder, &files).cases.into_iter().map(|case| case.input).collect();
    let others = Owners::new(solution, folder, &files).take_others(&mut files, &inputs);
    let mut suite = Suite::with_rules_in(folder, &files, home)?;
    let left_out: Vec<_> =
        inputs.iter().filter(|input| others.binary_search(input).is_ok()).collect();
    if let Some(first) = left_out.first() {
        suite.warnings.push(format!(
            "left out {} of the {} cases, which are named for other problems, such as {}",
            left_out.len(),
            inputs.len(),
            shown(first)
        ));
    }
    Ok(suite)
}

/// Packages are known by the names of the folders above, which `.` or `..` would hide.
pub fn plain_path(folder: &Path) -> Result<PathBuf> {
    Ok(match folder.components().all(|part| part.as_os_str() != "..") {
        true => std::path::absolute(folder)?.components().collect(),
        false => folder.canonicalize()?,
    })
}

/// Whether a folder that nobody named as one of tests is surely a problem package.
pub fn is_package(folder: &Path) -> bool {
    kattis::is_package(folder)
        || polygon::is_package(folder) && folder.join("tests").is_dir()
        || library_checker::is_package(folder)
}

fn read_package(folder: &Path) -> Result<Option<Suite>> {
    let is_in =
        |package: &Path, part: &str| folder == package || folder.starts_with(package.join(part));
    for package in folder.ancestors() {
        if is_in(package, "data") && kattis::is_package(package) {
            return kattis::read(package, folder).map(Some);
        }
        if (is_in(package, "tests") || is_in(package, "pretests")) && polygon::is_package(package) {
            return polygon::read(package, folder).map(Some);
        }
        if is_in(package, "in") && library_checker::is_package(package) {
            return library_checker::read(package).map(Some);
        }
    }
    Ok(None)
}

/// The folder, and then each one that is all that the one before it holds, as in most archives.
fn wrapped_folders(folder: &Path) -> Vec<PathBuf> {
    let only_child = |folder: &PathBuf| {
        let entries =
            folder.read_dir().ok()?.flatten().filter(|entry| !is_left_by_a_tool(&entry.path()));
        match &entries.take(2).collect::<Vec<_>>()[..] {
            [only] if only.file_type().ok()?.is_dir() => Some(only.path()),
            _ => None,
        }
    };
    std::iter::successors(Some(folder.to_owned()), only_child).collect()
}
