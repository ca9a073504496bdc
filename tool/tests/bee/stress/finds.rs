//! What `bee stress` saves is whole, valid and the solution's fault.

use crate::on_beeline::{OnBeeline, shared_target};
use crate::sandbox::Ran;

const PROGRAM: &str = include_str!("finds_program.txt");
const READS_LESS: &str = "the solution reads less than the reference does";

/// References for `spread` that do not draw, and that meet a short input as other languages do.
const PLAIN_REFERENCE: &str = r#"fn main() {
    let style = std::env::var("STYLE").unwrap();
    let mut text: Box<dyn Iterator<Item = String>> = Box::new(std::io::stdin().lines().map(Result::unwrap));
    if style.starts_with("at_once") {
        text = Box::new(Vec::from_iter(text).into_iter());
    }
    let mut words = text.flat_map(|line| Vec::from_iter(line.split_whitespace().map(|word| word.parse::<i64>().unwrap())));
    let mut next = || if style.ends_with("silent") { words.next().unwrap_or(0) } else { words.next().unwrap() };
    for _ in 0..next() {
        let a = Vec::from_iter((0..next()).map(|_| next()));
        assert!(style != "buggy" || a.len() != 1, "its own fault");
        println!("{}", a.iter().max().unwrap_or(&0) - a.iter().min().unwrap_or(&0));
    }
}"#;

/// A package with one problem, and its name.
struct Problem(OnBeeline, &'static str);

impl Problem {
    fn new(name: &'static str, reference: &str) -> Problem {
        let package = OnBeeline::new();
        package.0.file(
            &format!("src/bin/{name}.rs"),
            format!("{PROGRAM}\nconst SOLUTION: bool = true;"),
        );
        package.0.file(&format!("inputs/{name}/reference.rs"), reference);
        Problem(package, name)
    }

    fn stress(&self, problem: &str, style: &str, flags: &[&str]) -> Ran {
        let mut command = self.0.0.bee_command(&[&["stress", self.1], flags].concat());
        command.env("CARGO_TARGET_DIR", shared_target());
        command.env("PROBLEM", problem).env("STYLE", style).output().unwrap().into()
    }

    fn has_no_find(&self) -> bool {
        !self.0.0.list(&format!("inputs/{}", self.1)).iter().any(|file| file.starts_with("stress-"))
    }
}

#[test]
fn a_solution_that_skips_data_is_told_so_and_nothing_is_saved() {
    let package = Problem::new("skipping", PLAIN_REFERENCE);
    let stress = |problem, style| package.stress(problem, style, &["--seed", "1", "--runs", "60"]);
    stress("skips", "silent").exits(2).notes(READS_LESS);
    stress("skips", "at_once").exits(2).notes(READS_LESS);
    stress("spread", "at_once_silent").exits(0);

    package
        .0
        .0
        .file("inputs/skipping/sample-1.in", "2\n2\n1 5\n3\n4 4 9\n")
        .file("inputs/skipping/sample-1.out", "4\n5\n");
    for style in ["silent", "loud", "at_once", "at_once_silent"] {
        stress("skips", style).exits(2).notes(READS_LESS).notes("its input:\n");
    }
    stress("breaks", "silent").exits(2).notes(READS_LESS);
    stress("skips_late", "silent").exits(2).notes(READS_LESS).notes("\n  7");
    stress("spread", "silent").exits(0);
    let blamed = stress("spread", "buggy");
    assert!(!blamed.exits(2).notes("its own fault").err.contains(READS_LESS));
    for style in ["silent", "loud"] {
        stress("crashes", style).exits(1).prints("RE on skipping").notes("nothing is saved");
    }
    assert!(package.has_no_find());
}

#[test]
fn a_refusal_is_no_find_and_a_generators_find_stays_its_own() {
    let package = Problem::new("refusing", &format!("{PROGRAM}\nconst SOLUTION: bool = false;"));
    let stress = |problem, flags: &[&str]| package.stress(problem, "", flags);
    let few = ["--seed", "1", "--runs", "40"];
    stress("narrower", &few)
        .exits(0)
        .prints("which were not judged")
        .notes("the two declarations differ")
        .notes("the solution refuses it: x: expected an integer from 1 to 50");
    stress("reads_more", &few).exits(2).notes("the two declarations differ");
    package.0.0.file("large.txt", "70");
    stress("narrower", &["--from", "large.txt"]).exits(2).notes("the solution refuses it");

    let evens = "fn main() { println!(\"{}\", 10 + 2 * std::env::args().nth(2).unwrap().parse::<u8>().unwrap()) }";
    package.0.0.file("evens.rs", evens);
    let generated = [&few[..], &["--generator", "evens.rs"]].concat();
    stress("narrower", &generated)
        .exits(0)
        .notes("the generator and read! differ")
        .notes("the solution refuses it");
    assert!(package.has_no_find());

    stress("half", &generated).exits(1).prints("hint: ").prints("  input:\n    1\n");
    let found: u8 = package.0.0.read("inputs/refusing/stress-1.in").trim().parse().unwrap();
    assert!(found >= 12 && found.is_multiple_of(2), "{found}");

    stress("own_rule", &["--seed", "1"]).exits(1).prints("WA on refusing");
    assert_eq!(package.0.0.read("inputs/refusing/stress-2.in"), "90\n");

    package.0.0.file("inputs/refusing/problem.toml", "several_answers = true");
    stress("half", &few)
        .exits(0)
        .prints("answers were not compared")
        .notes("new refusing --checker");
}
