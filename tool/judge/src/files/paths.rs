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

/// Whether its name is that of a hidden file, or of an editor's backup, lock or swap file.
pub fn is_left_by_a_tool(path: &Path) -> bool {
    const ENDS: [&str; 8] = ["~", ".bak", ".orig", ".rej", ".swp", ".swo", ".swx", ".pyc"];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with('.')
        || name.starts_with('#') && name.ends_with('#')
        || ENDS.iter().any(|end| name.ends_with(end))
        || ["__macosx", "thumbs.db", "desktop.ini"].contains(&&*name)
}
