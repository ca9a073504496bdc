//! `problem.toml`.

use super::address::Address;
use super::judges;
use crate::files::{read_text, shown};
use crate::process::Limits;
use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub title: Option<String>,
    pub url: Option<String>,
    pub judge: Option<String>,
    pub time_limit: Option<f64>,
    pub memory_limit_mb: Option<u32>,
    pub compare: Option<Comparison>,
    pub tolerance: Option<f64>,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
    pub ignore_case: Option<bool>,
    pub several_answers: Option<bool>,
    pub full_score: Option<f64>,
    pub checker_needs_answer: Option<bool>,
    pub interactive: Option<bool>,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Comparison {
    #[default]
    Lines,
    Tokens,
    Exact,
    Float,
}

/// A number passes if it is within either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

pub const SETTINGS_FILE: &str = "problem.toml";
pub const MAX_SECONDS: f64 = 86_400.0;
const DEFAULT_SECONDS: f64 = 2.0;
const DEFAULT_MEMORY_MB: u64 = 256;

/// A setting that has no effect, or hardly the one that was meant.
pub struct SettingWarning {
    pub text: String,
    /// The key and the value that were probably meant.
    pub fix: Option<(&'static str, &'static str)>,
}

impl Settings {
    pub fn load(folder: &Path) -> Result<Settings> {
        let path = folder.join(SETTINGS_FILE);
        if !path.exists() {
            return Ok(Settings::default());
        }
        Settings::parse(&read_text(&path)?).with_context(|| shown(&path))
    }

    pub(super) fn parse(text: &str) -> Result<Settings> {
        let settings: Settings =
            toml::from_str(text).map_err(|e| anyhow!("{}", e.to_string().trim_end()))?;
        settings.validate()?;
        Ok(settings)
    }

    pub fn validate(&self) -> Result<()> {
        ensure!(
            self.time_limit.is_none_or(|seconds| seconds > 0.0 && seconds <= MAX_SECONDS),
            "time_limit must be more than 0 and at most {MAX_SECONDS} seconds"
        );
        ensure!(self.memory_limit_mb != Some(0), "memory_limit_mb must be at least 1");
        for (key, value) in
            self.tolerances().chain(self.full_score.map(|score| ("full_score", score)))
        {
            ensure!(
                (0.0..f64::INFINITY).contains(&value),
                "{key} must be a finite number, 0 or more"
            );
        }
        for (key, name) in self.files() {
            ensure!(
                !["", ".", ".."].contains(&name) && !name.contains(['/', '\\', ':', '\0']),
                "{key} must be a file's name, without a folder"
            );
        }
        Ok(())
    }

    /// Fills in what is not set. The way to compare, with its tolerances, is taken as a whole.
    pub fn or(self, other: Settings) -> Settings {
        let has_numbers = self.tolerances().next().is_some();
        let numbers = if has_numbers { &self } else { &other };
        let compare = if has_numbers { self.compare } else { self.compare.or(other.compare) };
        let applies = has_numbers || self.compare.is_none_or(|own| own == other.comparison());
        Settings {
            tolerance: numbers.tolerance.filter(|_| applies),
            absolute_tolerance: numbers.absolute_tolerance.filter(|_| applies),
            relative_tolerance: numbers.relative_tolerance.filter(|_| applies),
            compare,
            title: self.title.or(other.title),
            url: self.url.or(other.url),
            judge: self.judge.or(other.judge),
            time_limit: self.time_limit.or(other.time_limit),
            memory_limit_mb: self.memory_limit_mb.or(other.memory_limit_mb),
            ignore_case: self.ignore_case.or(other.ignore_case),
            several_answers: self.several_answers.or(other.several_answers),
            full_score: self.full_score.or(other.full_score),
            checker_needs_answer: self.checker_needs_answer.or(other.checker_needs_answer),
            interactive: self.interactive.or(other.interactive),
            input_file: self.input_file.or(other.input_file),
            output_file: self.output_file.or(other.output_file),
        }
    }

