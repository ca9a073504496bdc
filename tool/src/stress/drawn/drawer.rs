//! Running a program that was built to draw its input.

use super::trace::Trace;
use crate::stress::trial::{Attempt, Input, Origin, Programs, refusal};
use anyhow::{Result, bail};
use beeline_judge::cargo::Binary;
use beeline_judge::files::temporary;
use beeline_judge::judge::{self, Helper};
use beeline_judge::process::{self, Limits, Outcome};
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
}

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
        self.run(plan, Stdio::null())
    }

    /// The choices that would make `input`.
    pub fn record(&self, input: &Path) -> Result<Draw> {
        self.run("record\n", judge::stdin(input)?)
    }

    fn run(&self, plan: &str, stdin: Stdio) -> Result<Draw> {
        let mut command = match &self.role {
            Role::Solution(binary) => Command::new(binary.path()),
            Role::Reference(helper) => helper.command(),
        };
        let (plan, input, trace) = (temporary(plan.as_bytes())?, temporary(b"")?, temporary(b"")?);
        command.env("BEE_DRAW_PLAN", plan.path()).env("RUST_BACKTRACE", "0");
        command.env("BEE_DRAW_INPUT", input.path()).env("BEE_DRAW_TRACE", trace.path());
        let outcome = process::run(command, stdin, temporary(b"")?.into_file(), self.limits)?;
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
            return Ok(Draw::Dropped(refusal(last_words).unwrap_or(rule).into(), trace));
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
        // The solution crashed or hung. If that was before its last read, no reference can answer.
        let (attempt, answered) = match programs.attempt(input)? {
            Attempt::ReferenceFailed(input, _) => {
                (programs.judge_against(input, None, Duration::ZERO)?, false)
            }
            attempt => (attempt, programs.reference.is_some()),
        };
        Ok(match attempt {
            Attempt::Failed(find) if refusal(&find.judgement.stderr).is_some() => None,
            Attempt::Failed(mut find) => {
                find.may_be_cut_short = !answered;
                Some(Attempt::Failed(find))
            }
            passed => Some(passed),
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
}

impl fmt::Display for NoRange {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let advice = match self.kind.as_str() {
            "line" => "a line of free text needs a generator, unless `with word(\"a-z\", 1..=100)` can read it".into(),
            "word" => "give its length both ends, as in `word(\"a-z\", 1..=100)`".into(),
            "readable" => "write `with word(\"a-z\", 1..=100)` for text, or a range, as in `u8 in 0..=9`".into(),
            "f32" | "f64" => format!("add the statement's, as in `{} in 0.0..=100.0`", self.kind),
            "char" => "add the statement's, as in `char in 'a'..='z'`".into(),
            "usize" => "add the statement's, as in `usize in 1..=100` or `Usize1 in 1..=n`; for `[T]`, read the length into a variable first".into(),
            kind => format!("add the statement's, as in `{kind} in 1..=100`"),
        };
        write!(formatter, "`{}` has no range to draw from: {advice}", self.name)
    }
}

impl std::error::Error for NoRange {}
