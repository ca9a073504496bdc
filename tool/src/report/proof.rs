//! What the proof of a bundle showed.

use anyhow::Result;
use beeline_bundle::proof::{Proof, Unmatched};
use beeline_judge::cargo::Package;
use beeline_judge::files::{read_text, replace};
use beeline_judge::judge::Verdict;
use beeline_judge::problem::Problem;
use beeline_judge::problem::judges::Site;
use beeline_judge::report::verdict;
use beeline_judge::terminal::note;

/// Shows on stderr the compiler's messages, and each case that went wrong.
pub fn show_faults(problem: &Problem, proof: &Proof) -> Result<()> {
    let messages = proof.compilation.rendered();
    if !messages.trim().is_empty() {
        note(messages.trim_end());
    }
    for (case, judgement) in proof.cases.to_show.iter().chain(&proof.cases.differs_from_cargo) {
        note(verdict::describe(&problem.name, case, judgement)?.trim_end());
    }
    if proof.cases.to_show.iter().any(|(_, judgement)| judgement.verdict == Verdict::WrongAnswer) {
        proof.cases.hint.iter().for_each(note);
    }
    Ok(())
}

/// Of a bundle that compiles.
pub fn failure(problem: &Problem, proof: &Proof) -> String {
    let (name, cases) = (&problem.name, problem.cases.len());
    match (proof.cases.tally.failed, proof.cases.differs_from_cargo.len()) {
        (failed, 0) => format!("the bundle of {name} fails {failed} of its {cases} cases"),
        (_, differing) => format!(
            "the bundle of {name} does not print what Cargo's build does (shown above as the answer) on {differing} of the cases with no answer"
        ),
    }
}

/// Notes each way in which the proof is not the judge's build. What holds for every bundle for
/// this judge is said once, and again when it changes.
pub fn note_unmatched(package: &Package, site: Site, proof: &Proof) -> Result<()> {
    let (mut lasting, mut others) = (String::new(), String::new());
    for difference in &proof.unmatched {
        let is_lasting = matches!(difference, Unmatched::Compiler { .. } | Unmatched::Windows);
        let notes = if is_lasting { &mut lasting } else { &mut others };
        *notes += &format!("note: {}\n", unmatched(difference));
    }
    let record = package.target.join("bee/noted").join(site.name);
    if !site.name.is_empty() && read_text(&record).unwrap_or_default() != lasting {
        lasting.lines().for_each(note);
        replace(&record, lasting.as_bytes())?;
    }
    others.lines().for_each(note);
    Ok(())
}

/// Warns of the cases that a proof which has passed did not check, and returns what it shows.
pub fn announced(problem: &Problem, proof: &Proof, edition: &str) -> String {
    let cases = problem.cases.len();
    let (others, invalid) = (proof.cases.other_answers, proof.cases.tally.invalid);
    if others > 0 {
        note(format_args!(
            "warning: nothing has checked the output on {others} of the {cases} cases, as several answers are right"
        ));
    }
    if invalid > 0 {
        note(format_args!(
            "warning: {invalid} of the {cases} cases were left out, as they are no longer valid"
        ));
    }
    let compared = match (proof.cases.like_cargo, proof.cases.tally.unchecked - others) {
        (_, 0) => String::new(),
        (like, all) => format!("; agrees with Cargo's build on {like} of the {all} with no answer"),
    };
    match (proof.cases.tally.accepted, proof.cases.tally.unchecked) {
        _ if cases == 0 => format!("only compiled (edition {edition}): there are no cases"),
        (0, 0) => format!("only compiled (edition {edition}): no case was run"),
        (0, _) if others > 0 => format!("only ran (edition {edition}): no output was checked"),
        (0, _) => format!("only compiled (edition {edition}): no case has an answer{compared}"),
        (passed, _) => format!("passed {passed} of {cases} cases (edition {edition}){compared}"),
    }
}

fn unmatched(difference: &Unmatched) -> String {
    match difference {
        Unmatched::Compiler { used, theirs: None } => {
            format!(
                "the judge's compiler is unknown, and may be older than Rust {used}, which checked this"
            )
        }
        Unmatched::Compiler { used, theirs: Some((major, minor)) } => {
            let age =
                if (used.major, used.minor) > (*major, *minor) { "a newer" } else { "an older" };
            format!(
                "checked with {age} compiler, Rust {used}, than the judge's {major}.{minor}; `rustup toolchain install {major}.{minor}` lets bee use that"
            )
        }
        Unmatched::Windows => "the judge runs Windows, and this check did not".into(),
        Unmatched::Crate(name) => {
            format!("checked with {name}, but the judge is not known to have that version")
        }
        Unmatched::Features { of, features } => {
            format!("checked with features of {of} that the judge is not known to have: {features}")
        }
        Unmatched::NoInteractor => {
            "the problem is interactive and has no interactor, so no case was run".into()
        }
    }
}
