//! Judging one run of a solution. `bee test`, `bee stress`, `bee bundle` and `cargo test` all do
//! it here.

mod cases;
mod compare;
pub mod config;
pub mod excerpt;
mod helper;
mod interact;

pub use cases::{Case, find_cases};
pub use compare::{same_lines, tokens};
pub use config::Config;
pub use helper::{Helper, Workshop, helper_source};

use crate::package::Package;
use crate::process::{self, Exceeded, Limits, Outcome, Usage};
use crate::user_files::{Mapped, decode};
use anyhow::{Context, Result};
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::NamedTempFile;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    Unchecked,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::RuntimeError => "RE",
            Verdict::OutputLimit => "OLE",
            Verdict::Unchecked => "UNCHECKED",
        }
    }
}

pub struct Judgement {
    pub verdict: Verdict,
    pub usage: Option<Usage>,
    /// Why it is not accepted, in whole lines.
    pub reason: String,
    pub output: NamedTempFile,
}

pub struct Judge {
    pub config: Config,
    pub limits: Limits,
    pub backtraces: bool,
    checker: Option<Helper>,
    interactor: Option<Helper>,
}

impl Judge {
    pub fn for_problem(package: &Package, problem: &str) -> Result<Judge> {
        let config = Config::load(&package.inputs(problem))?;
        let limits = config.limits();
        let workshop = Workshop { package, problem, solution_limits: limits };
        let (checker, interactor) = (workshop.find("checker")?, workshop.find("interactor")?);
        Ok(Judge { config, limits, backtraces: false, checker, interactor })
    }

    /// An interactor gives verdicts without an answer file.
    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// An error is never the solution's fault.
    pub fn judge(&self, binary: &Path, input: &Path, answer: Option<&Path>) -> Result<Judgement> {
        let mut solution = Command::new(binary);
        solution.env("RUST_BACKTRACE", if self.backtraces { "1" } else { "0" });
        let output = NamedTempFile::new()?;
        let (outcome, objection) = match &self.interactor {
            Some(interactor) => {
                interact::run(solution, self.limits, interactor, [input, output.path()])?
            }
            None => (process::run(solution, stdin(input)?, output.reopen()?, self.limits)?, None),
        };
        let (verdict, mut reason) = match (objection, answer) {
            (Some(objection), _) => (Verdict::WrongAnswer, objection),
            _ if !outcome.succeeded() => {
                (failure(&outcome), format!("the solution {}\n", outcome.ending(self.limits)))
            }
            _ if self.is_interactive() && (answer.is_none() || self.checker.is_none()) => {
                (Verdict::Accepted, String::new())
            }
            (None, None) => {
                (Verdict::Unchecked, excerpt::block("output", &Mapped::open(output.path())?, 40))
            }
            (None, Some(answer)) => match self.check(input, output.path(), answer)? {
                Some(objection) => (Verdict::WrongAnswer, objection),
                None => (Verdict::Accepted, String::new()),
            },
        };
        if verdict != Verdict::Accepted && !outcome.stderr.trim().is_empty() {
            reason += &stderr_block(&outcome.stderr, if self.backtraces { 100 } else { 20 });
        }
        Ok(Judgement { verdict, usage: outcome.usage, reason, output })
    }

    /// What is wrong with an output, if anything.
    fn check(&self, input: &Path, output: &Path, answer: &Path) -> Result<Option<String>> {
        let saved = Mapped::open(answer)?;
        let mut expected = decode(&saved);
        if !expected.contains(&b'\n') {
            // With no line feed at all, a CR can only be a line end.
            expected =
                expected.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect();
        }
        let Some(checker) = &self.checker else {
            let found = Mapped::open(output)?;
            let mode = self.config.compare.unwrap_or_default();
            let difference = compare::compare(&found, &expected, mode, self.config.tolerance());
            return Ok(difference.map(|at| excerpt::difference(&found, &expected, at)));
        };
        let clean = NamedTempFile::new()?;
        std::fs::write(
            &clean,
            compare::without_crlf(&expected).map(|(_, byte)| byte).collect::<Vec<_>>(),
        )?;
        let mut command = checker.command();
        command.args([input, output, clean.path()]);
        let said = NamedTempFile::new()?;
        let mut outcome = process::run(command, Stdio::null(), said.reopen()?, checker.limits)?;
        let said = Mapped::open(said.path())?;
        outcome.stderr += &String::from_utf8_lossy(&said[..said.len().min(2048)]);
        Ok((!checker.accepted(&outcome)?)
            .then(|| excerpt::block("the checker says", outcome.stderr.as_bytes(), 10)))
    }
}

pub fn stdin(input: &Path) -> Result<Stdio> {
    Ok(File::open(input).with_context(|| format!("cannot read {}", input.display()))?.into())
}

fn failure(outcome: &Outcome) -> Verdict {
    match outcome.exceeded {
        _ if outcome.overflowed_its_stack() => Verdict::RuntimeError,
        Some(Exceeded::Cpu | Exceeded::Wall) => Verdict::TimeLimit,
        Some(Exceeded::Memory) => Verdict::MemoryLimit,
        Some(Exceeded::Output) => Verdict::OutputLimit,
        None => Verdict::RuntimeError,
    }
}

/// The last lines, where a panic is.
fn stderr_block(stderr: &str, most: usize) -> String {
    let lines: Vec<&str> =
        stderr.trim().lines().filter(|line| !line.contains("RUST_BACKTRACE")).collect();
    let title = if lines.len() > most { "the end of stderr" } else { "stderr" };
    excerpt::block(title, lines[lines.len().saturating_sub(most)..].join("\n").as_bytes(), most)
}
