//! A problem as the Competitive Companion browser extension sends it, and as cph stores it.

use super::settings::{MAX_SECONDS, Settings};
use serde::Deserialize;

/// An empty Rust program needs more than half of this.
const LEAST_MEMORY_MB: u32 = 4;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Statement {
    pub name: String,
    #[serde(default)]
    pub url: String,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    pub tests: Vec<Sample>,
    interactive: Option<bool>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Deserialize)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

#[derive(Deserialize)]
struct Stream {
    #[serde(rename = "type")]
    kind: String,
    #[serde(rename = "fileName", alias = "pattern")]
    file: Option<String>,
}

impl Statement {
    /// The settings, and a warning for each thing that they cannot hold.
    pub fn settings(&self) -> (Settings, Vec<String>) {
        let mut warnings = Vec::new();
        let mut memory = self.memory_limit.map(|mb| mb.ceil() as u32).filter(|&mb| mb > 0);
        if let Some(mb) = memory.take_if(|mb| *mb < LEAST_MEMORY_MB) {
            warnings.push(format!(
                "the memory limit of {mb} MB is too small for any Rust program, so the default holds"
            ));
        }
        let mut named_file = |used: &Option<Stream>, standard: &str| {
            let used = used.as_ref().filter(|used| used.kind != standard)?;
            let file = used.file.clone().unwrap_or_default();
            let as_setting = Settings { input_file: Some(file.clone()), ..Settings::default() };
            if used.kind == "file" && as_setting.validate().is_ok() {
                return Some(file);
            }
            warnings.push(format!(
                "the judge uses {file:?} in place of {standard}, which is no plain file name; bee uses {standard}, so switch before you submit"
            ));
            None
        };
        let settings = Settings {
            title: Some(self.name.clone()),
            url: Some(self.url.clone()).filter(|url| !url.is_empty()),
            time_limit: self
                .time_limit
                .map(|ms| ms / 1000.0)
                .filter(|&seconds| seconds > 0.0 && seconds <= MAX_SECONDS),
            memory_limit_mb: memory,
            interactive: self.interactive.filter(|&is| is),
            input_file: named_file(&self.input, "stdin"),
            output_file: named_file(&self.output, "stdout"),
            ..Settings::default()
        };
        (settings, warnings)
    }
}
