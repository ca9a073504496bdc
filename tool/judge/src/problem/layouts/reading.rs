//! Reading the tests at a path, in whichever layout they are.

use super::{archive, cargo_compete, cph, folder};
use crate::files::shown;
use crate::problem::suite::Suite;
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// `workspace` is where cargo-compete runs a checker.
pub fn read(path: &Path, workspace: &Path) -> Result<Suite> {
    ensure!(path.exists(), "--cases {}: there is no such folder or file", path.display());
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let suite = match extension.to_str() {
        _ if path.is_dir() => return read_folder(path, workspace),
        _ if path.ends_with("problem.yaml") || path.ends_with("problem.xml") => {
            return folder::read(&std::path::absolute(path)?.with_file_name(""));
        }
        Some("zip") => read_zip(path, workspace),
        Some("yml" | "yaml") => cargo_compete::read(path, workspace),
        Some("prob") => cph::read(path),
        _ => bail!("--cases {}: this is no folder, .zip, .yml or .prob file", path.display()),
    };
    let suite = suite.and_then(|suite| suite.validate().map(|()| suite));
    suite.with_context(|| shown(path))
}

fn read_folder(path: &Path, workspace: &Path) -> Result<Suite> {
    let mut suite = folder::read(path)?;
    let files = suite_files(&folder::plain_path(path)?);
    // A file of cargo-compete takes in the cases of the folder with its name.
    let covers =
        |file: &Path| suite.cases.iter().all(|it| it.input.starts_with(file.with_extension("")));
    match &files[..] {
        [] => {}
        [file] if covers(file) => return read(file, workspace),
        [file, ..] => {
            suite.warnings.push(format!("{} is not read; give it to --cases", shown(file)))
        }
    }
    Ok(suite)
}

fn read_zip(path: &Path, workspace: &Path) -> Result<Suite> {
    let unpacked = archive::unpack(path)?;
    let mut suite = read_folder(unpacked.path(), workspace)?;
    for warning in &mut suite.warnings {
        *warning = warning.replace(&shown(unpacked.path()), &shown(path));
    }
    suite.scratch.push(Arc::new(unpacked));
    Ok(suite)
}

/// The files of cph and of cargo-compete in and below a folder.
fn suite_files(folder: &Path) -> Vec<PathBuf> {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten().map(|file| file.into_path());
    let is_suite = |file: &PathBuf| match file.extension().and_then(|end| end.to_str()) {
        Some("prob") => !file.iter().any(|part| part == "__MACOSX"),
        Some("yml") => cargo_compete::is_suite(file),
        _ => false,
    };
    files.filter(is_suite).collect()
}
