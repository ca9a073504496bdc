//! `bee test`: judge solutions on their cases and report.

use super::each_problem::for_each_problem;
use super::{choosing, watching};
use crate::report::progress;
use crate::status::Status;
use anyhow::{Result, ensure};
use beeline_judge::cargo::{self, Package, Profile};
use beeline_judge::files::shown;
use beeline_judge::judge::{Judge, Tally};
use beeline_judge::problem::{Problem, select_cases};
use beeline_judge::report::{build, verdict};
use beeline_judge::terminal::note;
use std::io::{Write, stdout};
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
    /// Build with overflow checks, and show backtraces
    #[arg(long)]
    debug: bool,
    /// Show the whole input, output and stderr of every case
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Judge again on each save
    #[arg(long)]
    watch: bool,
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
    let share = |name: &str| {
        choosing::share_of(args.cases.as_deref()?, package, name).filter(|_| args.problem.is_none())
    };
    if args.cases.is_some() && args.problem.is_none() && package.problems().len() > 1 {
        ensure!(
            package.problems().iter().any(|name| share(name).is_some()),
            "name the problem that --cases is for, or give it a subfolder for each problem"
        );
        problems.retain(|name| share(name).is_some());
    }
    let mut checked = 0;
    let status = for_each_problem(&problems, |name| {
        let cases = share(name).or(args.cases.clone());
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

/// `None` if the solution does not compile.
fn test_problem(
    package: &Package,
    name: &str,
    place: Option<&Path>,
    args: &Args,
) -> Result<Option<Tally>> {
    let problem = choosing::open_with_exceptions(package, name, args.problem.is_some(), place)?;
    let cases = select_cases(problem.all_cases(), &args.names)?;
    let profile = if args.debug { Profile::Checked } else { Profile::Release };
    let Some(binary) = build::announced(name, cargo::build(package, &problem, profile)?) else {
        return Ok(None);
    };
    let judge_of = |group: &Problem| -> Result<Judge> {
        let mut judge = Judge::new(package, group)?;
        judge.backtraces = args.debug;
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
    // One at a time, so that they do not disturb each other's times.
    let bar = progress::cases(cases.len())?;
    for case in &cases {
        let has_case = |group: &Problem| group.cases.iter().any(|it| it.input == case.input);
        let judge = problem.exceptions.iter().position(has_case).map_or(&usual, |at| &others[at]);
        let judgement = judge.judge_case(binary.path(), case)?;
        tally.count(judgement.verdict);
        let text = match (args.json, args.show) {
            (true, _) => format!("{}\n", verdict::json(name, case, &judgement)?),
            (_, true) => verdict::describe_in_full(name, case, &judgement)?,
            _ => verdict::describe(name, case, &judgement)?,
        };
        bar.suspend(|| write!(stdout(), "{text}"))?;
        bar.inc(1);
    }
    drop(bar);
    if !args.json {
        writeln!(stdout(), "{}", verdict::summary(name, &tally))?;
    }
    Ok(Some(tally))
}
