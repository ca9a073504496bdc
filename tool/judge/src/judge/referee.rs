//! Checkers and interactors: how they are called, and what their endings mean.

use super::helper::Helper;
use super::refusal;
use super::verdict::Objection;
use crate::files::{Mapped, temporary, temporary_folder};
use crate::problem::Protocol;
use crate::process::{self, Outcome, Tripwire};
use anyhow::Result;
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const MESSAGE_BYTES: usize = 2048;

pub struct Referee {
    pub helper: Helper,
    pub role: &'static str,
    pub protocol: Protocol,
    pub full_score: Option<f64>,
}

/// The folder where a Kattis validator leaves its messages.
pub struct Feedback(Option<TempDir>);

impl Referee {
    /// An interactor writes `output`, and a checker reads it. Only testlib's do without `answer`.
    pub fn command(
        &self,
        input: &Path,
        output: &Path,
        answer: Option<&Path>,
    ) -> Result<(Command, Feedback)> {
        let mut command = self.helper.command();
        let Protocol::Kattis { flags } = &self.protocol else {
            command.args([input, output]).args(answer);
            return Ok((command, Feedback(None)));
        };
        let folder = temporary_folder()?;
        // The format promises a separator at the folder's end.
        command.arg(input).args(answer).arg(folder.path().join("")).args(flags);
        Ok((command, Feedback(Some(folder))))
    }

    pub fn check(&self, input: &Path, output: &Path, answer: &Path) -> Result<Option<Objection>> {
        let (command, feedback) = self.command(input, output, Some(answer))?;
        self.ruling(&self.run(command, output)?, &feedback)
    }

    /// `None` if the checker reads the answer, or if this system cannot tell whether it does.
    pub fn check_without_answer(
        &self,
        input: &Path,
        output: &Path,
    ) -> Result<Option<Option<Objection>>> {
        let Some(answer) = Tripwire::new()? else { return Ok(None) };
        let (mut command, feedback) = self.command(input, output, Some(&answer.path()))?;
        answer.offer_to(&mut command);
        let outcome = self.run(command, output)?;
        if answer.was_read()? { Ok(None) } else { self.ruling(&outcome, &feedback).map(Some) }
    }

    fn run(&self, command: Command, output: &Path) -> Result<Outcome> {
        let stdin = if self.protocol == Protocol::Testlib {
            Stdio::null()
        } else {
            std::fs::File::open(output)?.into()
        };
        let said = temporary(b"")?;
        let mut outcome = process::run(command, stdin, said.reopen()?, self.helper.limits)?;
        outcome.stderr += &beginning(said.path());
        Ok(outcome)
    }

    /// The verdict that its exit code means. Any other exit is the helper's own fault.
    pub fn ruling(&self, outcome: &Outcome, feedback: &Feedback) -> Result<Option<Objection>> {
        let code = outcome.status.code().filter(|_| !self.helper.crashed(outcome));
        let read = |name| {
            feedback.0.as_ref().map_or(String::new(), |folder| beginning(&folder.path().join(name)))
        };
        let (accepts, score) = match (&self.protocol, code) {
            (Protocol::Kattis { .. }, Some(42)) => (true, read("score.txt").trim().parse().ok()),
            (Protocol::Kattis { .. }, Some(43)) => (false, None),
            (Protocol::Testlib, Some(code)) => match (code, testlib_score(&outcome.stderr, code)) {
                (_, Some(score)) => (false, Some(score)),
                (0, _) => (true, None),
                (1 | 2 | 7 | 8, _) => (false, None),
                _ => return Err(refusal::recognised(self.helper.fault(outcome), outcome)),
            },
            _ => return Err(self.helper.fault(outcome)),
        };
        let is_full = score.map(|score| self.full_score.is_some_and(|full| score >= full));
        Ok((!is_full.unwrap_or(accepts)).then(|| Objection::Rejected {
            by: self.role,
            message: read("judgemessage.txt") + &read("teammessage.txt") + &outcome.stderr,
            score: score.map(|score| (score, self.full_score)),
        }))
    }
}

/// `_pc(n)` exits with n, whatever else that code means, so only its message tells.
fn testlib_score(message: &str, code: i32) -> Option<f64> {
    let number =
        |rest: &str| rest.split([' ', '(', ')']).find(|word| !word.is_empty())?.parse().ok();
    message.lines().find_map(|line| match line.strip_prefix("partially correct") {
        Some(rest) => number(rest).or(Some(code.into())),
        None => number(line.strip_prefix("points ").filter(|_| code == 7)?),
    })
}

fn beginning(file: &Path) -> String {
    let text =
        |bytes: Mapped| String::from_utf8_lossy(&bytes[..bytes.len().min(MESSAGE_BYTES)]).into();
    Mapped::open(file).map(text).unwrap_or_default()
}
