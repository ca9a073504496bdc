//! A folder of tests: a problem package of some kind, a part of one, or plain files.

use super::{kattis, library_checker, polygon};
use crate::files::shown;
use crate::problem::listing::list_files;
use crate::problem::settings::Settings;
use crate::problem::suite::Suite;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

pub fn read(folder: &Path) -> Result<Suite> {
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
    Suite::with_rules_in(folder, wrapped.last().unwrap_or(folder))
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
        let entries = folder.read_dir().ok()?.flatten().filter(|entry| {
            let name = entry.file_name();
            name != "__MACOSX" && !name.as_encoded_bytes().starts_with(b".")
        });
        match &entries.take(2).collect::<Vec<_>>()[..] {
            [only] if only.file_type().ok()?.is_dir() => Some(only.path()),
            _ => None,
        }
    };
    std::iter::successors(Some(folder.to_owned()), only_child).collect()
}
