//! `bee test`: judge solutions on their cases and report.

mod jobs;
mod watching;

use super::checks::Checks;
use super::choosing;
use super::each_problem::for_each_problem;
use crate::report::progress;
use crate::status::Status;
use anyhow::{Result, ensure};
use beeline_judge::cargo::{self, Package};
use beeline_judge::files::shown;
use beeline_judge::judge::{Judge, Tally, Verdict};
use beeline_judge::problem::{Case, Problem, select_cases};
use beeline_judge::report::{build, verdict};
use beeline_judge::terminal::note;
use std::io::{Write, stdout};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// The problem: its name, its last part or its file [default: all of them]
    problem: Option<String>,
    /// Run only these cases
    #[arg(value_name = "CASE")]
    names: Vec<String>,
    /// Take the cases from this folder, zip, .yml or .prob file, not from inputs/PROBLEM
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    checks: Checks,
    /// Show the whole input, output and stderr of every case
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Judge again on each save
    #[arg(long)]
    watch: bool,
    /// Run this many cases at a time; one that is too slow is run again alone
    #[arg(short, long, value_name = "N", default_value = "1")]
    jobs: NonZeroUsize,
    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    if let Some(path) = &args.cases {
        ensure!(path.exists(), "--cases {}: there is no such folder or file", path.display());
    }
    let test = |package: &Package, problems: &[String]| test_problems(package, problems, args);
    if args.watch {
        return watching::watch(args.problem.as_deref(), args.cases.as_deref(), &test);
    }
    let (package, problems) = choosing::problems(args.problem.as_deref())?;
    test(&package, &problems)
}

fn test_problems(package: &Package, problems: &[String], args: &Args) -> Result<Status> {
    let mut problems = problems.to_vec();
    let shared = args.cases.as_deref().filter(|_| args.problem.is_none());
    let share = |name: String| Some((choosing::share_of(shared?, package, &name)?, name));
    let shares: Vec<(PathBuf, String)> = package.problems().into_iter().filter_map(share).collect();
    if shared.is_some() && package.problems().len() > 1 {
        ensure!(
            !shares.is_empty(),
            "name the problem that --cases is for, or give it a subfolder for each problem"
        );
        problems.retain(|name| shares.iter().any(|share| share.1 == *name));
    }
    let mut checked = 0;
    let status = for_each_problem(&problems, |name| {
        let share = shares.iter().find(|share| share.1 == name);
        let cases = share.map(|share| share.0.clone()).or(args.cases.clone());
        let Some(tally) = test_problem(package, name, cases.as_deref(), args)? else {
            return Ok(Status::SolutionAtFault);
        };
        checked += tally.accepted + tally.failed;
        Ok(if tally.failed > 0 { Status::SolutionAtFault } else { Status::Success })
    })?;
    if checked == 0 && status == Status::Success {
        note("nothing was checked: no case was accepted, and none failed");
        return Ok(Status::SolutionAtFault);
    }
    Ok(status)
}

struct Judged {
    verdict: Verdict,
    text: String,
    /// For the first wrong answer only.
    hint: Option<String>,
}

/// `None` if the solution does not compile.
fn test_problem(
    package: &Package,
    name: &str,
    place: Option<&Path>,
    args: &Args,
) -> Result<Option<Tally>> {
    let problem = choosing::open_with_exceptions(package, name, args.problem.is_some(), place)?;
    let cases = select_cases(problem.all_cases(), &args.names)?;
    let profile = args.checks.profile();
    let Some(binary) = build::announced(name, cargo::build(package, &problem, profile)?) else {
        return Ok(None);
    };
    let judge_of = |group: &Problem| -> Result<Judge> {
        let mut judge = Judge::new(package, group)?;
        judge.backtraces = args.checks.debug;
        judge.keep_all = args.show;
        Ok(judge)
    };
    let usual = judge_of(&problem)?;
    let others: Vec<Judge> = problem.exceptions.iter().map(judge_of).collect::<Result<_>>()?;
    let mut tally = Tally::default();
    if cases.is_empty() {
        note(match place {
            Some(file) if file.is_file() => format!("{name} has no case in {}", shown(file)),
            _ => verdict::no_case_advice(name, place.unwrap_or(&problem.folder)),
        });
        return Ok(Some(tally));
    }
    // A judgement holds a file open, so one that waits for its turn is made text first.
    let judge_case = |case: &Case| -> Result<Judged> {
        let has_case = |group: &Problem| group.cases.iter().any(|it| it.input == case.input);
        let judge = problem.exceptions.iter().position(has_case).map_or(&usual, |at| &others[at]);
        let judgement = judge.judge_case(binary.path(), case)?;
        let text = match (args.json, args.show) {
            (true, _) => format!("{}\n", verdict::json(name, case, &judgement)?),
            (_, true) => verdict::describe_in_full(name, case, &judgement)?,
            _ => verdict::describe(name, case, &judgement)?,
        };
        let is_wrong = judgement.verdict == Verdict::WrongAnswer;
        let hint = judge.several_answers_hint().filter(|_| is_wrong && !args.json);
        Ok(Judged { verdict: judgement.verdict, text, hint })
    };
    // A helper, too, may run out of time on a busy machine.
    let may_be_disturbed =
        |judged: &Result<Judged>| !judged.as_ref().is_ok_and(|it| it.verdict != Verdict::TimeLimit);
    let (bar, mut has_hinted) = (progress::cases(cases.len())?, false);
    jobs::in_order(&cases, args.jobs.get(), &judge_case, may_be_disturbed, |mut judged| {
        tally.count(judged.verdict);
        if let Some(hint) = judged.hint.filter(|_| !has_hinted) {
            judged.text += &format!("    {hint}\n");
            has_hinted = true;
        }
        bar.suspend(|| write!(stdout(), "{}", judged.text))?;
        bar.inc(1);
        Ok(())
    })?;
    drop(bar);
    if !args.json {
        writeln!(stdout(), "{}", verdict::summary(name, &tally))?;
    }
    Ok(Some(tally))
}
