//! `beeline::checker`: who is blamed for what, with testlib's exit codes.

use crate::running::{program, Build, Ran};
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

/// The command, and the folder of the files that it is given.
fn referee(name: &str, texts: &[&str]) -> (Command, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let files: Vec<_> = (0..texts.len()).map(|at| folder.path().join(at.to_string())).collect();
    files.iter().zip(texts).for_each(|(file, text)| std::fs::write(file, text).unwrap());
    let mut command = program(Build::Checked, "referees", &files[0]);
    command.args(&files[1..]).env("REFEREE", name);
    (command, folder)
}

fn check(name: &str, texts: &[&str]) -> Ran {
    let (mut command, _folder) = referee(name, texts);
    command.output().unwrap().into()
}

fn start(name: &str, input: &str) -> (Child, TempDir) {
    let (mut command, folder) = referee(name, &[input]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    (command.spawn().unwrap(), folder)
}

#[test]
fn any_right_output_is_accepted_and_a_wrong_one_is_told_why() {
    let input = "3 2\n1 3\n2 3\n";
    for output in ["1 2 3", "2\r\n1 3 \n\n"] {
        assert_eq!(check("order", &[input, output, ""]).exits(0).err, "");
    }
    for (output, message) in [
        ("1 3 2", "2 must come before 3"),
        ("1\n1 3", r#"line 2: order: expected a number not used before, found "1""#),
        ("1 2", "line 1: order: expected an integer from 1 to 3, found the end of the output"),
        ("1 2 3\n\n4", r#"line 3: expected the end of the output, found "4""#),
        ("1\u{A0}2 3", r#"line 1: order: expected an integer from 1 to 3, found "1\u{a0}2""#),
    ] {
        assert_eq!(check("order", &[input, output, ""]).exits(1).err, format!("{message}\n"));
    }
}

#[test]
fn each_source_takes_every_shape_and_has_its_own_blame() {
    let good = "ab\n.S\n2\n1 2\n2 -1 5\nthe end\n";
    check("shapes", &[good, good, good]).exits(0);
    check("shapes", &[good, &good.replace("ab", "c"), good]).exits(1).notes("expected shapes(");
    for (from, to, message) in [
        ("ab", "A", "line 1: name: expected a word"),
        (".S", "SS", "line 2: map: expected 1 of 'S'"),
        ("1 2", "1 1", "line 4: g: not connected"),
        ("-1 5", "5 -1", "line 5: a: not sorted"),
        ("-1 5", "-1 500", "line 5: a: expected a value of type i8"),
        ("the end\n", "", "line 6: note: expected a line"),
    ] {
        let bad = &good.replace(from, to);
        check("shapes", &[bad, good, good]).exits(3).notes(&format!("error: {message}"));
        assert!(check("shapes", &[good, bad, good]).exits(1).err.starts_with(message));
        check("shapes", &[good, good, bad]).exits(3).notes(&format!("answer: {message}"));
    }
}

#[test]
fn a_requirement_or_a_panic_is_the_checkers_own_fault() {
    check("rest", &["2", "5 6", ""]).exits(0);
    check("rest", &["2", "5", ""]).exits(1).notes("1 values");
    check("rest", &["0", "\n\n\n5", ""]).exits(3).notes("error: line 1: expected n > 0");
    check("rest", &["9", "", ""]).exits(3).notes("unlucky").notes("use `ensure!`");
    check("rest", &["2"]).exits(3).notes("INPUT OUTPUT ANSWER");
}

#[test]
fn a_huge_output_is_a_wrong_answer() {
    let many = "line 1: _numbers: 999999999999 items are far too many";
    check("list", &["", "999999999999 1", ""]).exits(1).notes(many);
    check("list", &["", &"7".repeat(5 << 20), ""]).exits(1).notes("a token that is too long");
    check("shapes", &["", "a S. 2000000000", ""])
        .exits(1)
        .notes("g: 2000000000 vertices are too many");
}

#[test]
fn an_endless_output_is_a_wrong_answer() {
    let (mut child, _folder) = start("endless", "");
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b'x'; 1 << 16]).is_ok() {}
    Ran::from(child.wait_with_output().unwrap())
        .exits(1)
        .notes("line 1: _text: ")
        .notes("far too long");
}

#[test]
fn an_interactor_judges_the_whole_dialogue() {
    for (secret, said, code, message) in [
        ("30", "50 30\n", 0, ""),
        ("30", "50\n", 1, "line 2: guess: expected an integer from 1 to 100, found the end"),
        ("30", "1 2 3 4 5 6 7 8", 1, "too many guesses"),
        ("30", "30\n31\n", 1, "line 2: expected the end of the output"),
        ("0", "", 3, "error: line 1: secret:"),
    ] {
        // A solution that has stopped listening gets the same verdict.
        for listens in [true, false] {
            let (mut child, _folder) = start("guessing", secret);
            if !listens {
                child.stdout = None;
            }
            child.stdin.take().unwrap().write_all(said.as_bytes()).unwrap();
            Ran::from(child.wait_with_output().unwrap()).exits(code).notes(message);
        }
    }
}

#[test]
fn a_solution_may_wait_for_the_end_of_its_input() {
    let (mut child, _folder) = start("guessing", "30");
    child.stdin.as_mut().unwrap().write_all(b"30\n").unwrap();
    let mut heard = String::new();
    child.stdout.take().unwrap().read_to_string(&mut heard).unwrap();
    assert_eq!(heard, "100\n0\n");
    Ran::from(child.wait_with_output().unwrap()).exits(0);
}

#[test]
fn input_takes_a_file_as_a_source() {
    assert_eq!(check("file", &["1 5 7"]).exits(0).out, "12\n");
    check("file", &["1\n10 7"]).exits(2).notes("line 2: a: expected an integer from 1 to 9");
}
