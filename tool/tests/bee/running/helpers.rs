//! Checkers and interactors as other people write them.

use crate::sandbox::{MANIFEST, Sandbox};

const ECHO: &str = r#"println!("{line}");"#;

fn helper(body: &str) -> String {
    format!(
        "#![allow(warnings)]\nfn main() {{
        let path = |at| std::env::args().nth(at).unwrap();
        let read = |at| std::fs::read_to_string(path(at)).unwrap().trim().to_owned();
        let reply = || std::io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
        {body} }}"
    )
}

#[test]
fn what_an_interactor_wrote_is_judged() {
    let sandbox = Sandbox::new();
    let copies = r#"println!("{}", read(1)); std::fs::write(path(2), reply());"#;
    sandbox
        .solution(r#"if line != "hush" { println!("{line}") }"#)
        .file("inputs/a/interactor.rs", helper(copies));
    sandbox.case("right", "3", "3").case("silent", "hush", "3").case("wrong", "999", "3");
    sandbox.file("inputs/a/open.in", "5");
    assert_eq!(sandbox.verdicts(), ["open=UNCHECKED", "right=AC", "silent=WA", "wrong=WA"]);
    sandbox.bee(&["test", "a", "open"]).exits(1).prints("nothing judged what the interactor wrote");
    sandbox.bee(&["test", "a", "wrong"]).prints("interactor: 999\n        solution: 999\n");

    sandbox.file("inputs/a/checker.rs", helper("std::process::exit((read(2) != read(3)).into())"));
    assert_eq!(sandbox.verdicts(), ["open=UNCHECKED", "right=AC", "silent=WA", "wrong=WA"]);
}

#[test]
fn an_interactor_gets_the_answer_file_and_a_missing_one_is_named() {
    let sandbox = Sandbox::new();
    sandbox.solution(ECHO).case("right", "3", "\u{FEFF}3\r\n").case("wrong", "4", "3");
    sandbox.file("inputs/a/problem.toml", "interactive = true");
    sandbox.bee(&["test", "a"]).exits(2).notes("has no interactor").notes("new a --interactor");
    sandbox.bee(&["bundle", "a"]).exits(0).prints("no case was run").notes("no interactor");
    let decides = r#"println!("{}", read(1)); std::process::exit((reply() != read(3)).into())"#;
    sandbox.file("inputs/a/interactor.rs", helper(decides));
    assert_eq!(sandbox.verdicts(), ["right=AC", "wrong=WA"]);
}

#[test]
fn less_than_full_marks_is_the_solutions_failure() {
    let sandbox = Sandbox::new();
    let says = r#"let order = read(1); let (code, message) = order.split_once(' ').unwrap();
        eprintln!("{message}"); std::process::exit(code.parse().unwrap())"#;
    sandbox.solution("").file("inputs/a/checker.rs", helper(says));
    for (name, order) in [
        ("eof", "8 unexpected eof"),
        ("pc0", "0 partially correct (0) none"),
        ("pc3", "3 partially correct (3) "),
        ("pc50", "50 partially correct (50) half"),
        ("points", "7 points 12.5 some"),
    ] {
        sandbox.case(name, order, "");
    }
    assert_eq!(sandbox.verdicts(), ["eof=WA", "pc0=WA", "pc3=WA", "pc50=WA", "points=WA"]);
    sandbox
        .bee(&["test", "a"])
        .prints("score: 0\n")
        .prints("score: 50\n")
        .prints("bee set a full_score 12.5");
    sandbox.file("inputs/a/problem.toml", "full_score = 50");
    sandbox.bee(&["test", "a"]).prints("1 accepted, 4 failed").prints("score: 12.5 of 50");
    sandbox
        .case("fail", "3 FAIL bad answer", "")
        .bee(&["test", "a", "fail"])
        .exits(2)
        .notes("code 3");
}

#[cfg(unix)]
#[test]
fn a_checker_judges_without_an_answer_only_if_it_reads_none() {
    let sandbox = Sandbox::new();
    sandbox.solution(ECHO).file("inputs/a/even.in", "2").file("inputs/a/odd.in", "3");
    let opens = "std::fs::File::open(path(3)).unwrap(); std::process::exit(read(2).parse::<i32>().unwrap() % 2)";
    sandbox.file("inputs/a/checker.rs", helper(opens));
    assert_eq!(sandbox.verdicts(), ["even=AC", "odd=WA"]);
    // With an empty answer this one would accept anything.
    sandbox.file(
        "inputs/a/checker.rs",
        helper("std::process::exit((!read(2).starts_with(&read(3))).into())"),
    );
    assert_eq!(sandbox.verdicts(), ["even=UNCHECKED", "odd=UNCHECKED"]);
    sandbox.file("inputs/a/problem.toml", "checker_needs_answer = false");
    assert_eq!(sandbox.verdicts(), ["even=AC", "odd=AC"]);
}

#[test]
fn a_rust_helper_gets_the_packages_crates_however_cargo_is_set_up() {
    let sandbox = Sandbox::new();
    let dependencies =
        "[dependencies]\nodd-name-rs = '1'\nalias = { package = 'third', path = 'third' }
        [patch.crates-io]\nodd-name-rs.path = 'odd'\n[profile.release]\npanic = 'abort'";
    sandbox.file("Cargo.toml", format!("{MANIFEST}{dependencies}"));
    sandbox.file(".cargo/config.toml", "[build]\nbuild-dir = 'apart'\n[net]\noffline = true");
    sandbox.file(
        "odd/Cargo.toml",
        "[package]\nname = 'odd-name-rs'\nversion = '1.0.0'\nedition = '2021'\n[lib]\nname = 'odd'",
    );
    sandbox.file("third/Cargo.toml", "[package]\nname = 'third'\nedition = '2021'");
    for library in ["src/lib.rs", "odd/src/lib.rs", "third/src/lib.rs"] {
        sandbox.file(library, "pub const CODE: i32 = 0;");
    }
    sandbox.solution("").case("one", "", "");
    sandbox.file("inputs/a/checker.rs", "mod rule; fn main() { std::process::exit(rule::CODE) }");
    sandbox.file("inputs/a/rule.rs", "pub const CODE: i32 = mine::CODE + odd::CODE + alias::CODE;");
    assert_eq!(sandbox.verdicts(), ["one=AC"]);
    assert_eq!(sandbox.file("odd/src/lib.rs", "pub const CODE: i32 = 1;").verdicts(), ["one=WA"]);
    sandbox.file("inputs/a/rule.rs", "pub const CODE: i32 = mine::LOST;");
    sandbox.bee(&["test"]).exits(2).notes("checker.rs does not compile").notes("LOST");
}
