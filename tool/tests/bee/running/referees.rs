//! `bee new --checker` and `--interactor`, and `bee stress` on an interactive problem.

use crate::on_beeline::OnBeeline;
use crate::sandbox::Sandbox;

/// Does what the `todo!`s of a helper ask.
fn finish(sandbox: &Sandbox, helper: &str, code: &str) {
    let text = sandbox.read(helper);
    let kept = text.lines().filter(|line| !line.contains("delete this line"));
    let finished = kept.map(|line| if line.contains("todo!") { code } else { line });
    sandbox.file(helper, Vec::from_iter(finished).join("\n"));
}

#[test]
fn a_checker_starts_from_the_solution_and_accepts_nothing_until_it_is_finished() {
    let package = OnBeeline::new();
    let solution = "use beeline::prelude::*;
fn main() {
    read! { t: usize in 1..=9 }
    for _ in 0..t {
        solve();
    }
}
fn solve() {
    read! { n: usize in 2..=9, g: with tree_graph(n), a: [u8 in 1..=99; 2] is increasing }
    require!(a[0] != 50);
    require_sum(n, 20, \"n\");
    answer(g.neighbours(0).next().unwrap() + 1);
}";
    package
        .0
        .file("src/bin/neighbour.rs", solution)
        .file("inputs/neighbour/sample-1.in", "1\n3\n1 2\n1 3\n1 2\n")
        .file("inputs/neighbour/sample-1.out", "3\n");
    let bee = |words: &[&str]| package.bee("", words);
    bee(&["new", "neighbour", "--checker"]).exits(0).prints("checker.rs");
    bee(&["test", "neighbour"]).exits(2).notes("the checker is unfinished");
    bee(&["stress", "neighbour"]).exits(2).notes("the checker is unfinished");

    let check = "read! { from output, v: Usize1 in 1..=n } ensure!(g.has_edge(0, v), \"no edge\");";
    finish(&package.0, "inputs/neighbour/checker.rs", check);
    bee(&["new", "neighbour", "--checker"]).exits(0).notes("kept");
    bee(&["test", "neighbour"]).exits(0);
}

#[test]
fn an_interactors_ranges_draw_shrink_and_serve_max() {
    let package = OnBeeline::new();
    let solution = "use beeline::prelude::*;
fn main() {
    read! { t: usize in 1..=50 }
    for _ in 0..t {
        let (mut low, mut high) = (1, std::env::var(\"PROBLEM\").unwrap().parse::<u8>().unwrap());
        while low < high {
            let middle = low + (high - low) / 2;
            answer(words([\"?\".into(), middle.to_string()]));
            read! { is_above: u8 in 0..=1 }
            (low, high) = if is_above == 1 { (middle + 1, high) } else { (low, middle) };
        }
        answer(words([\"!\".into(), low.to_string()]));
    }
}";
    package
        .0
        .file("src/bin/guess.rs", solution)
        .file("inputs/guess/problem.toml", "interactive = true");
    package.bee("", &["new", "guess", "--reference"]).exits(0).notes("gets no reference");
    package.bee("", &["new", "guess", "--interactor"]).exits(0);
    assert_eq!(package.0.list("inputs/guess"), ["interactor.rs", "problem.toml"]);
    package.bee("99", &["stress", "guess"]).exits(2).notes("the interactor is unfinished");

    let dialogue = "answer(t);
        for _ in 0..t {
            read! { from input, secret: u8 in 1..=100 }
            loop {
                read! { from solution, kind: char, x: u8 in 1..=100 }
                if kind == '!' {
                    ensure!(x == secret, \"the secret is {secret}\");
                    break;
                }
                answer(u8::from(secret > x));
            }
            if std::env::var(\"PROBLEM\").unwrap() == \"98\" {
                read! { from input, _later: u8 in 0..=9 }
            }
        }";
    finish(&package.0, "inputs/guess/interactor.rs", dialogue);
    package
        .bee("100", &["stress", "guess", "--runs", "30"])
        .exits(0)
        .prints("no failure in 30 runs");
    package.bee("100", &["stress", "guess", "--max"]).exits(0).prints("t = 50\n");
    package.bee("99", &["stress", "guess", "--seed", "1"]).exits(1).prints("the secret is 100");
    assert_eq!(package.0.read("inputs/guess/stress-1.in"), "1\n100\n");
    package.bee("98", &["stress", "guess", "--seed", "1"]).exits(1).notes("nothing is saved");
    package.0.file("long.txt", "4\n5\n99\n100\n7\n");
    package.bee("99", &["stress", "guess", "--from", "long.txt"]).exits(1).prints("already saved");
}

#[test]
fn without_the_library_they_start_from_templates_that_accept_nothing() {
    let sandbox = Sandbox::new();
    sandbox.solution("").case("sample-1", "", "");
    for role in ["checker", "interactor"] {
        sandbox.bee(&["new", "a", &format!("--{role}")]).exits(0).notes("is the template");
        sandbox.bee(&["test", "a"]).exits(2).notes(&format!("the {role} is unfinished"));
    }
    sandbox.bee(&["new", "a", "--stress"]).exits(0).prints("generator.rs");
    assert!(!sandbox.list("inputs/a").contains(&"reference.rs".into()));
}
