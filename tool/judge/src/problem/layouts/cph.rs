//! cph: `.cph/a.rs_HASH.prob` beside the source, in JSON.

use super::scratch::Scratch;
use crate::files::{read_text, shown};
use crate::problem::companion::Statement;
use crate::problem::suite::Suite;
use anyhow::{Result, anyhow};
use serde_json::Value;
use std::path::{Path, PathBuf};

/// The hash is of the source's whole path, so a folder that has moved may have several files for
/// one source. cph writes only to the one for today's path, which is therefore the newest.
pub fn file_for(source: &Path) -> Option<PathBuf> {
    let prefix = format!("{}_", source.file_name()?.to_str()?);
    let is_for_source = |name: &str| {
        let hash =
            name.strip_prefix('.').unwrap_or(name).strip_prefix(&prefix)?.strip_suffix(".prob")?;
        Some(hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
    };
    let files = source.with_file_name(".cph").read_dir().ok()?.flatten();
    let files =
        files.filter(|file| file.file_name().to_str().and_then(is_for_source) == Some(true));
    files
        .max_by_key(|file| file.metadata().and_then(|it| it.modified()).ok())
        .map(|file| file.path())
}

pub fn read(file: &Path) -> Result<Suite> {
    let text = read_text(file)?;
    let statement: Statement = serde_json::from_str(&text)?;
    let (mut settings, warnings) = statement.settings();
    // A problem made by hand has the source's path as its address.
    settings.url = settings.url.filter(|url| url.starts_with("http"));
    let mut suite = Suite { settings, warnings, ..Suite::default() };
    let mut scratch = Scratch::new()?;
    for (index, test) in statement.tests.iter().enumerate() {
        // An empty box is one that was not filled in.
        let answer = Some(test.output.as_str()).filter(|output| !output.trim().is_empty());
        if answer.is_some() || !test.input.trim().is_empty() {
            suite.cases.push(scratch.case(&(index + 1).to_string(), &test.input, answer)?);
        }
    }

    let tree: Value = serde_json::from_str(&text)?;
    if let Some(script) = tree["customCheckerPath"].as_str().filter(|it| !it.trim().is_empty()) {
        let script = std::path::absolute(file)?.with_file_name("..").join(script.trim());
        suite.settings.checker_needs_answer = Some(false);
        suite.checker = Some(match script.is_file() {
            true => scratch.script_checker(&script),
            false => Err(anyhow!(
                "{} names the checker {}, which is not there",
                shown(file),
                shown(&script)
            )),
        });
    }
    suite.scratch.push(scratch.keep());
    Ok(suite)
}
