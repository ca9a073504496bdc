//! `cargo bench --bench solutions [-- FILTER]`: bundles, compiled as a judge compiles them, as whole
//! processes beside textbook solutions.

mod inputs;
mod library_checker;
#[path = "../race/mod.rs"]
mod race;

use race::Rival;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

fn main() {
    let examples = ["build", "--release", "--examples", "--features", "textbook"];
    succeed(Command::new(env!("CARGO")).args(examples));
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let (examples, input) = (scratch.with_file_name("release/examples"), scratch.join("bench.in"));

    let mut criterion = race::criterion();
    let (mut bundles, mut sums, mut rows) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for work in inputs::all().into_iter().chain(library_checker::all()) {
        let title = format!("{}, {}", work.problem, work.name);
        if !race::wanted(&title) {
            continue;
        }
        fs::write(&input, (work.make)()).unwrap();
        let bundle = bundles.entry(work.problem).or_insert_with(|| bundle(work.problem, scratch));
        let programs = [
            ("Beeline", bundle.clone()),
            ("textbook", examples.join(format!("textbook_{}", work.problem))),
            ("empty main", examples.join("textbook_empty")),
        ];
        let answers = [0, 1].map(|at| essence(work.problem, command(&programs[at].1, &input)));
        assert!(answers[0] == answers[1], "the answers differ on {title}");

        let rivals = programs.iter().map(|(name, program)| -> Rival {
            let run = || {
                let mut command = command(program, &input);
                race::time(|| succeed(command.stdout(Stdio::null())))
            };
            (name.to_string(), Box::new(run))
        });
        let mut rivals: Vec<_> = rivals.collect();
        if let Some(times) = race::race(&mut criterion, &title, &mut rivals) {
            let [ours, textbook] =
                [0, 1].map(|at| format!("{:.2} ms{}", times[at], peak(&programs[at].1, &input)));
            let (ratio, empty) = (times[1] / times[0], format!("{:.2} ms", times[2]));
            rows.push(vec![title, ours, textbook, format!("{ratio:.1}x"), empty]);
            let sum = sums.entry(work.problem).or_insert((0.0, 0.0));
            *sum = (sum.0 + times[0], sum.1 + times[1]);
        }
    }
    race::print_table(&["Input", "Beeline", "Textbook", "Ratio", "Empty main"], &rows);
    let sum = |(problem, (ours, textbook)): (&str, (f64, f64))| {
        vec![problem.to_owned(), format!("{:.1}x", textbook / ours)]
    };
    race::print_table(
        &["Problem", "Ratio of the sums"],
        &Vec::from_iter(sums.into_iter().map(sum)),
    );
}

fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

fn bundle(problem: &str, scratch: &Path) -> PathBuf {
    let mut bee = Command::new(env!("CARGO"));
    let text = bee.args(["bee", "bundle", problem, "--no-check", "-o", "-"]).current_dir("..");
    let (source, program) = (scratch.join("bundle.rs"), scratch.join(format!("bundle_{problem}")));
    succeed(text.stdout(File::create(&source).unwrap()));
    succeed(Command::new("rustc").args(["--edition=2021", "-O", "-o"]).args([&program, &source]));
    program
}

fn command(program: &Path, input: &Path) -> Command {
    let mut command = Command::new(program);
    // Cargo's library path would make the loader search its folders at every start.
    command.env_remove("LD_LIBRARY_PATH").stdin(File::open(input).unwrap());
    command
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
