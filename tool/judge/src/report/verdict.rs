//! Verdicts, for people and as JSON.

use super::difference::difference;
use super::transcript;
use crate::cargo::Package;
use crate::files::{Mapped, decode, shown};
use crate::judge::{Doubt, Form, Judgement, Objection, Tally, Verdict};
use crate::problem::{Case, Problem};
use crate::process::Usage;
use crate::terminal::{block, printable, window};
use anyhow::Result;
use console::style;
use std::path::Path;

const SHORT_INPUT_BYTES: usize = 1000;
const SHORT_INPUT_LINES: usize = 30;
const DIALOGUE_LINES: usize = 12;

/// The verdict's line, and below it what a person needs to see the fault.
pub fn describe(problem: &str, case: &Case, judgement: &Judgement) -> Result<String> {
    let mut details = reason(judgement)?;
    if judgement.verdict == Verdict::Invalid {
        details += &format!("if the statement has that rule, delete {}\n", files_of(case));
    } else if judgement.objection.is_some() {
        let input = Mapped::open(&case.input)?;
        details += &match input.len() {
            ..=SHORT_INPUT_BYTES => block("input", &decode(&input), SHORT_INPUT_LINES),
            bytes => format!("input: {} ({bytes} bytes)\n", shown(&case.input)),
        };
    }
    Ok(under_the_verdict(problem, case, judgement, &details))
}

/// The same with all that went in and came out, for a run that was judged with `keep_all`.
pub fn describe_in_full(problem: &str, case: &Case, judgement: &Judgement) -> Result<String> {
    let details = finding(judgement)? + &transcript::whole(case, judgement)?;
    Ok(under_the_verdict(problem, case, judgement, &details))
}

fn files_of(case: &Case) -> String {
    let files = [Some(&case.input), case.answer.as_ref()].into_iter().flatten();
    files.map(|file| shown(file)).collect::<Vec<_>>().join(" and ")
}

fn under_the_verdict(problem: &str, case: &Case, judgement: &Judgement, details: &str) -> String {
    let code = style(format!("{:3}", judgement.verdict.code())).bold();
    let code = match judgement.verdict {
        Verdict::Accepted => code.green(),
        Verdict::Unchecked | Verdict::Invalid => code.yellow(),
        _ => code.red(),
    };
    let figures = usage(judgement).map_or(String::new(), |used| {
        format!(" {:5} ms {:7.1} MB ", used.cpu.as_millis(), used.memory_kb as f64 / 1024.0)
    });
    let form = match judgement.form {
        Form::Tested => "",
        Form::Bundle => " (timed on the bundle)",
        Form::Lean => " (timed on a lean release build)",
    };
    let mut text = format!("{code}{figures} {problem}/{}{form}\n", case.name);
    text.extend(details.lines().map(|line| format!("    {line}\n")));
    text
}

/// An invalid case has no run that counts.
fn usage(judgement: &Judgement) -> Option<Usage> {
    (judgement.verdict != Verdict::Invalid).then_some(judgement.usage)
}

/// Why a run is not accepted, or what is doubtful about it, in whole lines.
pub fn reason(judgement: &Judgement) -> Result<String> {
    let mut text = finding(judgement)?;
    match judgement.verdict {
        Verdict::Accepted | Verdict::Invalid => return Ok(text),
        Verdict::Unchecked if judgement.objection.is_none() && judgement.doubt.is_none() => {
            let title = "there is no answer to compare with; the output";
            text += &block(title, &Mapped::open(judgement.output.path())?, 40)
        }
        _ => {}
    }
    if let Some(dialogue) = &judgement.dialogue {
        text += &transcript::dialogue(dialogue, DIALOGUE_LINES);
    }
    if !judgement.stderr.trim().is_empty() {
        let has_backtrace = judgement.stderr.contains("stack backtrace:");
        text += &stderr_block(&judgement.stderr, if has_backtrace { 100 } else { 20 });
    }
    Ok(text)
}

