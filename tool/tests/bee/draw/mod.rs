//! `bee stress` with no generator, on the planted faults of `faults.txt`.

mod reach;
mod rules;

use crate::on_beeline::OnBeeline;
use crate::sandbox::Ran;

const PROGRAM: &str = include_str!("faults.txt");

impl OnBeeline {
    /// Packages of one name would undo each other's builds in the shared target.
    fn named(name: &str) -> OnBeeline {
        let package = OnBeeline::new();
        package.0.file("Cargo.toml", package.0.read("Cargo.toml").replacen("mine", name, 1));
        package
    }

    fn faulty(name: &str) -> OnBeeline {
        let package = OnBeeline::named(name);
        package.0.file("src/bin/a.rs", format!("{PROGRAM}\nconst WRONG: bool = true;"));
        package
    }

    fn with_reference(self) -> OnBeeline {
        self.0.file("inputs/a/reference.rs", format!("{PROGRAM}\nconst WRONG: bool = false;"));
        self
    }

    fn stress(&self, problem: &str, flags: &[&str]) -> Ran {
        self.bee(problem, &[&["stress", "a"], flags].concat())
    }

    /// The saved input, which is then removed.
    #[track_caller]
    fn find(&self, problem: &str, flags: &[&str]) -> String {
        self.stress(problem, flags).exits(1).prints("saved as");
        let input = self.0.read("inputs/a/stress-1.in");
        for name in self.0.list("inputs/a").iter().filter(|file| file.starts_with("stress-")) {
            std::fs::remove_file(self.0.path("inputs/a").join(name)).unwrap();
        }
        input
    }
}

fn values(input: &str) -> usize {
    input.split_whitespace().count()
}

#[test]
fn each_planted_fault_comes_back_as_its_least_input() {
    let package = OnBeeline::faulty("planted").with_reference();
    let find = |problem| package.find(problem, &["--seed", "1"]);
    for (problem, least) in [
        ("maximum", "1\n-1\n"),
        ("rises", "2\n0 0\n"),
        ("thirty", &format!("30\n{}\n", ["0"; 30].join(" "))),
        ("columns", "2 2\n.#\n.#\n"),
        ("degree", "5\n1 2\n1 3\n1 4\n1 5\n"),
        ("inverse", "3\n2 3 1\n"),
        ("overlap", "bbb\n"),
        ("rule", "1 1001\n"),
        ("left_over", "2\n1\n0\n1\n-1\n"),
        ("queries", "3\n1 0\n1 1\n2\n"),
        ("closing_zero", "1000\n0\n"),
        ("to_the_end", "0.501\n0.501\n"),
    ] {
        assert_eq!(find(problem), least, "{problem}");
    }
    let sum = find("sum");
    assert_eq!((values(&sum), find("sum")), (1 + 3, sum), "the same seed gives the same find");
    assert_eq!(find("one_pass"), "3 2\n2 3 0\n1 2 0\n");

    package
        .stress("subsets", &["--seed", "1", "--runs", "100"])
        .exits(0)
        .notes("reference got slow, so sizes");
    package.stress("never", &[]).exits(2).notes("draws were dropped").notes("a to be the secret");
    package.stress("no_range", &[]).exits(2).notes("`heights` has no range").notes("i64 in");
}

#[test]
fn a_case_at_hand_and_a_generators_find_are_shrunk() {
    let package = OnBeeline::faulty("at_hand");
    let numbers = |number: fn(i64) -> i64| {
        Vec::from_iter((0..50_000).map(|at| number(at).to_string())).join(" ")
    };
    let tests: String = (0..1000).map(|at| format!("3\n5 {} 6\n", at - 600)).collect();
    package.0.file("tests.txt", format!("1000\n{tests}"));
    assert_eq!(package.find("seventy_seven", &["--from", "tests.txt"]), "1\n1\n77\n");

    let one_tie = numbers(|at| if at == 31_234 { 31_233 } else { at });
    package.0.case("judge", &format!("50000\r\n{one_tie}"), "49998");
    package.stress("rises", &["--from", "judge"]).exits(2).notes("needs a reference");
    let package = package.with_reference();
    assert_eq!(package.find("rises", &["--from", "judge"]), "2\n0 0\n");
    package.0.case("judge", "2\n1 2", "1");
    package.stress("rises", &["--from", "judge"]).exits(0).prints("nothing to shrink");

    package.0.file("inputs/a/generator.rs", r#"fn main() { println!("49\n{}", "8 ".repeat(49)) }"#);
    assert_eq!(values(&package.find("rises", &[])), 1 + 49, "the generator's own");
    assert_eq!(package.find("rises", &["--draw"]), "2\n0 0\n");
}

#[test]
fn with_no_reference_it_looks_for_crashes_and_keeps_the_samples_lines() {
    let package = OnBeeline::faulty("no_reference");
    let runs = ["--seed", "1", "--runs", "200"];
    package.stress("maximum", &runs).exits(0).prints("answers were not compared");
    assert_eq!(values(&package.find("sum", &runs)), 1 + 3);

    let by_lines = r#"fn main() {
        let rows = std::io::stdin().lines().map(|line| line.unwrap());
        let rows: Vec<Vec<usize>> = rows.map(|row| row.split_whitespace().map(|x| x.parse().unwrap()).collect()).collect();
        let lengths = [vec![1, 1, rows[0][0]], vec![1; rows[1][0] + 1]].concat();
        assert!(rows.iter().map(Vec::len).eq(lengths));
        println!("{}", rows[2..].concat().iter().sum::<usize>());
    }"#;
    package
        .0
        .case("sample-1", "2\n2\n1 2\n3\n4\n5\n", "15")
        .file("inputs/a/reference.rs", by_lines);
    package.stress("by_lines", &runs).exits(0).prints("no failure in 200 runs");

    std::fs::remove_dir_all(package.0.path("inputs")).unwrap();
    let not_zero = r#"fn main() {
        let [input, output] = [1, 2].map(|at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap());
        std::process::exit(i32::from(!input.split_whitespace().skip(1).any(|word| word == output.trim())));
    }"#;
    package.0.file("inputs/a/checker.rs", not_zero);
    assert_eq!(package.find("maximum", &runs), "1\n-1\n");
    package.0.file("inputs/a/interactor.rs", "fn main() {}");
    package.stress("maximum", &[]).exits(2).notes("needs a generator");
}

#[test]
fn the_largest_inputs_are_held_to_the_limits() {
    let package = OnBeeline::faulty("largest");
    let ran = package.stress("left_over", &["--max"]);
    ran.exits(0)
        .prints("the sum of n")
        .prints("t = 10000, n = 20 (of 200000)")
        .prints("t = 1 (of 10000), n = 200000");
    package
        .stress("degree", &["--max"])
        .exits(0)
        .prints("n = 200000\n")
        .prints("ok  random")
        .prints("ok  path")
        .prints("ok  star");
    package.stress("nested_loops", &["--max"]).exits(0).prints("t = 100, q = 1000\n");
    package.stress("columns", &["--max"]).exits(0).prints("h = 1000, w = 1000").prints("full grid");
    package.stress("sum", &["--max"]).exits(1).prints("RE  all highest").prints("overflow");
    assert_eq!(values(&package.0.read("inputs/a/max-1.in")), 200_001);

    package.0.file("inputs/a/problem.toml", "time_limit = 0.5");
    package
        .stress("quadratic", &["--max"])
        .exits(1)
        .prints("ok  random")
        .prints("TLE rising")
        .prints("max-2.in");
}
