//! Calling checkers, interactors, generators and references.

use crate::cargo::{Binary, Package, compile_helper};
use crate::files::shown;
use crate::problem::{HelperSource, Problem, find_helper};
use crate::process::{self, Limits, Outcome};
use crate::terminal::block;
use anyhow::{Context, Result, anyhow};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone)]
pub struct Helper {
    /// Its role and its file or command, for messages.
    name: String,
    program: Program,
    pub limits: Limits,
}

#[derive(Clone)]
enum Program {
    Compiled(Arc<Binary>),
    Given(PathBuf),
    Python { interpreter: PathBuf, script: PathBuf },
    Shell { line: String, passes_arguments: bool },
}

impl Helper {
    /// The problem's own helper with this role, if it has one.
    pub fn find(package: &Package, problem: &Problem, role: &str) -> Result<Option<Helper>> {
        let source = find_helper(&problem.folder, role)?;
        source.map(|source| Helper::from_source(package, problem, role, &source)).transpose()
    }

    /// The problem's Rust solution, in the place of a helper.
    pub fn of_solution(problem: &Problem, binary: Binary) -> Helper {
        let name = format!("the solution {}", problem.name);
        Helper { name, program: Program::Compiled(binary.into()), limits: limits(problem) }
    }

    /// From a source file, a program, or a line for the shell.
    pub fn from_command(
        package: &Package,
        problem: &Problem,
        role: &str,
        command: &str,
    ) -> Result<Helper> {
        let path = std::path::absolute(command).with_context(|| format!("--{role} is empty"))?;
        if let Some(source) = HelperSource::of(&path) {
            return Helper::from_source(package, problem, role, &source);
        }
        let program = match path.is_file() {
            true => Program::Given(path),
            false => Program::Shell { line: command.into(), passes_arguments: role == "generator" },
        };
        Ok(Helper { name: format!("the {role} `{command}`"), program, limits: limits(problem) })
    }

    pub fn from_source(
        package: &Package,
        problem: &Problem,
        role: &str,
        source: &HelperSource,
    ) -> Result<Helper> {
        let (file, limits) = (source.main_file(), limits(problem));
        let name = format!("the {role} {}", shown(file));
        let program = if file.extension().is_some_and(|end| end == "py") {
            let interpreter =
                process::python().with_context(|| format!("{name} needs Python 3"))?.into();
            Program::Python { interpreter, script: std::path::absolute(file)? }
        } else {
            let build = compile_helper(package, problem, source);
            let build = build.with_context(|| format!("cannot build {name}"))?;
            let failure = || format!("{name} does not compile:\n{}", build.messages.trim_end());
            Program::Compiled(build.binary.with_context(failure)?.into())
        };
        Ok(Helper { name, program, limits })
    }

    pub fn command(&self) -> Command {
        let mut command = match &self.program {
            Program::Compiled(binary) => Command::new(binary.path()),
            Program::Given(path) => Command::new(path),
            Program::Shell { line, passes_arguments } => process::shell(line, *passes_arguments),
            Program::Python { interpreter, script } => {
                let mut python = Command::new(interpreter);
                // Python's cache goes by dates, and would be written among the user's files.
                python.arg("-B").arg(script);
                python
            }
        };
        command.env("RUST_BACKTRACE", "0");
        command
    }

    /// The error that blames this helper for a run.
    pub fn fault(&self, outcome: &Outcome) -> anyhow::Error {
        let stderr = block("its stderr", outcome.stderr.as_bytes(), 40);
        anyhow!("{} {}\n{}", self.name, outcome.ending(self.limits), stderr.trim_end())
    }

    /// Whether it ended in a way whose exit code is no verdict.
    pub fn crashed(&self, outcome: &Outcome) -> bool {
        // Python exits with 1 when it crashes, which would pass for a wrong answer.
        let signs = [
            "Traceback (most recent call last)",
            "SyntaxError: ",
            "IndentationError: ",
            "TabError: ",
        ];
        let is_python = matches!(self.program, Program::Python { .. });
        outcome.exceeded.is_some()
            || is_python
                && !outcome.status.success()
                && signs.iter().any(|sign| outcome.stderr.contains(sign))
    }
}

/// A helper may be slow and plain, but not endless.
fn limits(problem: &Problem) -> Limits {
    let solution = problem.settings.limits();
    let wall = Duration::from_secs(10).max(2 * solution.wall);
    Limits { cpu: wall, wall, memory_mb: solution.memory_mb.max(2048) }
}
