//! Files for the cases and checkers that another tool keeps inside a file of its own.

use crate::problem::cases::Case;
use crate::problem::helpers::HelperSource;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

/// Runs another tool's checker, given as JSON, and ends as a testlib checker does.
const ADAPTER: &str = include_str!("../../../templates/checker_adapter.py");

pub struct Scratch {
    folder: TempDir,
    cases: usize,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        Ok(Scratch { folder: TempDir::with_prefix("bee-cases-")?, cases: 0 })
    }

    /// The files are numbered, since a name may be any text.
    pub fn case(&mut self, name: &str, input: &str, answer: Option<&str>) -> Result<Case> {
        self.cases += 1;
        let write = |end: &str, text: &str| self.write(&format!("{}.{end}", self.cases), text);
        let answer = answer.map(|answer| write("out", answer)).transpose()?;
        Ok(Case::new(name.into(), write("in", input)?, answer))
    }

    /// A checker that runs a line of Bash in `folder`, as cargo-compete does.
    pub fn shell_checker(&self, line: &str, folder: &Path) -> Result<HelperSource> {
        self.checker(&serde_json::json!({ "bash": line, "folder": folder.to_string_lossy() }))
    }

    /// A checker that runs `python SCRIPT INPUT OUTPUT`, as cph does.
    pub fn script_checker(&self, script: &Path) -> Result<HelperSource> {
        self.checker(&serde_json::json!({ "script": script.to_string_lossy() }))
    }

    fn checker(&self, call: &serde_json::Value) -> Result<HelperSource> {
        self.write("checker.json", &call.to_string())?;
        HelperSource::of(&self.write("checker.py", ADAPTER)?).context("the checker is gone")
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let file = self.folder.path().join(name);
        crate::files::create(&file, text.as_bytes())?;
        Ok(file)
    }

    /// The files last for as long as the result does.
    pub fn keep(self) -> Arc<TempDir> {
        Arc::new(self.folder)
    }
}
