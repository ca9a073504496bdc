//! Running Cargo, and reading its report.

use crate::files::shown;
use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::semver::Version;
use cargo_metadata::{Artifact, BuildScript, Message, PackageId};
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Report {
    pub artifacts: Vec<Artifact>,
    /// The compiler's errors and warnings.
    pub messages: String,
    pub compiled: bool,
    pub scripts: Vec<BuildScript>,
    /// The local files that the product was made from, if it compiled and they were looked up.
    pub sources: Vec<PathBuf>,
}

/// Runs a build that has `--message-format=json`. An error is not the fault of the code.
pub fn run(mut command: Command, target: &Path) -> Result<Report> {
    let output = command.output().context("cannot run cargo")?;
    crate::process::stop_if_interrupted()?;
    let (mut artifacts, mut messages, mut diagnosed) = (Vec::new(), String::new(), false);
    let mut scripts = Vec::new();
    for message in Message::parse_stream(&output.stdout[..]) {
        match message? {
            Message::CompilerMessage(message) => {
                diagnosed |= message.message.level == DiagnosticLevel::Error;
                messages += message.message.to_string().trim_end();
                messages.push('\n');
            }
            Message::CompilerArtifact(artifact) => artifacts.push(artifact),
            Message::BuildScriptExecuted(script) => scripts.push(script),
            _ => {}
        }
    }
    let (compiled, stderr) = (output.status.success(), String::from_utf8_lossy(&output.stderr));
    if !compiled {
        blame_a_full_disk(&format!("{messages}{stderr}"), target)?;
        ensure!(diagnosed, "cargo cannot build it:\n{}", stderr.trim_end());
    }
    Ok(Report { artifacts, messages, compiled, scripts, sources: Vec::new() })
}

/// A package as `--package` takes it. Before Cargo 1.77 an id was `NAME VERSION (SOURCE)`.
pub fn spec(id: &PackageId) -> String {
    match id.repr.splitn(3, ' ').collect::<Vec<_>>()[..] {
        [name, version, _] => format!("{name}@{version}"),
        _ => id.repr.clone(),
    }
}

/// An id ends in `#NAME@VERSION`, or in `/NAME#VERSION`.
pub(super) fn name_and_version(id: &PackageId) -> Option<(String, Version)> {
    let spec = spec(id);
    let (source, package) = spec.rsplit_once('#').unwrap_or(("", &spec));
    let last_part = source.split('?').next()?.rsplit('/').next()?;
    let (name, version) = package.split_once('@').unwrap_or((last_part, package));
    Some((name.into(), version.parse().ok()?))
}

/// A compiler reports a full disk as it does an error in the code.
pub fn blame_a_full_disk(messages: &str, folder: &Path) -> Result<()> {
    let signs = ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];
    let sign = messages.lines().find(|line| signs.iter().any(|sign| line.contains(sign)));
    // The linker that maps its output dies of a bus error.
    let bus_error = || messages.lines().find(|line| line.contains("signal 7 [Bus error]"));
    match sign.or_else(bus_error) {
        Some(line) => {
            anyhow::bail!("the disk that holds {} is full: {}", shown(folder), line.trim())
        }
        None => Ok(()),
    }
}
