//! `bee stress`: find a small input on which a solution fails, show it and keep it.

mod search;
mod trial;

use crate::cli::{Status, note};
use crate::judge::{Helper, Judge, Workshop, excerpt};
use crate::package::{Package, Profile, shown};
use crate::user_files::{Mapped, Saved, save_case};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use trial::{Find, Programs};

const SHOWN_LINES: usize = 60;

#[derive(clap::Args)]
pub struct Args {
    problem: String,
    /// Stop after this many inputs
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// The first seed, to repeat a run [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A command, program or source file that prints the right answer
    #[arg(long, value_name = "CMD")]
    reference: Option<String>,
    /// A command, program or source file that is given SEED and SIZE, and prints an input
    #[arg(long, value_name = "CMD")]
    generator: Option<String>,
}

pub fn run(package: &Package, args: &Args) -> Result<Status> {
    let problem = &package.solution(&args.problem)?.name;
    let Some(build) = package.build(problem, Profile::Checked)? else {
        note(format_args!("{problem} does not compile"));
        return Ok(Status::SolutionAtFault);
    };
    let judge = Judge::for_problem(package, problem)?;
    let workshop = Workshop { package, problem, solution_limits: judge.limits };
    let generator = required(&workshop, "generator", args.generator.as_deref())?;
    let reference = match &args.reference {
        None if judge.is_interactive() => None,
        command => Some(required(&workshop, "reference", command.as_deref())?),
    };
    let programs = Programs { generator, reference, solution: build.binary, judge };

    // Small enough for a generator that reads it into a 32-bit integer.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let bar = ProgressBar::new(args.runs).with_finish(ProgressFinish::AndClear);
    bar.set_style(ProgressStyle::with_template("{pos}/{len} runs, {per_sec:1}  {msg}")?);
    let find = search::hunt(&programs, seed, args.runs, &bar);
    let find =
        find.and_then(|find| find.map(|find| search::shrink(&programs, find, &bar)).transpose());
    let runs = bar.position();
    drop(bar);
    if find.is_err() && crate::process::interrupted() {
        note(format_args!("stopped: no failure in {runs} runs from seed {seed}"));
    }
    let Some(find) = find? else {
        writeln!(std::io::stdout(), "{problem}: no failure in {runs} runs from seed {seed}")?;
        return Ok(Status::Success);
    };
    report(package, args, seed, &find)?;
    Ok(Status::SolutionAtFault)
}

fn required(workshop: &Workshop, role: &str, command: Option<&str>) -> Result<Helper> {
    if let Some(command) = command {
        return workshop.adopt(role, command);
    }
    let Workshop { package, problem, .. } = workshop;
    workshop.find(role)?.with_context(|| {
        let (file, bee) = (shown(&package.inputs(problem).join(role)), package.bee());
        format!(
            "{problem} has no {role}: `{bee} new --stress {problem}` starts {file}.rs (.cpp and .py work too), or pass --{role} CMD"
        )
    })
}

fn report(package: &Package, args: &Args, seed: u64, find: &Find) -> Result<()> {
    let (problem, bee, draw) = (&args.problem, package.bee(), find.input.draw);
    let input = Mapped::open(find.input.file.path())?;
    let answer = find.answer.as_ref().map(std::fs::read).transpose()?;
    let mut text = format!(
        "{} on {problem}, from `generator {} {}`\n",
        find.judgement.verdict.code(),
        draw.seed,
        draw.size
    );
    text += &excerpt::block("input", &input, SHOWN_LINES);
    if let Some(answer) = &answer {
        text += &excerpt::block("reference's output", answer, SHOWN_LINES);
        let output = Mapped::open(find.judgement.output.path())?;
        text += &excerpt::block("solution's output", &output, SHOWN_LINES);
    }
    text += &find.judgement.reason;
    // The find is shown even if it cannot be saved, and saved even if it cannot be shown.
    let saved = save_case(&package.inputs(problem), "stress", &input, answer.as_deref());
    write!(std::io::stdout(), "{text}")?;
    let (verb, file) = match saved? {
        Saved::New(file) => ("saved as", file),
        Saved::Known(case) => ("already saved as", case.input),
    };

    let mut again = format!("{bee} stress {problem} --seed {seed} --runs {}", args.runs);
    for (flag, command) in [("reference", &args.reference), ("generator", &args.generator)] {
        again.extend(command.iter().map(|command| format!(" --{flag} {}", quoted(command))));
    }
    let case = file.strip_prefix(package.inputs(problem))?.with_extension("");
    let case = quoted(&case.to_string_lossy());
    let (file, mut out) = (shown(&file), std::io::stdout());
    Ok(writeln!(
        out,
        "{verb} {file}\nrun it again: {bee} test {problem} {case} --debug\nrepeat the search: {again}"
    )?)
}

fn quoted(word: &str) -> String {
    let plain = word.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
    if plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
