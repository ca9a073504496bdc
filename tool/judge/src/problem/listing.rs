//! Finding the cases in a folder.

use super::cases::Case;
use super::pairing::pair;
use crate::files::shown;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// All cases in and below `folder`, in natural order. A folder that does not exist has none.
pub fn find_cases(folder: &Path) -> Result<Vec<Case>> {
    Ok(pair(folder, &list_files(folder)?).cases)
}

/// The visible files in and below `folder`, in the order of their names.
pub fn list_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    if !folder.exists() {
        return Ok(files);
    }
    // An archive made on a Mac has a hidden twin of each file.
    let visible = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    for entry in walkdir::WalkDir::new(folder).follow_links(true).into_iter().filter_entry(visible)
    {
        let entry = entry.with_context(|| format!("cannot list {}", shown(folder)))?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    files.sort();
    Ok(files)
}
