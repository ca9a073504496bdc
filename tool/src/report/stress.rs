//! What a stress search found, and what it could not try.

use anyhow::Result;
use beeline_judge::files::Mapped;
use beeline_judge::judge::Judgement;
use beeline_judge::problem::Case;
use beeline_judge::report::verdict::{reason, warning};
use beeline_judge::terminal::block;
use beeline_stress::{Find, Origin, Searched, Watcher};
use indicatif::ProgressBar;

const SHOWN_LINES: usize = 60;

pub struct Progress<'a>(pub &'a ProgressBar);

impl Watcher for Progress<'_> {
    fn ran(&self) {
        self.0.inc(1);
    }

    fn shrank_to(&self, values: usize) {
        self.0.set_message(format!("shortest failing input so far: {values} values"));
    }
}

pub fn describe(problem: &str, find: &Find) -> Result<String> {
    let from = if find.edited { "shrunk from" } else { "from" };
    let origin = match &find.input.origin {
        Origin::Generated { seed, size } => format!("{from} `generator {seed} {size}`"),
        Origin::Drawn => "drawn from the ranges in read!".into(),
        Origin::Case(name) => format!("{from} {name}"),
    };
    Ok(format!("{} on {problem}, {origin}\n{}", find.judgement.verdict.code(), details(find)?))
}

pub fn in_doubt(run: &Find) -> Result<String> {
    Ok(format!("but this input is in doubt, so that is no pass\n{}", details(run)?))
}

/// A smaller input than the generator's own, which only the code's rules hold to be valid.
pub fn hint(find: &Find) -> Result<String> {
    let indented = details(find)?.lines().map(|line| format!("  {line}\n")).collect::<String>();
    Ok(format!(
        "hint: it fails on this too, which is not saved, as it may break a rule that only the generator knows\n{indented}"
    ))
}

fn details(find: &Find) -> Result<String> {
    let mut text = block("input", &Mapped::open(find.input.file.path())?, SHOWN_LINES);
    if let Some(answer) = &find.answer {
        let is_saved = !find.edited && matches!(find.input.origin, Origin::Case(_));
        let title = if is_saved { "answer" } else { "reference's output" };
        text += &block(title, &Mapped::open(answer.path())?, SHOWN_LINES);
        let output = Mapped::open(find.judgement.output.path())?;
        text += &block("solution's output", &output, SHOWN_LINES);
    }
    Ok(text + &reason(&find.judgement)?)
}

/// What to know before trusting a find.
pub fn caveats(find: &Find) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(trouble) = &find.trouble {
        notes.push(format!(
            "note: a smaller input may exist, as shrinking was hindered: {trouble:#}"
        ));
    }
    if find.is_cut_short {
        let remedy = match find.judgement.dialogue {
            Some(_) => "Have the interactor read all of it before it speaks",
            None => "A reference.rs with read! would draw all of it",
        };
        notes.push(format!("note: nothing is saved, as the solution failed before the whole input was drawn. {remedy}"));
    } else if find.may_be_cut_short {
        notes.push("note: the solution failed while the input was being drawn, so that lacks whatever had not been read yet".into());
    }
    if find.edited && !matches!(find.input.origin, Origin::Drawn) {
        notes.push("note: shrinking keeps to the ranges and rules in the code. If this input breaks another rule of the statement, add that rule".into());
    }
    notes
}

pub fn no_failure(problem: &str, searched: &Searched, runs: u64, seed: u64) -> String {
    let distinct = searched.distinct;
    let inputs = if distinct == 1 { "input" } else { "inputs" };
    let mut text = format!(
        "{problem}: no failure in {runs} runs from seed {seed}, on {distinct} distinct {inputs}"
    );
    if searched.refusals.count > 0 {
        text += &format!("\nread! refused {} more, which were not judged", searched.refusals.count);
    }
    if searched.unchecked {
        text += "\nanswers were not compared: only crashes, overflows and limits were looked for";
    }
    text
}

/// Why a search without a find may have missed one.
pub fn weaknesses(searched: &Searched, runs: u64) -> Vec<String> {
    let mut notes = Vec::new();
    let distinct = searched.distinct as u64;
    if distinct < runs && (distinct == 1 || 4 * distinct <= runs) {
        notes.push(format!("warning: {} of the {runs} inputs were repeats", runs - distinct));
    }
    if let Some(rule) = searched.strictest_rule.as_ref().filter(|_| searched.dropped >= 2 * runs) {
        notes.push(format!(
            "warning: {} of {} draws were dropped, so few large inputs were tried. Most fell to this: {rule}",
            searched.dropped,
            searched.dropped + runs
        ));
    }
    for (variable, reach) in &searched.held_back {
        let what = variable.as_ref().map_or("sizes".into(), |name| format!("`{name}`"));
        notes.push(format!(
            "note: the reference got slow, so {what} then stayed within about {reach}"
        ));
    }
    let passed = searched.doubted.iter().filter(|run| !run.judgement.is_suspect());
    notes.extend(passed.flat_map(|run| &run.judgement.doubt).map(warning));
    notes
}

pub fn reference_fails(case: &Case, judgement: &Judgement) -> Result<String> {
    let reason = reason(judgement)?.replacen("the solution ", "the reference ", 1);
    let input = block("its input", &Mapped::open(&case.input)?, SHOWN_LINES);
    let (name, code) = (&case.name, judgement.verdict.code());
    Ok(format!(
        "the reference gets {code} on {name}, so fix it first\n{reason}{}",
        input.trim_end()
    ))
}