fn finding(judgement: &Judgement) -> Result<String> {
    let text = match &judgement.objection {
        _ if judgement.verdict == Verdict::Invalid => {
            let rule = printable(judgement.refusal.as_deref().unwrap_or_default().as_bytes());
            format!("this find is no longer valid, as read! now refuses it: {rule}\n")
        }
        Some(Objection::Ended(how)) => format!("the solution {how}\n"),
        Some(Objection::Differs(mismatch)) => {
            let lead = match judgement.verdict {
                Verdict::Unchecked => "this is not the saved answer, but several are right\n",
                _ => "",
            };
            lead.to_owned() + &difference(&Mapped::open(judgement.output.path())?, mismatch)
        }
        Some(Objection::Rejected { by, message, score }) => {
            block(&format!("the {by} says"), message.as_bytes(), 10)
                + &score.map(marks).unwrap_or_default()
        }
        None => String::new(),
    };
    let doubt = judgement.doubt.as_ref().map(warning).unwrap_or_default();
    Ok(judgement.advice.iter().fold(text + &doubt, |text, advice| text + advice + "\n"))
}

fn marks((score, full): (f64, Option<f64>)) -> String {
    match full {
        Some(full) => format!("score: {score} of {full}\n"),
        None => format!("score: {score}\n"),
    }
}

/// What is not used or honoured, of the problem's files and settings. Each is said once.
pub fn problem_warnings(package: &Package, problem: &Problem) -> Vec<String> {
    let mut lines = Vec::new();
    for group in std::iter::once(problem).chain(&problem.exceptions) {
        let of_settings = group.setting_warnings().into_iter().map(|warning| match warning.fix {
            Some((key, value)) => {
                format!("{}: {}", warning.text, package.set_command(&problem.name, key, value))
            }
            None => warning.text,
        });
        for warning in group.warnings.iter().cloned().chain(of_settings) {
            let line = format!("warning: {}: {}", problem.name, printable(warning.as_bytes()));
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
    }
    lines
}

pub fn warning(doubt: &Doubt) -> String {
    match doubt {
        Doubt::LooseInteger(integer) => {
            let [found, expected] =
                [&integer.found, &integer.expected].map(|digits| window(digits.as_bytes(), 0, 40));
            format!("warning: the integer {found} passed for {expected} only by the tolerance\n")
        }
        Doubt::MayContradict => {
            "warning: it seems to decide otherwise than the answer; only a checker can tell\n".into()
        }
        Doubt::ChecksUnfinished => {
            "the output may be right, but the build that checks it did not end even with far higher limits; `--release` leaves out the overflow checks\n".into()
        }
        Doubt::NotesUnread => {
            "warning: nothing judged what the interactor wrote: that takes an answer or a checker\n"
                .into()
        }
    }
}

/// The last lines, where a panic is.
fn stderr_block(stderr: &str, most: usize) -> String {
    let lines: Vec<&str> =
        stderr.trim().lines().filter(|line| !line.contains("RUST_BACKTRACE")).collect();
    let title = if lines.len() > most { "the end of stderr" } else { "stderr" };
    block(title, lines[lines.len().saturating_sub(most)..].join("\n").as_bytes(), most)
}

pub fn json(problem: &str, case: &Case, judgement: &Judgement) -> Result<serde_json::Value> {
    Ok(serde_json::json!({
        "problem": problem,
        "case": case.name,
        "verdict": judgement.verdict.code(),
        "form": match judgement.form {
            Form::Tested => "tested",
            Form::Bundle => "bundle",
            Form::Lean => "lean",
        },
        "cpu_ms": usage(judgement).map(|used| used.cpu.as_millis() as u64),
        "memory_kb": usage(judgement).map(|used| used.memory_kb),
        "reason": console::strip_ansi_codes(reason(judgement)?.trim_end()),
    }))
}

pub fn summary(problem: &str, tally: &Tally) -> String {
    let mut text = format!("{problem}: {} accepted, {} failed", tally.accepted, tally.failed);
    for (count, kind) in [(tally.unchecked, "unchecked"), (tally.invalid, "no longer valid")] {
        text.extend((count > 0).then(|| format!(", {count} {kind}")));
    }
    text
}

pub fn no_case_advice(problem: &str, folder: &Path) -> String {
    let file = shown(&folder.join("sample-1"));
    format!(
        "{problem} has no case yet: save a sample's input as {file}.in and its answer as {file}.out"
    )
}
