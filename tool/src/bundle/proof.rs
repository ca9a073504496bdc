//! Compiles a bundle alone, as its judge would, and runs the problem's cases on it.

use super::judges::Site;
use crate::cli::note;
use crate::judge::{Judge, find_cases};
use crate::package::{self, Package};
use crate::test::{Report, run_cases};
use anyhow::{Context, Result};
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const ATCODER_MANIFEST: &str = r#"
[package]
name = "main"
edition = "2024"

[[bin]]
name = "main"
path = "main.rs"

[dependencies]
proconio = { version = "=0.5.0", features = ["derive"] }

[workspace]
"#;

/// What was proven, or `None` if the bundle fails, which stderr then shows.
pub fn prove(package: &Package, problem: &str, text: &str, site: Site) -> Result<Option<String>> {
    let judge = Judge::for_problem(package, problem)?;
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("main.rs"), text)?;
    let own_edition = package.solution(problem)?.edition;
    let edition = site.edition(own_edition.as_str());
    let stack = package::stack_flag(judge.limits.memory_mb);
    let (output, binary) = if site.has_proconio {
        with_cargo(package, folder.path(), stack)?
    } else {
        let mut rustc = package::rustc();
        rustc
            .current_dir(folder.path())
            .args(["main.rs", "--edition", edition])
            .args(site.flags)
            .args(stack);
        (rustc.output().context("cannot run rustc")?, folder.path().join("main"))
    };
    crate::process::stop_if_interrupted()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    if !messages.trim().is_empty() {
        note(messages.trim_end());
    }
    if !output.status.success() {
        note(format_args!(
            "the bundle of {problem} does not compile under edition {edition}; --no-check writes it anyway"
        ));
        return Ok(None);
    }

    let cases = find_cases(&package.inputs(problem))?;
    let tally = run_cases(
        &judge,
        &binary.with_extension(EXE_EXTENSION),
        problem,
        &cases,
        Report::Failures,
    )?;
    if tally.failed > 0 {
        note(format_args!(
            "the bundle of {problem} fails {} of its {} cases",
            tally.failed,
            cases.len()
        ));
        return Ok(None);
    }
    Ok(Some(match (tally.accepted, tally.unchecked) {
        (0, 0) => format!("only compiled (edition {edition}): there are no cases"),
        (0, _) => format!("only compiled (edition {edition}): no case has an answer"),
        (passed, _) => format!("passed {passed} of {} cases (edition {edition})", cases.len()),
    }))
}

fn with_cargo(
    package: &Package,
    folder: &Path,
    stack: Option<String>,
) -> Result<(Output, PathBuf)> {
    fs::write(folder.join("Cargo.toml"), ATCODER_MANIFEST)?;
    let target = package.target.join("bee/atcoder");
    let cargo = |words: &[&str]| -> Command {
        let mut cargo = package.cargo_command();
        cargo.args(words).arg("--quiet").arg("--manifest-path").arg(folder.join("Cargo.toml"));
        cargo
    };
    if !cargo(&["fetch", "--offline"]).output()?.status.success() {
        let fetched = cargo(&["fetch"]).output()?;
        anyhow::ensure!(
            fetched.status.success(),
            "cargo cannot fetch proconio:\n{}",
            String::from_utf8_lossy(&fetched.stderr)
        );
    }
    // The folder keeps proconio compiled, and another check may be using it.
    let _lock = package::lock_cache(&target)?;
    let output = cargo(&["rustc", "--release"])
        .arg("--target-dir")
        .arg(&target)
        .arg("--")
        .args(stack)
        .output()?;
    let binary = folder.join("main").with_extension(EXE_EXTENSION);
    if output.status.success() {
        fs::copy(target.join("release/main").with_extension(EXE_EXTENSION), &binary)?;
    }
    Ok((output, binary))
}
