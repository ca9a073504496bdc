//! `cargo bench --bench bee [-- FILTER]`: what the tool itself costs, start-up included.

mod race;
mod scratch;

use criterion::Criterion;
use race::Rival;
use std::cell::Cell;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

const CASES: usize = 300;
const RUNS: usize = 1000;

fn run(command: &mut Command) {
    command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::null()).stderr(Stdio::null());
    assert!(command.status().unwrap().success(), "{command:?} failed");
}

fn main() {
    let program = scratch::bee();
    let folder = tempfile::tempdir().unwrap();
    let package = folder.path();
    let bee = |folder: &Path, arguments: &str| {
        let mut command = Command::new(&program);
        run(command.current_dir(folder).env_remove("CARGO_TARGET_DIR").args(arguments.split(' ')));
    };
    run(Command::new(env!("CARGO"))
        .args(["init", "--name", "scratch", "--vcs", "none"])
        .arg(package));
    bee(package, "new sum --stress");
    let case =
        |number: usize, extension: &str| package.join(format!("inputs/sum/{number}.{extension}"));
    for number in 0..CASES {
        fs::write(case(number, "in"), format!("1\n{number}\n")).unwrap();
        fs::write(case(number, "out"), format!("{number}\n")).unwrap();
    }
    bee(package, "test sum --release");
    bee(package, "test sum");

    let start_each_case = || {
        for number in 0..CASES {
            run(Command::new(package.join("target/release/sum"))
                .stdin(File::open(case(number, "in")).unwrap()));
        }
    };
    type Work<'a> = (&'a str, &'a dyn Fn(), fn(f64) -> String);
    let per_case = |ms: f64| format!("{:.2} ms a case", ms / CASES as f64);
    let per_second = |ms: f64| format!("{:.0} runs a second", RUNS as f64 * 1e3 / ms);
    let works: [Work; 4] = [
        ("test, 300 trivial cases", &|| bee(package, "test sum"), per_case),
        ("test, the same processes without bee", &start_each_case, per_case),
        (
            "stress, 1000 generated runs",
            &|| bee(package, &format!("stress sum --runs {RUNS}")),
            per_second,
        ),
        (
            "stress, 1000 drawn runs",
            &|| {
                bee(
                    Path::new(".."),
                    &format!("stress carpenters_maze --draw --seed 1 --runs {RUNS}"),
                )
            },
            per_second,
        ),
    ];
    let mut criterion = race::criterion();
    let mut rows = Vec::new();
    for (title, work, figure) in works.into_iter().filter(|work| race::wanted(work.0)) {
        let rival: Rival = ("bee".into(), Box::new(|| race::time(work)));
        let times = race::race(&mut criterion, title, &mut [rival]);
        rows.extend(times.map(|times| vec![title.to_owned(), figure(times[0])]));
    }
    race::print_table(&["Work", "Median"], &rows);
    bundles(&mut criterion, &bee);
}

/// A proven bundle after a small edit, against one compilation of it.
fn bundles(criterion: &mut Criterion, bee: &dyn Fn(&Path, &str)) {
    let (package, edits, mut rows) = (&scratch::package(), Cell::new(0), Vec::new());
    let (solution, cases) =
        (fs::read_to_string("../src/bin/shortest_path.rs").unwrap(), package.join("inputs/edited"));
    fs::create_dir_all(&cases).unwrap();
    fs::write(cases.join("sample.in"), "2 1 0 1\n0 1 5\n").unwrap();
    fs::write(cases.join("sample.out"), "5 1\n0 1\n").unwrap();
    for judge in ["codeforces", "atcoder", "library-checker"] {
        let title = format!("bundle for {judge}");
        if !race::wanted(&title) {
            continue;
        }
        let bundle = || {
            edits.set(edits.get() + 1);
            let edited = solution.replace("answer(-1)", &format!("answer(-{})", edits.get()));
            fs::write(package.join("src/bin/edited.rs"), edited).unwrap();
            race::time(|| bee(package, &format!("bundle edited --judge {judge}")))
        };
        // AtCoder's bundle names its crates, so the one compilation is always that for Codeforces.
        let compile = || {
            race::time(|| {
                run(Command::new("rustc")
                    .args(["-O", "--edition=2021", "alone.rs"])
                    .current_dir(package))
            })
        };
        bundle();
        bee(package, "bundle edited --judge codeforces -o alone.rs");
        let mut rivals: [Rival; 2] =
            [("bee".into(), Box::new(bundle)), ("rustc".into(), Box::new(compile))];
        if let Some(times) = race::race(criterion, &title, &mut rivals) {
            rows.push(vec![
                title,
                format!("{:.0} ms", times[0]),
                format!("{:.0} ms", times[1]),
                format!("{:.1}", times[0] / times[1]),
            ]);
        }
    }
    race::print_table(&["Work", "bee", "rustc -O", "Ratio"], &rows);
}
