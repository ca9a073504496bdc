//! Folders as people have them. The solution echoes a line, so an answer decides each verdict.

use super::layouts::{echo, judged};
use super::layouts_packages::zip;
use crate::sandbox::{MANIFEST, Sandbox};
use serde_json::json;

#[test]
fn a_programs_own_output_is_not_the_answer() {
    let sandbox = echo("");
    sandbox.case("1", "7", "7").file("inputs/a/1.ans", "8");
    judged(&sandbox, &[], "1=WA").notes("1.ans is taken as the answer, not");
    sandbox.file("inputs/a/1.ans", "\u{FEFF}7\r\n");
    assert!(!judged(&sandbox, &[], "1=AC").err.contains("warning"));
    sandbox
        .file("inputs/a/1.ok", "8")
        .bee(&["test", "a"])
        .exits(2)
        .notes("1.ans and")
        .notes("1.ok differ");
}

#[test]
fn another_problems_files_are_left_out() {
    let sandbox = echo("");
    for (name, answer) in
        [("a_1", "1"), ("a_2", "1"), ("b_1", "2"), ("a_2_1", "2"), ("B/x", "2"), ("big", "1")]
    {
        sandbox.file(&format!("all/{name}.in"), "1").file(&format!("all/{name}.out"), answer);
    }
    sandbox
        .file("src/bin/b.rs", "fn main() { println!(\"2\") }")
        .file("src/bin/a_2.rs", "fn main() { println!(\"2\") }");
    judged(&sandbox, &["--cases", "all"], "a_1=AC a_2=AC big=AC")
        .notes("left out 3 of the 6 cases");
    std::fs::remove_file(sandbox.path("all/big.in")).unwrap();
    sandbox
        .bee(&["test", "--cases", "all"])
        .exits(0)
        .prints("a_2: 1 accepted")
        .prints("b: 2 accepted");

    // A judge's subtask may have any name.
    sandbox.file("judge/b_1.in", "1").file("judge/b_1.out", "2");
    judged(&sandbox, &["--cases", "judge"], "b_1=WA");
    sandbox.file("src/bin/b_1.in", "1").file("src/bin/b_1.out", "1");
    judged(&sandbox, &["--cases", "src/bin"], "");
}

#[test]
fn cases_beside_the_source_are_found() {
    let sandbox = echo("-- src/bin/b.rs --\nfn main() {}");
    for (name, text) in [
        ("a_1.in", "1"),
        ("a_1.ans", "2"),
        ("a_input0.txt", "1"),
        ("a_output0.txt", "1"),
        ("a_input1.txt", "1"),
        ("b_1.in", "1"),
        ("ab_1.in", "1"),
        ("a.in", "1"),
        ("a.out", "1"),
        ("in_1.txt", "1"),
        ("out_1.txt", "1"),
    ] {
        sandbox.file(&format!("src/bin/{name}"), text);
    }
    judged(&sandbox, &[], "a0=AC a1=UNCHECKED a_1=WA").notes("from the files beside src");
    judged(&sandbox, &["0"], "a0=AC");
    judged(sandbox.case("mine", "1", "1"), &[], "mine=AC").notes("bee test a --cases src");
    judged(&sandbox, &["--cases", "src/bin/a.rs"], "a0=AC a1=UNCHECKED a_1=WA");
}

#[test]
fn atcoder_tools_gives_cases_a_tolerance_and_a_time_limit() {
    let sandbox = Sandbox::new();
    let solution =
        r#"fn main() { if std::io::stdin().lines().count() == 2 { loop {} } println!("100.5") }"#;
    sandbox.file("Cargo.toml", format!("{MANIFEST}[[bin]]\nname = 'a'\npath = 'abc/A/main.rs'"));
    sandbox
        .file("abc/A/main.rs", solution)
        .file("abc/A/in_1.txt", "1")
        .file("abc/A/out_1.txt", "100");
    sandbox.file("abc/B/in_1.txt", "1").file("abc/B/out_1.txt", "0");
    judged(&sandbox, &[], "1=WA");
    let describe = |error_type: &str| {
        let judge = json!({ "judge_type": "decimal", "error_type": error_type, "diff": 0.01 });
        let metadata = json!({
            "code_filename": "main.rs", "sample_in_pattern": "in_*.txt", "sample_out_pattern": "out_*.txt",
            "timeout_ms": 300, "judge": judge,
        });
        sandbox.file("abc/A/metadata.json", metadata.to_string())
    };
    judged(describe("absolute"), &[], "1=WA");
    judged(describe("relative"), &[], "1=AC").notes("metadata.json");
    judged(describe("absolute_or_relative"), &["--cases", "abc"], "1=AC");
    judged(sandbox.file("abc/A/mine.in", "1"), &["--cases", "abc/A"], "1=AC mine=UNCHECKED");
    sandbox.file("abc/A/in_2.txt", "1\n2\n").bee(&["test", "a"]).exits(1).prints("300ms");
    describe("roughly").bee(&["test", "a"]).exits(2).notes("metadata.json").notes("roughly");
}

