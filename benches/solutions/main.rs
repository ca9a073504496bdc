//! `cargo bench --bench solutions [-- FILTER]`: bundles, compiled as a judge compiles them, as whole
//! processes beside textbook solutions.
//!
//! `EARLIER=FOLDER` adds each `FOLDER/PROBLEM.rs`, such as the bundles of another commit.

mod first_draft;
mod inputs;
mod library_checker;
mod programs;
#[path = "../race/mod.rs"]
mod race;
#[path = "../scratch/mod.rs"]
mod scratch;

use programs::{allow_huge_pages, bundle, command, compiled, succeed};
use race::Rival;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const SMALL_PAGES: &str = "Beeline, no huge pages";

fn main() {
    let examples = ["build", "--release", "--examples", "--features", "textbook"];
    succeed(Command::new(env!("CARGO")).args(examples));
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench.in");

    let mut criterion = race::criterion();
    let (mut all_programs, mut sums, mut rows) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for work in inputs::all().into_iter().chain(library_checker::all()) {
        let title = format!("{}, {}", work.problem, work.name);
        if !race::wanted(&title) {
            continue;
        }
        fs::write(&input, (work.make)()).unwrap();
        let programs = &*all_programs.entry(work.problem).or_insert_with(|| programs(work.problem));
        let answers = [0, 1].map(|at| essence(work.problem, command(&programs[at].1, &input)));
        assert!(answers[0] == answers[1], "the answers differ on {title}");

        let mut rivals = Vec::from_iter(programs.iter().map(|(name, program)| -> Rival {
            let run = || {
                allow_huge_pages(*name != SMALL_PAGES);
                let mut command = command(program, &input);
                race::time(|| succeed(command.stdout(Stdio::null())))
            };
            (name.to_string(), Box::new(run))
        }));
        let times = race::race(&mut criterion, &title, &mut rivals);
        allow_huge_pages(true);
        let Some(times) = times else { continue };
        let [ours, textbook] =
            [0, 1].map(|at| format!("{:.2} ms{}", times[at], peak(&programs[at].1, &input)));
        let earlier =
            times.get(4).map_or(String::new(), |earlier| format!("{:.2}x", earlier / times[0]));
        rows.push(vec![
            title,
            ours,
            textbook,
            format!("{:.1}x", times[1] / times[0]),
            format!("{:.2} ms", times[2]),
            earlier,
        ]);
        let sum = sums.entry(work.problem).or_insert(vec![0.0; times.len()]);
        sum.iter_mut().zip(times).for_each(|(sum, time)| *sum += time);
    }
    race::print_table(&["Input", "Beeline", "Textbook", "Ratio", "Empty main", "Earlier"], &rows);
    let ratios = |(problem, sums): (&str, Vec<f64>)| {
        let peers = sums[1..2].iter().chain(sums.get(4));
        let ratios = peers.flat_map(|peer| [0, 3].map(|ours| format!("{:.2}x", peer / sums[ours])));
        Vec::from_iter([problem.to_owned()].into_iter().chain(ratios))
    };
    let header = ["Problem", "Textbook", "with no huge pages", "Earlier", "with no huge pages"];
    race::print_table(&header, &Vec::from_iter(sums.into_iter().map(ratios)));
    first_draft::run(&mut criterion, &input);
}

fn programs(problem: &str) -> Vec<(&'static str, PathBuf)> {
    let examples = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("release/examples");
    let ours = bundle(Path::new(".."), problem);
    let mut programs = vec![
        ("Beeline", ours.clone()),
        ("textbook", examples.join(format!("textbook_{problem}"))),
        ("empty main", examples.join("textbook_empty")),
        (SMALL_PAGES, ours),
    ];
    let earlier =
        std::env::var_os("EARLIER").map(|folder| Path::new(&folder).join(format!("{problem}.rs")));
    programs.extend(
        earlier.map(|source| ("earlier", compiled(&source, &format!("earlier_{problem}")))),
    );
    programs
}

/// The peak memory, where GNU time is there to tell it.
fn peak(program: &Path, input: &Path) -> String {
    let timed = command(Path::new("/usr/bin/time"), input).arg("--format=%M").arg(program).output();
    let kilobytes =
        timed.ok().and_then(|ran| String::from_utf8_lossy(&ran.stderr).trim().parse().ok());
    kilobytes.map_or(String::new(), |kilobytes: f64| format!(", {:.0} MB", kilobytes / 1024.0))
}

/// What all right answers share: with a checker, only the first word.
fn essence(problem: &str, mut command: Command) -> String {
    let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
    let has_checker = Path::new("../inputs").join(problem).join("checker.rs").exists();
    output.split_inclusive([' ', '\n']).take(if has_checker { 1 } else { usize::MAX }).collect()
}
