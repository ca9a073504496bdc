//! `bee test`: judge solutions on their cases and report.

use crate::cli::{Status, for_each_problem, note, suggestion};
use crate::judge::{Case, Judge, Judgement, Verdict, excerpt, find_cases};
use crate::package::{Package, Profile, shown};
use crate::user_files::{Mapped, decode};
use anyhow::{Context, Result, ensure};
use console::style;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::Write;
use std::path::{Path, PathBuf};

/// With this many cases a progress bar appears.
const LONG_SET: usize = 20;
const SHORT_INPUT_BYTES: usize = 1000;
const SHORT_INPUT_LINES: usize = 30;

#[derive(clap::Args)]
pub struct Args {
    /// The problem [default: all of them]
    problem: Option<String>,
    /// Run only these cases
    #[arg(value_name = "CASE")]
    names: Vec<String>,
    /// Take the cases from this folder and its subfolders, not from inputs/PROBLEM
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Build with overflow checks, and show backtraces
    #[arg(long)]
    debug: bool,
    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Report {
    EveryCase,
    Json,
    /// Only what went wrong, on stderr.
    Failures,
}

#[derive(Default)]
pub struct Tally {
    pub accepted: usize,
    pub failed: usize,
    pub unchecked: usize,
}

pub fn run(package: &Package, args: &Args) -> Result<Status> {
    let mut problems = package.select(args.problem.as_deref())?;
    if let Some(folder) = &args.cases {
        ensure!(folder.is_dir(), "--cases {}: there is no such folder", folder.display());
        if args.problem.is_none() && problems.len() > 1 {
            problems.retain(|problem| folder.join(problem).is_dir());
            ensure!(
                !problems.is_empty(),
                "name the problem that --cases is for, or give it a subfolder for each problem"
            );
        }
    }
    if cfg!(windows) {
        note("note: CPU time and peak memory are not measured on Windows; limits are sampled");
    }
    let mut checked = 0;
    let status = for_each_problem(&problems, |problem| {
        let folder = match &args.cases {
            Some(all) if args.problem.is_none() && all.join(problem).is_dir() => all.join(problem),
            Some(folder) => folder.clone(),
            None => package.inputs(problem),
        };
        let Some(tally) = test_problem(package, problem, &folder, args)? else {
            note(format_args!("{problem} does not compile"));
            return Ok(Status::SolutionAtFault);
        };
        checked += tally.accepted + tally.failed;
        Ok(if tally.failed > 0 { Status::SolutionAtFault } else { Status::Success })
    })?;
    if checked == 0 && status == Status::Success {
        note("nothing was checked: a case needs NAME.in and its answer, NAME.out");
        return Ok(Status::SolutionAtFault);
    }
    Ok(status)
}

/// `None` if the solution does not compile.
fn test_problem(
    package: &Package,
    problem: &str,
    folder: &Path,
    args: &Args,
) -> Result<Option<Tally>> {
    let cases = select(find_cases(folder)?, &args.names)?;
    let profile = if args.debug { Profile::Checked } else { Profile::Release };
    let Some(build) = package.build(problem, profile)? else {
        return Ok(None);
    };
    let mut judge = Judge::for_problem(package, problem)?;
    judge.backtraces = args.debug;
    if cases.is_empty() {
        note(no_case_advice(problem, folder));
        return Ok(Some(Tally::default()));
    }
    let report = if args.json { Report::Json } else { Report::EveryCase };
    let tally = run_cases(&judge, &build.binary, problem, &cases, report)?;
    if !args.json {
        let unchecked = if tally.unchecked > 0 {
            format!(", {} unchecked", tally.unchecked)
        } else {
            String::new()
        };
        writeln!(
            std::io::stdout(),
            "{problem}: {} accepted, {} failed{unchecked}",
            tally.accepted,
            tally.failed
        )?;
    }
    Ok(Some(tally))
}

pub fn no_case_advice(problem: &str, folder: &Path) -> String {
    let file = shown(&folder.join("sample-1"));
    format!(
        "{problem} has no case yet: save a sample's input as {file}.in and its answer as {file}.out"
    )
}

fn select(cases: Vec<Case>, names: &[String]) -> Result<Vec<Case>> {
    if names.is_empty() {
        return Ok(cases);
    }
    let find = |name: &String| {
        let file = Path::new(name).canonicalize().ok();
        let is_named = |case: &&Case| {
            [name.as_str(), name.trim_end_matches(".in")].contains(&case.name.as_str())
                || file.is_some() && file == case.input.canonicalize().ok()
        };
        cases.iter().find(is_named).cloned().with_context(|| {
            let hint = suggestion(name, cases.iter().map(|case| case.name.as_str()));
            format!("there is no case `{name}`.{hint}")
        })
    };
    names.iter().map(find).collect()
}

/// Runs the cases one at a time, so that they do not disturb each other's times.
pub fn run_cases(
    judge: &Judge,
    binary: &Path,
    problem: &str,
    cases: &[Case],
    report: Report,
) -> Result<Tally> {
    let bar = if cases.len() < LONG_SET {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(cases.len() as u64)
    };
    let bar = bar.with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len}")?);
    let bar = bar.with_finish(indicatif::ProgressFinish::AndClear);
    let mut tally = Tally::default();
    for case in cases {
        let judgement = judge.judge(binary, &case.input, case.answer.as_deref());
        let judgement = judgement.with_context(|| format!("on case {}", case.name))?;
        match judgement.verdict {
            Verdict::Accepted => tally.accepted += 1,
            Verdict::Unchecked => tally.unchecked += 1,
            _ => tally.failed += 1,
        }
        let text = || describe(problem, case, &judgement);
        bar.suspend(|| -> Result<()> {
            match report {
                Report::EveryCase => write!(std::io::stdout(), "{}", text()?)?,
                Report::Json => writeln!(std::io::stdout(), "{}", json(problem, case, &judgement))?,
                Report::Failures if judgement.verdict != Verdict::Accepted => {
                    note(text()?.trim_end())
                }
                Report::Failures => {}
            }
            Ok(())
        })?;
        bar.inc(1);
    }
    Ok(tally)
}

