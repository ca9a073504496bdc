//! Telling that a program refused its input, as `read!` does, and did not crash on it.

use crate::process::Outcome;

const EXIT_CODE: i32 = 2;

/// The reason, if the run ended with exit code 2 and the last words `error: line N: REASON`.
pub fn refusal(outcome: &Outcome) -> Option<&str> {
    if outcome.status.code() != Some(EXIT_CODE) || outcome.exceeded.is_some() {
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
