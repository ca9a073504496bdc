//! A problem that is ready to be judged.

use super::cases::Case;
use super::helpers::HelperSource;
use super::rivals;
use super::settings::{SettingWarning, Settings};
use super::suite::Suite;
use crate::files::shown;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    /// `inputs/NAME`, where helpers are found and new cases are saved.
    pub folder: PathBuf,
    pub settings: Settings,
    pub cases: Vec<Case>,
    pub checker: Option<HelperSource>,
    pub interactor: Option<HelperSource>,
    /// More cases, in groups that another tool's files give other settings or helpers.
    pub exceptions: Vec<Problem>,
    /// What was found and is not used or honoured.
    pub warnings: Vec<String>,
    /// Unpacked cases and helpers last for as long as the problem does.
    _scratch: Vec<Arc<TempDir>>,
}

impl Problem {
    /// The problem as its own `folder` has it.
    pub fn in_folder(name: &str, folder: &Path) -> Result<Problem> {
        Problem::of_suite(name, folder, Suite::in_folder(folder)?)
    }

    /// The cases of the exceptions too.
    pub fn all_cases(&self) -> Vec<Case> {
        let others = self.exceptions.iter().flat_map(|exception| &exception.cases);
        self.cases.iter().chain(others).cloned().collect()
    }

    pub fn setting_warnings(&self) -> Vec<SettingWarning> {
        self.settings.warnings(self.checker.is_some(), self.interactor.is_some())
    }

    pub(super) fn of_suite(name: &str, folder: &Path, suite: Suite) -> Result<Problem> {
        let usable = |helper: Option<Result<HelperSource>>, role: &str| {
            let advice = || format!("these cases need your own {role} in {}", shown(folder));
            helper.transpose().with_context(advice)
        };
        let exceptions =
            suite.exceptions.into_iter().map(|group| Problem::of_suite(name, folder, group));
        let mut warnings = suite.warnings;
        warnings.extend(suite.unread.iter().map(|file| format!("{} is not read", shown(file))));
        warnings.extend(rivals::settle(&suite.cases)?);
        Ok(Problem {
            name: name.into(),
            folder: folder.into(),
            settings: suite.settings,
            cases: suite.cases,
            checker: usable(suite.checker, "checker")?,
            interactor: usable(suite.interactor, "interactor")?,
            exceptions: exceptions.collect::<Result<_>>()?,
            warnings,
            _scratch: suite.scratch,
        })
    }
}