fn json(problem: &str, case: &Case, judgement: &Judgement) -> serde_json::Value {
    serde_json::json!({
        "problem": problem,
        "case": case.name,
        "verdict": judgement.verdict.code(),
        "cpu_ms": judgement.usage.map(|usage| usage.cpu.as_millis() as u64),
        "memory_kb": judgement.usage.map(|usage| usage.memory_kb),
        "reason": console::strip_ansi_codes(judgement.reason.trim_end()),
    })
}

/// The verdict's line, and below it what a person needs to see the fault.
pub fn describe(problem: &str, case: &Case, judgement: &Judgement) -> Result<String> {
    let code = style(format!("{:3}", judgement.verdict.code())).bold();
    let code = match judgement.verdict {
        Verdict::Accepted => code.green(),
        Verdict::Unchecked => code.yellow(),
        _ => code.red(),
    };
    let usage = judgement.usage.map_or(String::new(), |usage| {
        format!(" {:5} ms {:7.1} MB ", usage.cpu.as_millis(), usage.memory_kb as f64 / 1024.0)
    });
    let mut text = format!("{code}{usage} {problem}/{}\n", case.name);
    let mut details = judgement.reason.clone();
    if !matches!(judgement.verdict, Verdict::Accepted | Verdict::Unchecked) {
        let input = Mapped::open(&case.input)?;
        details += &match input.len() {
            ..=SHORT_INPUT_BYTES => excerpt::block("input", &decode(&input), SHORT_INPUT_LINES),
            bytes => format!("input: {} ({bytes} bytes)\n", shown(&case.input)),
        };
    }
    text.extend(details.lines().map(|line| format!("    {line}\n")));
    Ok(text)
}
