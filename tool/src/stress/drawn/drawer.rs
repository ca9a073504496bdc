//! Running a program that was built to draw its input.

use super::trace::Trace;
use crate::stress::input::{Input, Origin};
use crate::stress::trial::{Attempt, Programs};
use anyhow::{Result, bail};
use beeline_judge::cargo::Binary;
use beeline_judge::files::temporary;
use beeline_judge::judge::{self, Helper};
use beeline_judge::process::{self, Limits, Outcome};
use std::collections::HashSet;
use std::fmt;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// The code of a program that refuses its input.
const REFUSED: i32 = 2;

pub enum Role {
    Solution(Binary),
    Reference(Helper),
    /// It may read as the dialogue goes on, so it draws while it talks to the solution.
    Interactor {
        helper: Helper,
        solution: Binary,
        solution_limits: Limits,
    },
}

/// Two declarations that were read one after the other. The input begins and ends with "".
pub type Step = (String, String);

pub struct Drawer {
    pub role: Role,
    pub limits: Limits,
}

pub enum Draw {
    Made(Drawing),
    /// It broke this rule. The trace goes as far as the program read.
    Dropped(String, String),
    TooLong,
}

pub struct Drawing {
    pub input: Input,
    trace: String,
    pub outcome: Outcome,
}

/// A declaration that gives nothing to draw from.
#[derive(Debug)]
pub struct NoRange {
    name: String,
    kind: String,
}

impl Drawer {
    pub fn draw(&self, plan: &str) -> Result<Draw> {
        self.run(plan, None)
    }

    /// The choices that would make `input`.
    pub fn record(&self, input: &Path) -> Result<Draw> {
        self.run("record\n", Some(input))
    }

    /// The same for a look at it, which needs no ranges. A library that has no `show` records.
    pub fn outline(&self, input: &Path) -> Result<Draw> {
        self.run("show\nrecord\n", Some(input))
    }

    fn run(&self, plan: &str, source: Option<&Path>) -> Result<Draw> {
        let mut command = match &self.role {
            Role::Solution(binary) => Command::new(binary.path()),
            Role::Reference(helper) | Role::Interactor { helper, .. } => helper.command(),
        };
        let (plan, input, trace) = (temporary(plan.as_bytes())?, temporary(b"")?, temporary(b"")?);
        command.env("BEE_DRAW_PLAN", plan.path()).env("RUST_BACKTRACE", "0");
        command.env("BEE_DRAW_INPUT", input.path()).env("BEE_DRAW_TRACE", trace.path());
        let output = temporary(b"")?;
        let outcome = match &self.role {
            Role::Interactor { solution, solution_limits, .. } => {
                command.arg(source.unwrap_or(output.path())).arg(output.path());
                command.envs(source.map(|file| ("BEE_DRAW_SOURCE", file)));
                let solution = (Command::new(solution.path()), (*solution_limits).into());
                judge::converse(solution, (command, self.limits))?.ending_of_interactor()
            }
            _ => {
                let stdin = source.map_or(Ok(Stdio::null()), judge::stdin)?;
                process::run(command, stdin, output.into_file(), self.limits)?
            }
        };
        let trace = String::from_utf8_lossy(&std::fs::read(&trace)?).into_owned();

        let last_words = outcome.stderr.lines().last().unwrap_or_default();
        if last_words.starts_with("cannot write the drawn input") {
            bail!("{last_words}");
        }
        if let Some(why) = trace.lines().last().and_then(|line| line.strip_prefix("stop ")) {
            return match why.strip_prefix("no-range ").and_then(|it| it.split_once(' ')) {
                Some((name, kind)) => Err(NoRange { name: name.into(), kind: kind.into() }.into()),
                None => Ok(Draw::TooLong),
            };
        }
        if let (Some(REFUSED), Some(rule)) =
            (outcome.status.code(), last_words.strip_prefix("error: "))
        {
            return Ok(Draw::Dropped(judge::refusal(&outcome).unwrap_or(rule).into(), trace));
        }
        std::fs::OpenOptions::new().append(true).open(&input)?.write_all(b"\n")?;
        Ok(Draw::Made(Drawing { input: Input::new(Origin::Drawn, input)?, trace, outcome }))
    }

    /// Tries a drawn input as an ordinary file. `None` if it turns out not to be whole.
    pub fn attempt(&self, programs: &Programs, drawing: Drawing) -> Result<Option<Attempt>> {
        let Drawing { input, outcome, .. } = drawing;
        if outcome.succeeded() {
            return programs.attempt(input).map(Some);
        }
        if matches!(self.role, Role::Reference(_)) {
            return Ok(Some(Attempt::ReferenceFailed(input, outcome)));
        }
        // The run broke off. If that was before the last read, no reference can answer.
        let unanswered = |input| programs.judge_against(input, None, Duration::ZERO);
        let (attempt, answered) = match programs.attempt(input)? {
            Attempt::ReferenceFailed(input, _) => (unanswered(input)?, false),
            Attempt::Refused(it) if it.ran_out() => (unanswered(it.input)?, false),
            attempt => (attempt, programs.reference.is_some()),
        };
        Ok(match attempt {
            Attempt::Refused(it) if it.ran_out() && matches!(self.role, Role::Solution(_)) => None,
            Attempt::Failed(mut find) => {
                find.may_be_cut_short = !answered;
                Some(Attempt::Failed(find))
            }
            other => Some(other),
        })
    }
}

impl Draw {
    pub fn made(self) -> Option<Drawing> {
        match self {
            Draw::Made(drawing) => Some(drawing),
            _ => None,
        }
    }

    pub fn trace_text(&self) -> &str {
        match self {
            Draw::Made(drawing) => &drawing.trace,
            Draw::Dropped(_, trace) => trace,
            Draw::TooLong => "",
        }
    }
}

impl Drawing {
    pub fn trace(&self) -> Trace {
        Trace::parse(&self.trace)
    }

    /// The way that the program took through its declarations.
    pub fn steps(&self) -> HashSet<Step> {
        let names = self.trace.lines().filter_map(|line| line.strip_prefix("let "));
        let steps = [""].into_iter().chain(names.clone()).zip(names.chain([""]));
        steps.map(|(from, to)| (from.into(), to.into())).collect()
    }
}

impl fmt::Display for NoRange {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let advice = match self.kind.as_str() {
            "line" => "a line of free text needs a generator, unless `with word(\"a-z\", 1..=100)` can read it".into(),
            "word" => "give its length both ends, as in `word(\"a-z\", 1..=100)`".into(),
            "readable" => "write `with word(\"a-z\", 1..=100)` for text, or a range, as in `u8 in 0..=9`".into(),
            "weights" => "give its weights and columns both ends, as in `.weights(1..=100)`".into(),
            "number_grid" => "give its cells both ends, as in `number_grid(h, w, 0..=9)`".into(),
            "f32" | "f64" => format!("add the statement's, as in `{} in 0.0..=100.0`", self.kind),
            "char" => "add the statement's, as in `char in 'a'..='z'`".into(),
            "usize" => "add the statement's, as in `usize in 1..=100` or `Usize1 in 1..=n`; for `[T]`, read the length into a variable first".into(),
            kind => format!("add the statement's, as in `{kind} in 1..=100`"),
        };
        write!(formatter, "`{}` has no range to draw from: {advice}", self.name)
    }
}

impl std::error::Error for NoRange {}
