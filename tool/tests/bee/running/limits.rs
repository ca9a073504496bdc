//! A limit that the checked build meets is confirmed on the submitted form.

use crate::on_beeline::OnBeeline;
use crate::sandbox::Sandbox;
use beeline_cli::harness::{Ending, ignorable_cases};

/// Its checks cost memory or time. Neither the clock nor the machine's load decides a verdict.
const LIBRARY: &str = r#"
pub fn check(line: &str) {
    let bytes: usize = match line {
        _ if line == "always" => 1 << 60,
        _ if cfg!(bee_lean) => 0,
        "endless" => 1 << 60,
        "light" => 0,
        _ => 100 << 20,
    };
    std::hint::black_box(vec![1u8; bytes]);
}"#;
const SOLUTION: &str = r#"mine::check(line);
    let n = std::hint::black_box(if line == "wraps" { 255u8 } else { 0 });
    println!("{}", (n + 1) / 2);"#;

fn heavy_checks() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("src/lib.rs", format!("#![allow(unexpected_cfgs)]{LIBRARY}")).solution(SOLUTION);
    sandbox.file("inputs/a/problem.toml", "memory_limit_mb = 64\ntime_limit = 20");
    for name in ["always", "endless", "heavy", "light", "wraps"] {
        sandbox.case(name, name, "0");
    }
    sandbox
}

fn verdicts_and_forms(sandbox: &Sandbox, jobs: &str) -> String {
    let lines = sandbox.bee(&["test", "a", "--json", "--jobs", jobs]).exits(1).json();
    let lines =
        lines.iter().map(|line| format!("{}={},{}", line["case"], line["verdict"], line["form"]));
    Vec::from_iter(lines).join(" ").replace('"', "")
}

#[test]
fn the_bundle_has_the_last_word_and_the_checks_still_finish() {
    let sandbox = heavy_checks();
    sandbox.bee(&["test", "a", "light"]).exits(0);
    assert_eq!(sandbox.list("target/bee"), ["ledger", "running"], "a pass builds nothing more");
    assert_eq!(
        verdicts_and_forms(&sandbox, "2"),
        "always=MLE,bundle endless=UNCHECKED,bundle heavy=AC,bundle light=AC,tested wraps=RE,tested"
    );
    sandbox.bee(&["test", "a", "heavy"]).exits(0).prints("(timed on the bundle)");
    sandbox.bee(&["test", "a", "light", "endless"]).exits(1).prints("did not end");
}

#[test]
fn a_lean_build_with_the_users_flags_stands_in_for_a_bundle() {
    let sandbox = heavy_checks();
    sandbox.file(".cargo/config.toml", "build.rustflags = '--cfg local'");
    sandbox.solution(&format!("#[cfg(not(local))] compile_error!(\"only here\"); {SOLUTION}"));
    assert_eq!(
        verdicts_and_forms(&sandbox, "1"),
        "always=MLE,lean endless=UNCHECKED,lean heavy=AC,lean light=AC,tested wraps=RE,tested"
    );
    let checks = ignorable_cases(&sandbox.path("")).unwrap().into_iter();
    let endings = Vec::from_iter(checks.map(|(_, check)| check()));
    assert!(endings[0].as_ref().unwrap_err().contains("timed on a lean release build"));
    assert!(endings[1].as_ref().unwrap_err().contains("did not end"));
    assert_eq!(endings[2], Ok(Ending::Passed));
}

#[test]
fn an_interactive_case_is_confirmed_too() {
    let sandbox = heavy_checks();
    let interactor = r#"fn main() { println!("heavy");
        std::process::exit((std::io::stdin().lines().next().is_none()).into()) }"#;
    sandbox.file("inputs/a/interactor.rs", interactor);
    sandbox.bee(&["test", "a", "heavy"]).exits(0).prints("(timed on the bundle)");
}

#[test]
fn a_time_limit_is_confirmed_like_a_memory_limit() {
    let sandbox = Sandbox::new();
    let sleeps = "pub fn check() { if !cfg!(bee_lean) { std::thread::sleep_ms(5500) } }";
    sandbox.file("src/lib.rs", format!("#![allow(warnings)]{sleeps}"));
    sandbox.solution("mine::check();").case("1", "", "");
    sandbox.bee(&["test", "a"]).exits(0).prints("(timed on the bundle)");
}

#[test]
fn the_memory_of_a_rule_is_not_held_against_the_solution() {
    let package = OnBeeline::new();
    let solution = "use beeline::prelude::*;
        fn main() { read! { n: usize, points: [(u32, u32); n] is distinct } answer(points.len()) }";
    let points = String::from_iter((0..1_000_000).map(|x| format!("{x} 1\n")));
    package
        .0
        .file("src/bin/points.rs", solution)
        .file("inputs/points/problem.toml", "memory_limit_mb = 24\ntime_limit = 60")
        .file("inputs/points/1.in", format!("1000000\n{points}"))
        .file("inputs/points/1.out", "1000000");
    package.bee("", &["test", "points"]).exits(0).prints("1 accepted");
}
