//! Several right answers, and finds that a later rule refuses. Neither may pass for accepted.

use super::layouts::echo;
use crate::on_beeline::OnBeeline;
use crate::sandbox::Sandbox;
use beeline_cli::harness::{Ending, ignorable_cases};

/// How `cargo test` ends each case, as `case=ending`.
fn under_cargo_test(sandbox: &Sandbox) -> String {
    let checks = ignorable_cases(&sandbox.path("")).unwrap().into_iter();
    let endings = checks.map(|(name, check)| match check() {
        Ok(Ending::Passed) => name + "=ok",
        Ok(Ending::Ignored(_)) => name + "=ignored",
        Err(_) => name + "=failed",
    });
    endings.collect::<Vec<_>>().join(" ").replace("a::", "")
}

#[test]
fn another_answer_is_unchecked_everywhere_and_a_crash_still_fails() {
    let sandbox = Sandbox::new();
    sandbox.solution(r#"assert_ne!(line, "crash"); println!("{line}");"#);
    sandbox.case("sample-1", "2 1", "1 2").case("sample-2", "3 1", "1 3");
    let hint = "`bee new a --checker` starts a checker, and `bee set a several_answers true`";
    assert_eq!(sandbox.bee(&["test", "a"]).exits(1).out.matches(hint).count(), 1);
    sandbox.bee(&["bundle", "a"]).exits(1).notes(hint);

    sandbox.bee(&["set", "a", "several_answers", "true"]).exits(0);
    let ran = sandbox.bee(&["test", "a"]);
    ran.exits(1).prints("1 2    | 2 1").prints("0 accepted, 0 failed, 2 unchecked");
    assert!(!ran.notes("nothing was checked").out.contains("--checker"));
    let ran = sandbox.bee(&["bundle", "a"]);
    ran.exits(0)
        .prints("no output was checked")
        .notes("warning: nothing has checked the output on 2");

    sandbox.file("inputs/a/generator.rs", r#"fn main() { println!("5") }"#);
    sandbox.file("inputs/a/reference.rs", r#"fn main() { println!("5") }"#);
    sandbox.bee(&["stress", "a", "--runs", "3"]).exits(0).prints("not compared");
    sandbox.file("doubted.txt", "-1\n");
    let five_first = r#"let size = std::env::args().nth(2).unwrap(); println!("{}", if size == "1" { 5 } else { -1 })"#;
    sandbox.file("inputs/a/generator.rs", format!("fn main() {{ {five_first} }}"));
    let ran = sandbox.bee(&["stress", "a", "--runs", "3"]);
    ran.exits(1).prints("in doubt").prints("-1").prints("only a checker can tell");
    sandbox.bee(&["stress", "a", "--from", "doubted.txt"]).exits(2).notes("in doubt");

    sandbox.case("same", "1", "1").bee(&["test", "a"]).exits(0);
    sandbox.case("z", "crash", "1").bee(&["bundle", "a"]).exits(1);
    assert_eq!(sandbox.verdicts(), ["same=AC", "sample-1=UNCHECKED", "sample-2=UNCHECKED", "z=RE"]);
    assert_eq!(under_cargo_test(&sandbox), "same=ok sample-1=ignored sample-2=ignored z=failed");

    sandbox.case("z", "-1", "5").bee(&["test", "a"]).exits(1).prints("only a checker can tell");
    for output in ["no", ""] {
        sandbox.case("z", output, "Yes\n1 2");
        sandbox.bee(&["test", "a", "z"]).exits(1).prints("WA").prints("decides otherwise");
    }
    sandbox.bee(&["bundle", "a"]).exits(1).notes("WA");

    sandbox.file("inputs/a/checker.rs", "fn main() { std::process::exit(1) }");
    sandbox.bee(&["test", "a", "same"]).exits(1).prints("WA").notes("several_answers is ignored");
}

#[test]
fn only_a_find_that_breaks_a_rule_is_no_longer_valid() {
    let sandbox = echo("");
    sandbox.solution(
        r#"let (code, words) = line.split_once(' ').unwrap();
        eprintln!("{words}");
        std::process::exit(code.parse().unwrap());"#,
    );
    let rule = "2 error: line 1: n: expected 1, found 2";
    for name in ["added-1", "max-1", "more/stress-1", "stress-1", "stress-x"] {
        sandbox.case(name, rule, "");
    }
    sandbox.case("stress-2", "2 error: line 1: n: expected 1, found the end of the input", "");
    sandbox.case("stress-3", &rule.replacen('2', "1", 1), "").case("stress-4", "2 error: oops", "");
    let verdicts = "added-1=RE max-1=INVALID more/stress-1=RE stress-1=INVALID stress-2=RE \
        stress-3=RE stress-4=RE stress-x=RE";
    assert_eq!(sandbox.verdicts().join(" "), verdicts);
    let endings = verdicts.replace("RE", "failed").replace("INVALID", "ignored");
    assert_eq!(under_cargo_test(&sandbox), endings);
    sandbox.bee(&["test", "a", "max-1"]).exits(1).notes("nothing was checked");
    sandbox
        .file("judge/max-1.in", rule)
        .bee(&["test", "a", "--cases", "judge"])
        .exits(1)
        .prints("RE");
}

#[test]
fn a_rule_that_is_added_later_lets_the_bundle_through() {
    let package = OnBeeline::new();
    let solution = "use beeline::prelude::*;\nfn main() { read! { n: u32 in 1..=9 } answer(n) }";
    let case = |name: &str, input: &str, answer: &str| {
        let file = |end| format!("inputs/ruled/{name}.{end}");
        package.0.file(&file("in"), input).file(&file("out"), answer);
    };
    package.0.file("src/bin/ruled.rs", solution);
    case("sample-1", "1", "1");
    // The bundle, which checks nothing, would fail the one and pass the other.
    case("stress-1", "10", "0");
    case("stress-2", "11", "11");
    let bee = |command| package.bee("", &[command, "ruled"]);
    bee("test")
        .exits(0)
        .prints("n: expected an integer from 1 to 9")
        .prints("1 accepted, 0 failed, 2 no longer valid");
    bee("bundle").exits(0).prints("passed 2 of 3 cases").notes("no longer valid");

    let checker = "use beeline::checker::*;
        fn main() { check(|input, output, _| {
            read! { from input, _n: u32 in 1..=5 }
            read! { from output, _n: u32 }
        }) }";
    package.0.file("inputs/ruled/checker.rs", checker);
    case("stress-3", "6", "6");
    bee("test").exits(0).prints("3 no longer valid");
    case("sample-2", "6", "6");
    bee("test").exits(2).notes("on case sample-2: the checker");
    case("sample-2", "10", "10");
    bee("test").exits(1).prints("RE");
}
