//! `bee test`: judge solutions on their cases and report.

mod jobs;
mod watching;

use super::checks::Checks;
use super::each_problem::for_each_problem;
use super::{choosing, submitted};
use crate::report::progress;
use crate::status::Status;
use anyhow::{Result, ensure};
use beeline_judge::cargo::{self, Package};
use beeline_judge::files::shown;
use beeline_judge::judge::{Judge, Judgement, Tally, Verdict};
use beeline_judge::problem::{Case, Problem, select_cases};
use beeline_judge::report::{build, verdict};
use beeline_judge::terminal::note;
use std::io::{Write, stdout};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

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
    for_each_problem(&problems, |name| {
        let share = shares.iter().find(|share| share.1 == name);
        let cases = share.map(|share| share.0.clone()).or(args.cases.clone());
        test_problem(package, name, cases.as_deref(), args)
    })
}

/// A judgement holds a file open, so one that waits for its turn is made text first.
struct Judged {
    verdict: Verdict,
    is_suspect: bool,
    text: String,
    /// For the first wrong answer only.
    hint: Option<String>,
}

impl Judged {
    fn of(
        name: &str,
        case: &Case,
        judge: &Judge,
        judgement: &Judgement,
        args: &Args,
    ) -> Result<Judged> {
        let text = match (args.json, args.show) {
            (true, _) => format!("{}\n", verdict::json(name, case, judgement)?),
            (_, true) => verdict::describe_in_full(name, case, judgement)?,
            _ => verdict::describe(name, case, judgement)?,
        };
        let is_wrong = judgement.verdict == Verdict::WrongAnswer;
        let hint = judge.several_answers_hint().filter(|_| is_wrong && !args.json);
        Ok(Judged { verdict: judgement.verdict, is_suspect: judgement.is_suspect(), text, hint })
    }
}

fn test_problem(
    package: &Package,
    name: &str,
    place: Option<&Path>,
    args: &Args,
) -> Result<Status> {
    let problem = choosing::open_with_exceptions(package, name, args.problem.is_some(), place)?;
    let cases = select_cases(problem.all_cases(), &args.names)?;
    let profile = args.checks.profile();
    let Some(binary) = build::announced(name, cargo::build(package, &problem, profile)?) else {
        return Ok(Status::SolutionAtFault);
    };
    let judge_of = |group: &Problem| -> Result<Judge> {
        let mut judge = Judge::new(package, group)?;
        judge.backtraces = args.checks.debug;
        judge.keep_all = args.show;
        Ok(judge)
    };
    let usual = judge_of(&problem)?;
    let others: Vec<Judge> = problem.exceptions.iter().map(judge_of).collect::<Result<_>>()?;
    if cases.is_empty() {
        note(match place {
            Some(file) if file.is_file() => format!("{name} has no case in {}", shown(file)),
            _ => verdict::no_case_advice(name, place.unwrap_or(&problem.folder)),
        });
        return Ok(Status::SolutionAtFault);
    }
    let judge_for = |case: &Case| {
        let has_case = |group: &Problem| group.cases.iter().any(|own| own.input == case.input);
        problem.exceptions.iter().position(has_case).map_or(&usual, |at| &others[at])
    };
    // A helper, too, may run out of time on a busy machine.
    let beside_others = |case: &Case| {
        let judge = judge_for(case);
        let judgement = judge.judge_case(binary.path(), case).ok()?;
        (!judgement.met_a_limit).then(|| Judged::of(name, case, judge, &judgement, args).ok())?
    };
    let (bar, built) = (progress::cases(cases.len())?, OnceLock::new());
    let alone = |case: &Case| {
        let judge = judge_for(case);
        let mut judgement = judge.judge_case(binary.path(), case)?;
        if judgement.met_a_limit {
            let submitted = match built.get() {
                Some(submitted) => submitted,
                None => {
                    let submitted = bar.suspend(|| submitted::build(package, &problem))?;
                    built.get_or_init(|| submitted)
                }
            };
            judgement = judge.confirm(binary.path(), submitted, case)?;
        }
        Judged::of(name, case, judge, &judgement, args)
    };
    let (mut tally, mut has_hinted, mut has_suspect) = (Tally::default(), false, false);
    jobs::in_order(&cases, args.jobs.get(), &beside_others, &alone, |mut judged| {
        has_suspect |= judged.is_suspect;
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
    if tally.accepted + tally.failed == 0 {
        note(format_args!("{name}: nothing was checked: no case was accepted, and none failed"));
    }
    let passes = tally.accepted > 0 && tally.failed == 0 && !has_suspect;
    Ok(if passes { Status::Success } else { Status::SolutionAtFault })
}
