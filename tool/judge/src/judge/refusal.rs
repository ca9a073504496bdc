//! Telling that a program refused its input, as `read!` does, and did not crash on it.

use crate::process::Outcome;

const EXIT_CODE: i32 = 2;
/// A checker's or an interactor's, since 2 is a wrong answer there.
const REFEREES_EXIT_CODE: i32 = 3;

/// The fault of a checker or an interactor that refused the case's input.
#[derive(Debug)]
pub(super) struct RefusedInput {
    pub reason: String,
    fault: anyhow::Error,
}

/// The reason, if the run ended with exit code 2 and the last words `error: line N: REASON`.
pub fn refusal(outcome: &Outcome) -> Option<&str> {
    reason(outcome, EXIT_CODE)
}

/// The same for a checker or an interactor.
pub fn referees_refusal(outcome: &Outcome) -> Option<&str> {
    reason(outcome, REFEREES_EXIT_CODE)
}

/// A referee's `fault`, as a [`RefusedInput`] if it is one.
pub(super) fn recognised(fault: anyhow::Error, outcome: &Outcome) -> anyhow::Error {
    match referees_refusal(outcome) {
        Some(reason) => RefusedInput { reason: reason.into(), fault }.into(),
        None => fault,
    }
}

fn reason(outcome: &Outcome, exit_code: i32) -> Option<&str> {
    if outcome.status.code() != Some(exit_code) || outcome.exceeded.is_some() {
        return None;
    }
    let last_words = outcome.stderr.lines().last()?;
    let (line, reason) = last_words.strip_prefix("error: line ")?.split_once(": ")?;
    line.parse::<u64>().is_ok().then_some(reason)
}

/// A program that wants more than the input has is misreading it: no rule was broken.
pub(super) fn is_for_a_rule(reason: &str) -> bool {
    !reason.contains("the end of the input")
}

impl std::fmt::Display for RefusedInput {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.fault.fmt(f)
    }
}

impl std::error::Error for RefusedInput {}
