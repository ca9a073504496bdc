//! Finding the cases in a folder.

use super::cases::Case;
use super::pairing::pair;
use crate::files::{is_left_by_a_tool, shown};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// All cases in and below `folder`, in natural order. A folder that does not exist has none.
pub fn find_cases(folder: &Path) -> Result<Vec<Case>> {
    Ok(pair(folder, &list_files(folder)?).cases)
}

/// The files in and below `folder`, in the order of their names, but no hidden or backup ones.
pub fn list_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if !folder.exists() {
        return Ok(files);
    }
    let walk = walkdir::WalkDir::new(folder).follow_links(true).into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_left_by_a_tool(entry.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Err(error) if !error.path().is_some_and(is_idle_link) => {
                return Err(error).with_context(|| format!("cannot list {}", shown(folder)));
            }
            _ => {}
        }
    }
    files.sort();
    Ok(files)
}

/// A link that cannot be followed never reaches the walk's filter. An editor's lock is one.
fn is_idle_link(path: &Path) -> bool {
    path.is_symlink() && is_left_by_a_tool(path)
}
