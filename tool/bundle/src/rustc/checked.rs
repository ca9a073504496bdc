//! What the compiler has said of a text.

use anyhow::{Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use std::iter::successors;
use std::process::Command;

/// The name of every text that the compiler is given.
pub const FILE: &str = "main.rs";

#[derive(Default)]
pub struct Checked {
    pub compiles: bool,
    pub messages: String,
}

impl Checked {
    pub fn by(rustc: &mut Command) -> Result<Checked> {
        let output = rustc.output().context("cannot run rustc")?;
        beeline_judge::process::stop_if_interrupted()?;
        let messages = String::from_utf8_lossy(&output.stderr).into();
        Ok(Checked { compiles: output.status.success(), messages })
    }

    /// Of messages in JSON.
    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        self.messages.lines().filter_map(|line| serde_json::from_str(line).ok())
    }

    /// Messages in JSON as rustc would print them. What a crash or a wrapper adds stays as it is.
    pub fn rendered(&self) -> String {
        let render = |line: &str| serde_json::from_str::<Diagnostic>(line).ok()?.rendered;
        self.messages
            .split_inclusive('\n')
            .map(|line| render(line).unwrap_or(line.into()))
            .collect()
    }

    /// The line of each error, of messages in JSON. One in a standard macro is at its call.
    pub fn error_lines(&self) -> impl Iterator<Item = usize> {
        self.diagnostics()
            .filter(|diagnostic| diagnostic.level == DiagnosticLevel::Error)
            .filter_map(|error| {
                let primary = error.spans.iter().find(|span| span.is_primary);
                let mut calls = successors(primary, |span| Some(&span.expansion.as_ref()?.span));
                calls.find(|span| span.file_name == FILE).map(|span| span.line_start)
            })
    }

    /// Each warning in the short format, with its byte in `text` if it is there.
    ///
    /// JSON would repeat the source line and each macro call around it for thousands of warnings.
    pub(crate) fn warnings<'a>(
        &'a self,
        text: &'a str,
    ) -> impl Iterator<Item = (Option<usize>, &'a str)> {
        let mut next = 0;
        let lines = text.split_inclusive('\n').map(|line| {
            next += line.len();
            (next - line.len(), line, line.is_ascii())
        });
        let lines: Vec<(usize, &str, bool)> = lines.collect();
        let offset = move |place: &str| {
            let (line, column) = place.strip_prefix(FILE)?.strip_prefix(':')?.split_once(':')?;
            let (start, line, is_ascii) =
                *lines.get(line.parse::<usize>().ok()?.checked_sub(1)?)?;
            let column = column.parse::<usize>().ok()?.checked_sub(1)?;
            Some(start + if is_ascii { column } else { line.char_indices().nth(column)?.0 })
        };
        let warnings = self.messages.lines().filter_map(|line| line.split_once(": warning: "));
        warnings.map(move |(place, message)| (offset(place), message))
    }
}
