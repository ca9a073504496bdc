//! Judging from `cargo test`.

use crate::cargo::{self, Binary, Package, Profile};
use crate::files::{is_left_by_a_tool, shown};
use crate::judge::{Judge, Submitted, Verdict};
use crate::problem::{Case, Problem, find_cases};
use crate::process::Limits;
use crate::report::build;
use crate::report::verdict::{describe, no_case_advice, problem_warnings, reason};
use crate::terminal::note;
use anyhow::{Result, anyhow, bail};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// Tests check answers, not speed. These limits only end a runaway.
const GENEROUS: Limits =
    Limits { cpu: Duration::from_secs(60), wall: Duration::from_secs(120), memory_mb: 4096 };

/// One test. Running it gives how it ended, or the report of its failure.
pub type IgnorableCheck = Box<dyn FnOnce() -> Result<Ending, String> + Send>;

/// How a test that did not fail ended.
#[derive(Debug, PartialEq)]
pub enum Ending {
    Passed,
    /// Neither a pass nor a failure, for this reason.
    Ignored(String),
}

/// A test named `problem::case` for each case of the package in `root`. The first test of a problem
/// builds its solution, with overflow checks.
///
/// A solution without a case, or cases without a solution, give a test that fails. Two kinds of
/// case are ignored: one whose output may be another right answer, where `several_answers` is set,
/// and a saved find that the solution's rules now refuse.
pub fn ignorable_cases(root: &Path) -> Result<Vec<(String, IgnorableCheck)>, String> {
    list(root).map_err(message)
}

fn message(error: anyhow::Error) -> String {
    format!("{error:#}")
}

fn list(root: &Path) -> Result<Vec<(String, IgnorableCheck)>> {
    let package = Arc::new(Package::around(root)?);
    let problems = package.problems();
    let mut checks: Vec<(String, IgnorableCheck)> = Vec::new();
    for name in &problems {
        let cases = find_cases(&package.inputs(name))?;
        if cases.is_empty() {
            let advice = no_case_advice(name, &package.inputs(name));
            checks.push((format!("{name}::has_no_case_yet"), Box::new(|| Err(advice))));
        }
        let subject = Arc::new(Subject {
            package: Arc::clone(&package),
            name: name.clone(),
            ready: OnceLock::new(),
            lean: OnceLock::new(),
            has_hinted: AtomicBool::new(false),
        });
        for case in cases {
            let (test, subject) = (format!("{name}::{}", case.name), Arc::clone(&subject));
            let run = move || subject.check(&case).map_err(message);
            checks.push((test, Box::new(run)));
        }
    }
    for entry in std::fs::read_dir(package.inputs("")).into_iter().flatten() {
        let (folder, name) =
            entry.map(|e| (e.path(), e.file_name().to_string_lossy().into_owned()))?;
        let is_orphan = folder.is_dir() && !is_left_by_a_tool(&folder) && !problems.contains(&name);
        if is_orphan && !find_cases(&folder)?.is_empty() {
            let advice = format!("{} has cases, but there is no src/bin/{name}.rs", shown(&folder));
            checks.push((format!("{name}::has_no_solution"), Box::new(|| Err(advice))));
        }
    }
    Ok(checks)
}

/// What the tests of one problem share. It is made ready only if one of them runs.
struct Subject {
    package: Arc<Package>,
    name: String,
    ready: OnceLock<Result<(Problem, Judge, Binary), String>>,
    lean: OnceLock<Result<Submitted, String>>,
    has_hinted: AtomicBool,
}

impl Subject {
    fn prepare(&self) -> Result<(Problem, Judge, Binary)> {
        let problem = Problem::in_folder(&self.name, &self.package.inputs(&self.name))?;
        problem_warnings(&self.package, &problem).iter().for_each(note);
        let built = cargo::build(&self.package, &problem, Profile::Checked)?;
        let binary =
            built.binary.ok_or_else(|| anyhow!(build::failure(&self.name, &built.messages)))?;
        let mut judge = Judge::new(&self.package, &problem)?;
        judge.limits = GENEROUS;
        Ok((problem, judge, binary))
    }

    fn check(&self, case: &Case) -> Result<Ending> {
        let ready = self.ready.get_or_init(|| self.prepare().map_err(message));
        let (problem, judge, binary) = ready.as_ref().map_err(|error| anyhow!("{error}"))?;
        let mut judgement = judge.judge_case(binary.path(), case)?;
        if judgement.met_a_limit {
            let lean =
                self.lean.get_or_init(|| Submitted::lean(&self.package, problem).map_err(message));
            let lean = lean.as_ref().map_err(|error| anyhow!("{error}"))?;
            judgement = judge.confirm(binary.path(), lean, case)?;
        }
        match judgement.verdict {
            _ if judgement.is_suspect() => bail!(describe(&self.name, case, &judgement)?),
            Verdict::Accepted => Ok(Ending::Passed),
            Verdict::Invalid => Ok(Ending::Ignored(reason(&judgement)?.trim_end().into())),
            Verdict::Unchecked if case.answer.is_some() => {
                Ok(Ending::Ignored("this is not the saved answer, but several are right".into()))
            }
            Verdict::Unchecked => bail!(
                "this case has no answer: save it as {}",
                shown(&case.input.with_extension("out"))
            ),
            verdict => {
                let hint = judge.several_answers_hint().filter(|_| verdict == Verdict::WrongAnswer);
                let hint = hint.filter(|_| !self.has_hinted.swap(true, Ordering::Relaxed));
                Err(anyhow!(describe(&self.name, case, &judgement)? + &hint.unwrap_or_default()))
            }
        }
    }
}
