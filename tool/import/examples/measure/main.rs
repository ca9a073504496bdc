//! Measures the import on folders of pages as the judges serve them. See docs/import.md.

mod compile;
mod served;

use beeline_import::{Dialect, Format, Statement, code, infer, judging, statements};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

const USAGE: &str = "usage: measure [--show WORD] [--all] [--compile EVERY] FOLDER...";
/// Samples and limits, whole input, ranges, guarantees: a share below these fails the run.
const FLOORS: [(&str, [f64; 4]); 2] =
    [("atcoder", [99.5, 93.0, 85.0, 90.0]), ("codeforces", [99.5, 70.0, 55.0, 90.0])];

pub struct Problem {
    name: String,
    statement: Statement,
    format: Format,
    is_exact: bool,
    /// For each guarantee that the page has in its usual words, whether the code states it.
    guarantees: Vec<bool>,
}

fn main() -> ExitCode {
    let (mut arguments, mut folders) = (env::args().skip(1), Vec::new());
    let (mut shown, mut every, mut shows_all) = (None, None, false);
    while let Some(argument) = arguments.next() {
        match argument.as_str() {
            "--show" => shown = arguments.next(),
            "--all" => shows_all = true,
            "--compile" => {
                every = arguments.next().map(|number| number.parse::<usize>().expect(USAGE))
            }
            _ => folders.push(PathBuf::from(argument)),
        }
    }
    assert!(!folders.is_empty(), "{USAGE}");
    let (mut all, mut is_good) = (Vec::new(), true);
    println!(
        "| Pages | Contests | Problems | Samples and limits exact | Whole input read | Can be drawn | Guarantees stated | Nothing unstated |"
    );
    for folder in &folders {
        let mut pages: Vec<_> =
            fs::read_dir(folder).expect(USAGE).flatten().map(|entry| entry.path()).collect();
        pages.sort();
        let problems: Vec<Problem> = pages.iter().map(|page| import(page)).collect();
        let judge = folder.file_name().unwrap_or_default().to_string_lossy();
        for (part, is_aside) in [("studied", false), ("kept aside", true)] {
            shares(
                &judge,
                part,
                problems
                    .iter()
                    .filter(|problem| is_kept_aside(&problem.name) == is_aside)
                    .collect(),
            );
        }
        let reached = shares(&judge, "all", problems.iter().collect());
        let floors =
            FLOORS.iter().find(|floors| floors.0 == judge).map_or([0.0; 4], |floors| floors.1);
        is_good &= reached.iter().zip(floors).all(|(share, floor)| *share >= floor);
        all.extend(problems);
    }
    if let Some(word) = shown {
        all.iter()
            .filter(|problem| !is_kept_aside(&problem.name) || shows_all)
            .for_each(|problem| show(problem, &word));
    }
    if let Some(every) = every {
        is_good &= compile::check(&all.iter().step_by(every).collect::<Vec<_>>());
    }
    if is_good { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn import(page: &Path) -> Problem {
    let html = fs::read_to_string(page).expect("a page is UTF-8");
    let statement = statements(&html, None).ok().and_then(|mut all| all.pop()).unwrap_or_default();
    let format = infer(&statement);
    Problem {
        name: page.file_stem().unwrap_or_default().to_string_lossy().into(),
        is_exact: served::is_exact(&html, &statement),
        guarantees: served::guarantees(&html, &code(&format, Dialect::Beeline)),
        statement,
        format,
    }
}

/// No rule is written with an eye on a contest whose number divides by five, so only `--all` shows one.
fn is_kept_aside(name: &str) -> bool {
    name.split('_').next().is_some_and(|contest| contest.ends_with(['0', '5']))
}

fn shares(judge: &str, part: &str, problems: Vec<&Problem>) -> [f64; 4] {
    let share = |all: Vec<bool>| {
        100.0 * all.iter().filter(|&&holds| holds).count() as f64 / all.len() as f64
    };
    let of = |test: fn(&&Problem) -> bool| share(problems.iter().map(test).collect());
    let guarantees: Vec<bool> =
        problems.iter().flat_map(|problem| problem.guarantees.clone()).collect();
    let (count, usual) = (problems.len(), guarantees.len());
    let all @ [exact, whole, drawn, stated] = [
        of(|problem| problem.is_exact),
        of(|problem| problem.format.is_whole),
        of(|problem| problem.format.is_drawable()),
        share(guarantees),
    ];
    let complete = of(|problem| problem.format.unstated.is_empty());
    println!(
        "| {judge} | {part} | {count} | {exact:.1}% | {whole:.1}% | {drawn:.1}% | {stated:.1}% of {usual} | {complete:.1}% |"
    );
    all
}

/// Prints the code, if the word is in the problem's name or among its shortcomings.
fn show(problem: &Problem, word: &str) {
    let Problem { name, format, .. } = problem;
    let flaws = [
        ("inexact", !problem.is_exact),
        ("partial", !format.is_whole),
        ("unranged", format.is_whole && !format.is_drawable()),
        ("unguarded", problem.guarantees.contains(&false)),
    ];
    let flaws: Vec<&str> = flaws.iter().filter(|flaw| flaw.1).map(|flaw| flaw.0).collect();
    let heading = format!("## {name} {}", flaws.join(" "));
    if heading.contains(word) {
        println!(
            "{heading}\n{:?}\n{}",
            judging(&problem.statement),
            code(format, Dialect::Beeline)
        );
    }
}
