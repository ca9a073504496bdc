//! cph: `.cph/a.rs_HASH.prob` beside the source, in JSON.

use super::scratch::Scratch;
use crate::files::{read_text, real, shown};
use crate::problem::companion::Statement;
use crate::problem::suite::Suite;
use anyhow::{Result, anyhow};
use serde_json::Value;
use std::path::{Path, PathBuf};

/// The hash is of the source's whole path, so a folder that has moved may have several files for
/// one source. cph writes only to the one for today's path, which is therefore the newest.
pub fn file_for(source: &Path) -> Option<PathBuf> {
    let files = source.with_file_name(".cph").read_dir().ok()?.flatten().map(|file| file.path());
    let files = files.filter(|file| source_name(file).is_some_and(|name| source.ends_with(name)));
    files.max_by_key(|file| file.metadata().and_then(|facts| facts.modified()).ok())
}

/// Those of `files` that may be for this source. With its setting `saveLocation`, cph keeps the
/// files of all folders in one, so that of another contest's `a.rs` has nearly the same name.
pub fn files_for(source: &Path, mut files: Vec<PathBuf>) -> Vec<PathBuf> {
    files.retain(|file| {
        source_name(file).is_some_and(|name| name.file_stem() == source.file_stem())
    });
    // 0 is best: it names this source. 1 names it in another language, 2 names one that is gone.
    let rank = |file: &PathBuf| match recorded_source(file).filter(|recorded| recorded.is_file()) {
        Some(recorded) if real(&recorded) == real(source) => Some(0),
        Some(recorded) => (real(&recorded).parent() == real(source).parent()).then_some(1),
        None => Some(2),
    };
    let best = files.iter().filter_map(rank).min();
    files.retain(|file| best.is_some() && rank(file) == best);
    files
}

/// `a.rs` for `.a.rs_HASH.prob`, and for the `a.rs.prob` of early versions.
fn source_name(file: &Path) -> Option<&Path> {
    let name = file.file_name()?.to_str()?.strip_suffix(".prob")?;
    let name = name.strip_prefix('.').unwrap_or(name);
    let parts =
        name.rsplit_once('_').filter(|(_, hash)| hash.bytes().all(|byte| byte.is_ascii_hexdigit()));
    Some(parts.map_or(name, |(name, _hash)| name).as_ref())
}

/// Newer versions record it from the folder above the file's.
fn recorded_source(file: &Path) -> Option<PathBuf> {
    let tree: Value = serde_json::from_str(&read_text(file).ok()?).ok()?;
    Some(file.parent()?.parent()?.join(tree["srcPath"].as_str()?))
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
    if let Some(script) = tree["customCheckerPath"].as_str().filter(|path| !path.trim().is_empty())
    {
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
