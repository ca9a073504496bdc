//! cargo-compete's own settings.

use crate::files::read_text;
use std::path::{Path, PathBuf};

/// Where `compete.toml`, at or above the package, puts a binary's tests, if it says so.
pub fn suite_file(root: &Path, workspace: &Path, name: &str, alias: &str) -> Option<PathBuf> {
    let config =
        root.ancestors().find_map(|folder| read_text(&folder.join("compete.toml")).ok())?;
    let config: toml::Table = config.parse().ok()?;
    let mut pieces = config.get("test-suite")?.as_str()?.split("{{");
    let mut path = pieces.next()?.to_owned();
    for piece in pieces {
        let (expression, text) = piece.split_once("}}")?;
        let (variable, filter) = expression.split_once('|').unwrap_or((expression, ""));
        let value = match variable.trim() {
            "manifest_dir" => root.to_str()?,
            "contest" => root.file_name()?.to_str()?,
            "bin_name" => name,
            "bin_alias" | "problem" => alias,
            _ => return None,
        };
        path += &match filter.trim() {
            "kebabcase" => value.to_lowercase().replace('_', "-"),
            _ => value.into(),
        };
        path += text;
    }
    Some(workspace.join(path))
}