#[test]
fn cphs_save_location_gives_the_file_of_this_source() {
    let sandbox = echo("-- old/a.rs --\n\n-- src/bin/b.rs --\nfn main() {}");
    let save = |file: &str, source: &str, answer: &str| {
        let tests = [json!({ "input": "1", "output": answer })];
        let problem = json!({ "name": "A", "srcPath": sandbox.path(source), "tests": tests });
        sandbox.file(&format!("saved/{file}.prob"), problem.to_string())
    };
    judged(save(".b.rs_01", "src/bin/b.rs", "1"), &["--cases", "saved"], "")
        .notes("another problem");
    judged(save(".a.rs_02", "old/a.rs", "1"), &["--cases", "saved"], "");
    save(".a.rs_03", "src/bin/a.rs", "2");
    judged(save(".a.rs_04", "moved/a.rs", "1"), &["--cases", "saved"], "1=WA");
}

#[test]
fn a_limit_that_nobody_stated_is_the_judges_usual_one_or_is_said_to_be_ours() {
    let sandbox = Sandbox::new();
    sandbox.solution("println!(\"{}\", std::hint::black_box(vec![1u8; 300 << 20])[0]);");
    sandbox
        .file("set/in/1.in", "")
        .file("set/out/1.out", "1")
        .file("inputs/a/problem.toml", "time_limit = 20");
    let test = |place| sandbox.bee(&["test", "a", "--cases", place]);
    test("set").exits(1).prints("256 MB is only bee's default").prints("bee set a memory_limit_mb");
    sandbox
        .file("set/info.toml", "")
        .file("set/checker.cpp", "")
        .file("inputs/a/checker.rs", "fn main() {}");
    test("set").exits(0);

    let suite =
        "type: Batch\nmatch: Lines\ncases: [{ in: a, out: 1 }, { in: b, out: 1, match: Exact }]";
    let address = "a = { problem = 'https://atcoder.jp/contests/abc1/tasks/abc1_a' }";
    sandbox
        .file("Cargo.toml", format!("{MANIFEST}[package.metadata.cargo-compete.bin]\n{address}"));
    judged(sandbox.file("testcases/a.yml", suite), &[], "1=AC 2=AC");
    sandbox.bee(&["set", "a", "memory_limit_mb", "256"]).exits(0);
    assert!(!test("set").exits(1).prints("MLE").out.contains("is only"));
}

#[cfg(unix)]
#[test]
fn hidden_and_backup_files_are_no_cases_and_no_errors() {
    let sandbox = echo("");
    sandbox.case("1", "1", "1");
    for name in ["#1.X#", "1.X~", "1.X.orig", "1.X.bak", ".1.X.swp", "old~/1.X"] {
        sandbox.file(&format!("inputs/a/{}", name.replace('X', "in")), "1");
        sandbox.file(&format!("inputs/a/{}", name.replace('X', "out")), "2");
    }
    let link = |path: &str| std::os::unix::fs::symlink("me@host.1:2", sandbox.path(path)).unwrap();
    for path in
        ["inputs/a/.#reference.rs", "inputs/.#a", "src/bin/.#a.rs", "src/.#lib.rs", ".#Cargo.toml"]
    {
        link(path);
    }
    assert!(!judged(&sandbox, &[], "1=AC").err.contains("warning"));
    judged(&sandbox, &["--cases", "inputs"], "a/1=AC");
    sandbox.bee(&["bundle"]).exits(0);
    // To pass over this one would lose a case.
    link("inputs/a/2.in");
    sandbox.bee(&["test", "a"]).exits(2).notes("2.in");
}

#[test]
fn a_zips_checker_is_compiled_once_for_each_text() {
    let sandbox = echo("");
    let helpers = || sandbox.list("target/bee/helpers").len();
    for (code, verdict, builds) in [("0", "1=AC", 1), ("0", "1=AC", 1), ("1", "1=WA", 2)] {
        let checker = "fn main() { std::process::exit(include!(\"code.rs\")) }";
        zip(&sandbox, &[("1.in", "1"), ("1.out", "2"), ("checker.rs", checker), ("code.rs", code)]);
        judged(&sandbox, &["--cases", "t.zip"], verdict);
        assert_eq!(helpers(), builds);
    }
}

#[test]
fn a_hint_names_the_flag_only_where_it_helps() {
    let sandbox = echo("-- set/1.in --\n1\n-- set/1.out --\n1\n-- set/problem.yaml --\nname: x");
    assert!(
        !judged(&sandbox, &["--cases", "set"], "1=AC").notes("is not read").err.contains("--cases")
    );
    zip(&sandbox, &[("1.in", "1"), ("1.out", "1"), ("x/problem.toml", ""), ("more.zip", "")]);
    assert!(
        !judged(&sandbox, &["--cases", "t.zip"], "1=AC").notes("unpack").err.contains("--cases")
    );
    sandbox.case("x/1", "1", "1").case("2", "1", "1").file("inputs/a/x/problem.toml", "");
    judged(&sandbox, &[], "2=AC x/1=AC").notes("to read it: bee test a --cases ");
}
