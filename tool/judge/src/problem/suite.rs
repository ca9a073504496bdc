//! Cases, with all that their folder or file says about judging them.

use super::cases::Case;
use super::helpers::{HelperSource, find_helper};
use super::listing::list_files;
use super::pairing::{Pairs, pair};
use super::settings::Settings;
use crate::files::shown;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

/// Files that say how cases are judged: in `bee`'s own layout, and in those of problem packages.
const OWN_RULES: [&str; 4] = ["problem.toml", "checker.rs", "checker.cpp", "checker.py"];
const OTHERS_RULES: [&str; 5] =
    ["problem.yaml", "problem.xml", "info.toml", "check.cpp", "check.py"];

#[derive(Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    pub settings: Settings,
    /// An error is a helper that `bee` cannot run. It matters unless the problem has its own.
    pub checker: Option<Result<HelperSource>>,
    pub interactor: Option<Result<HelperSource>>,
    /// More cases, in groups whose settings or helpers differ from those above.
    pub exceptions: Vec<Suite>,
    /// What was found and is not used or honoured.
    pub warnings: Vec<String>,
    /// Files that were passed over, and may hold cases or say how to judge them.
    pub unread: Vec<PathBuf>,
    /// Temporary files for the cases and helpers that were stored inside another file.
    pub scratch: Vec<Arc<TempDir>>,
}

impl Suite {
    /// A folder with settings and helpers as `inputs/PROBLEM` has them.
    pub fn in_folder(folder: &Path) -> Result<Suite> {
        Suite::with_rules_in(folder, &list_files(folder)?, folder)
    }

    /// The cases among `files`, which lie below `folder`, with the settings and helpers in `home`.
    pub fn with_rules_in(folder: &Path, files: &[PathBuf], home: &Path) -> Result<Suite> {
        let mut suite = Suite::of_files(folder, files);
        suite.settings = Settings::load(home)?;
        suite.checker = find_helper(home, "checker")?.map(Ok);
        suite.interactor = find_helper(home, "interactor")?.map(Ok);
        let is_unread = |file: &&PathBuf| {
            let is_any = |names: &[&str]| names.iter().any(|name| file.ends_with(name));
            is_any(&OTHERS_RULES) || is_any(&OWN_RULES) && file.parent() != Some(home)
        };
        match files.iter().find(is_unread) {
            Some(file) if file.with_extension("") == home.join("check") => {
                suite.warnings.push(format!(
                    "{} is not read; if it belongs to these cases, name it `checker`",
                    shown(file)
                ))
            }
            file => suite.unread.extend(file.cloned()),
        }
        Ok(suite)
    }

    /// The cases among `files`, which lie below `folder`.
    pub fn of_files(folder: &Path, files: &[PathBuf]) -> Suite {
        let Pairs { cases, strays } = pair(folder, files);
        let (mut unread, strays): (Vec<_>, Vec<_>) =
            strays.into_iter().partition(|file| is_zip(file));
        unread.truncate(1);
        let warning = strays.first().map(|stray| match (strays.len(), shown(stray)) {
            (1, file) => format!("{file} could not be paired as an input or an answer"),
            (count, file) => {
                format!("{count} files could not be paired as inputs and answers, such as {file}")
            }
        });
        Suite { cases, warnings: warning.into_iter().collect(), unread, ..Suite::default() }
    }

    pub fn validate(&self) -> Result<()> {
        self.settings.validate()?;
        self.exceptions.iter().try_for_each(Suite::validate)
    }

    /// Takes from `fallback` the settings and helpers that this suite lacks, but no case.
    pub fn or(mut self, fallback: Suite) -> Suite {
        self.settings = self.settings.or(fallback.settings);
        self.checker = self.checker.or(fallback.checker);
        self.interactor = self.interactor.or(fallback.interactor);
        self.warnings.extend(fallback.warnings);
        self.unread.extend(fallback.unread);
        self.scratch.extend(fallback.scratch);
        self
    }
}

pub fn is_zip(file: &Path) -> bool {
    file.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"))
}
