//! Paths in messages, and paths that can be compared.

use std::path::{Path, PathBuf};

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let below = path.strip_prefix(&here).or_else(|_| path.strip_prefix(real(&here)));
    below.unwrap_or(path).display().to_string()
}

/// The path without links or `..`, and in the letter case that the disk has.
pub fn real(path: &Path) -> PathBuf {
    // A network drive's own name starts like this, and suits neither Cargo nor a reader.
    let is_plain = |path: &PathBuf| !path.as_os_str().as_encoded_bytes().starts_with(br"\\?\");
    let real = dunce::canonicalize(path).ok().filter(is_plain);
    real.or_else(|| std::path::absolute(path).ok()).unwrap_or(path.into())
}