    pub fn warnings(&self, has_checker: bool, has_interactor: bool) -> Vec<SettingWarning> {
        let mut warnings = Vec::new();
        let mut ignored = |key: &str, is_ignored: bool, why: &str| {
            let text = format!("{key} is ignored: {why}");
            warnings.extend(is_ignored.then_some(SettingWarning { text, fix: None }));
        };
        let decides = "the checker decides";
        ignored("compare", has_checker && self.compare.is_some(), decides);
        ignored("ignore_case", has_checker && self.ignore_case.is_some(), decides);
        ignored("several_answers", has_checker && self.several_answers == Some(true), decides);
        self.tolerances().for_each(|(key, _)| ignored(key, has_checker, decides));
        let replaced = "absolute_tolerance and relative_tolerance replace it";
        ignored("tolerance", self.tolerances().count() == 3, replaced);
        let no_checker = "there is no checker";
        ignored(
            "full_score",
            self.full_score.is_some() && !has_checker && !has_interactor,
            no_checker,
        );
        ignored(
            "checker_needs_answer",
            self.checker_needs_answer.is_some() && !has_checker,
            no_checker,
        );
        let talks = "the solution talks to the interactor";
        ignored("interactive = false", has_interactor && self.interactive == Some(false), talks);
        self.files().for_each(|(key, _)| ignored(key, has_interactor, talks));
        for (key, value) in self.tolerances().filter(|_| !has_checker) {
            let (text, fix) = if self.comparison() != Comparison::Float {
                (format!("{key} is ignored: it needs compare = \"float\""), ("compare", "float"))
            } else if value >= 1.0 {
                let effect = "which lets far-off numbers pass; one millionth is written 1e-6";
                (format!("{key} = {value} is 1 or more, {effect}"), (key, "1e-6"))
            } else {
                continue;
            };
            warnings.push(SettingWarning { text, fix: Some(fix) });
        }
        warnings
    }

    /// A tolerance alone asks for `float`.
    pub fn comparison(&self) -> Comparison {
        self.compare.or(self.tolerances().next().map(|_| Comparison::Float)).unwrap_or_default()
    }

    pub fn limits(&self) -> Limits {
        let cpu = Duration::from_secs_f64(self.time_limit.unwrap_or(DEFAULT_SECONDS));
        // The clock catches a sleeper, with room for a busy machine.
        let wall = 2 * cpu + Duration::from_secs(1);
        let memory_mb = self.memory_limit_mb.map(u64::from).or(self.judges_memory_mb());
        Limits { cpu, wall, memory_mb: memory_mb.unwrap_or(DEFAULT_MEMORY_MB) }
    }

    /// The judge that is named, or else the one at the problem's address.
    fn site(&self) -> Option<judges::Site> {
        let judge = self.judge.as_deref().or_else(|| Address::of(self.url.as_ref()?).judge());
        judges::find(judge?).ok()
    }

    /// The usual limit of the problem's judge.
    pub fn judges_memory_mb(&self) -> Option<u64> {
        self.site()?.memory_mb
    }

    /// The stack of the problem's judge, where that has a limit of its own.
    pub fn judges_stack_mb(&self) -> Option<u64> {
        self.site()?.stack_mb
    }

    pub fn stack_mb(&self) -> u64 {
        self.limits().memory_mb.min(self.judges_stack_mb().unwrap_or(u64::MAX))
    }

    pub fn tolerance(&self) -> Tolerance {
        let default = if self.tolerances().next().is_some() { 0.0 } else { 1e-6 };
        let either = self.tolerance.unwrap_or(default);
        Tolerance {
            absolute: self.absolute_tolerance.unwrap_or(either),
            relative: self.relative_tolerance.unwrap_or(either),
        }
    }

    fn tolerances(&self) -> impl Iterator<Item = (&'static str, f64)> {
        let keys = ["tolerance", "absolute_tolerance", "relative_tolerance"];
        let values = [self.tolerance, self.absolute_tolerance, self.relative_tolerance];
        keys.into_iter().zip(values).filter_map(|(key, value)| Some((key, value?)))
    }

    fn files(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let files = [("input_file", &self.input_file), ("output_file", &self.output_file)];
        files.into_iter().filter_map(|(key, name)| Some((key, name.as_deref()?)))
    }
}
