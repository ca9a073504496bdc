//! Solutions that are lone `.rs` files. Cargo builds them through a manifest in the user's cache,
//! so that nothing is written beside them.

use crate::files::{hash, read_text, shown, update};
use crate::problem::Settings;
use crate::problem::judges;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

const EDITION: &str = "2021";
const HELPERS: [&str; 5] = ["checker", "check", "interactor", "generator", "reference"];
/// Cargo keeps these names for its own folders.
pub const RESERVED_NAMES: [&str; 4] = ["build", "deps", "examples", "incremental"];

/// The files in `folder` that have a `main`, helpers aside.
pub fn solutions_in(folder: &Path) -> Vec<PathBuf> {
    let is_solution = |file: &PathBuf| {
        let stem = file.file_stem().and_then(|stem| stem.to_str());
        file.extension().is_some_and(|end| end == "rs")
            && stem.is_some_and(|stem| !stem.starts_with('.') && !HELPERS.contains(&stem))
            && read_text(file).is_ok_and(|text| text.contains("fn main"))
    };
    let files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> = files.filter(is_solution).collect();
    files.sort();
    files
}

/// Writes a manifest with a binary for each of `files`, which lie in `folder`.
pub fn manifest(folder: &Path, files: &[PathBuf]) -> Result<PathBuf> {
    let key = hash(folder);
    let mut text = format!(
        "[workspace]\n\n[package]\nname = \"lone-{key}\"\nversion = \"0.0.0\"\nedition = \"{}\"\n",
        edition(folder, files)
    );
    let mut names: Vec<String> = Vec::new();
    for file in files {
        let mut name = binary_name(file);
        let plain = |name: &str| name.to_lowercase().replace('-', "_");
        while RESERVED_NAMES.contains(&&*name) || names.contains(&plain(&name)) {
            name.push('_');
        }
        let path =
            file.to_str().with_context(|| format!("{} is not named in UTF-8", shown(file)))?;
        text += &format!("\n[[bin]]\nname = \"{name}\"\npath = {}\n", toml::Value::from(path));
        names.push(plain(&name));
    }

    let home = cache()?.join("bee").join("lone").join(key);
    let manifest = home.join("Cargo.toml");
    update(&manifest, text.as_bytes())?;
    Ok(manifest)
}

/// The file's stem, with `_` for each run of what Cargo refuses in a name.
fn binary_name(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let words = stem.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    if name.is_empty() || name.starts_with('-') { format!("_{name}") } else { name }
}

/// The usual edition, unless a problem here names a judge that lacks it.
fn edition(folder: &Path, files: &[PathBuf]) -> &'static str {
    let site = files.iter().find_map(|file| {
        let settings = Settings::load(&folder.join("inputs").join(binary_name(file))).ok()?;
        judges::find(&settings.judge?).ok()
    });
    site.map_or(EDITION, |site| site.edition(EDITION))
}

fn cache() -> Result<PathBuf> {
    let named = |key| std::env::var_os(key).map(PathBuf::from).filter(|path| path.is_absolute());
    let folder = named("XDG_CACHE_HOME").or(named("LOCALAPPDATA"));
    let folder = folder.or_else(|| Some(std::env::home_dir()?.join(".cache")));
    folder.context("a lone file is built in the cache folder; set XDG_CACHE_HOME to one")
}
