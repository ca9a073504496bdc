//! Tests as other tools keep them. The solution echoes a line, so an answer decides each verdict.

use crate::sandbox::{MANIFEST, Ran, Sandbox};
use serde_json::json;

pub fn echo(archive: &str) -> Sandbox {
    let sandbox = Sandbox::from_archive(archive);
    sandbox.solution(r#"println!("{line}");"#);
    sandbox
}

/// Checks the verdicts of `bee test a`, written as `case=VERDICT case=VERDICT`.
#[track_caller]
pub fn judged(sandbox: &Sandbox, more: &[&str], verdicts: &str) -> Ran {
    let ran = sandbox.bee(&[&["test", "a", "--json"], more].concat());
    let verdict =
        |line: &serde_json::Value| format!("{}={}", line["case"], line["verdict"]).replace('"', "");
    assert_eq!(
        ran.json().iter().map(verdict).collect::<Vec<_>>().join(" "),
        verdicts,
        "{}",
        ran.err
    );
    ran.exits(i32::from(verdicts.contains("=WA") || !verdicts.contains("=AC")));
    ran
}

#[test]
fn plain_folders_are_paired_and_strays_are_shown() {
    let sandbox = echo("");
    for (folder, input, answer, name) in [
        ("atcoder", "in/01.txt", "out/01.txt", "01"),
        ("yosupo", "in/x.in", "out/x.out", "x"),
        ("themis", "Test01/SUM.INP", "Test01/sum.Out", "Test01/SUM"),
        ("usaco", "I.1", "O.1", "1"),
        ("school", "1/input.txt", "1/output.txt", "1"),
    ] {
        sandbox.file(&format!("{folder}/{input}"), "1").file(&format!("{folder}/{answer}"), "2");
        judged(&sandbox, &["--cases", folder], &format!("{name}=WA"));
    }
    judged(&sandbox, &["--cases", "atcoder/in"], "01=WA");
    sandbox.file("usaco/O.2", "").file("usaco/three.txt", "");
    judged(&sandbox, &["--cases", "usaco"], "1=WA")
        .notes("2 files could not be paired")
        .notes("O.2");
    sandbox.bee(&["test", "a", "--cases", "none"]).exits(2).notes("no such folder");
}

#[test]
fn a_folders_settings_and_checker_yield_to_the_problems_own() {
    let sandbox = echo(
        "-- more/1.in --\n1.01\n-- more/1.out --\n1\n-- more/problem.toml --\ncompare = 'float'\ntolerance = 0.1",
    );
    judged(&sandbox, &["--cases", "more"], "1=AC");
    sandbox.file("inputs/a/problem.toml", "tolerance = 0.001");
    judged(&sandbox, &["--cases", "more"], "1=WA");
    sandbox.file("more/checker.py", "");
    judged(&sandbox, &["--cases", "more"], "1=AC");
    sandbox.file("inputs/a/checker.py", "exit(1)");
    judged(&sandbox, &["--cases", "more"], "1=WA");
}

#[test]
fn the_test_folder_serves_until_the_problem_has_samples_of_its_own() {
    let sandbox = echo("-- test/sample-1.in --\n1\n-- test/sample-1.out --\n2");
    sandbox.file("data/a", "no folder");
    judged(&sandbox, &[], "sample-1=WA").notes("taking the cases from test");
    judged(sandbox.case("added-1", "3", "3"), &[], "sample-1=WA added-1=AC");
    sandbox.file("src/bin/b.rs", "fn main() {}");
    judged(&sandbox, &[], "sample-1=WA added-1=AC");
    // With no name, nothing says whose `test/` is.
    sandbox.bee(&["test"]).exits(1).notes("b has no case yet");
    judged(sandbox.case("mine", "3", "3"), &[], "added-1=AC mine=AC");
    assert_eq!(sandbox.list("test"), ["sample-1.in", "sample-1.out"]);
}

const SUITE: &str = "---\ntype: Batch\ntimelimit: 2s 500ms\nmatch: RULE\n\ncases:\n  - name: near\n    in: |\n      100.5\n    out: |\n      100\n  - { in: 007, out: 007 }\n  - { in: 007, out: 7 }\n\nextend:\n  - type: Text\n    path: \"./a\"\n    in: /in/*.txt\n    out: /out/*.txt\n";

#[test]
fn cargo_compete_gives_cases_rules_and_aliases() {
    let sandbox = echo("-- testcases/a/in/big.txt --\n1  2\n-- testcases/a/out/big.txt --\n1 2");
    let more = "[package.metadata.cargo-compete.bin]\nabc1-x = { alias = 'a', problem = 'https://atcoder.jp/contests/abc1/tasks/abc1_a' }\n[[bin]]\nname = 'abc1-x'\npath = 'src/bin/a.rs'";
    sandbox.file("Cargo.toml", format!("{MANIFEST}{more}"));
    for (rule, verdicts) in [
        ("Lines", "near=WA 2=AC 3=WA big=WA"),
        ("SplitWhitespace", "near=WA 2=AC 3=WA big=AC"),
        ("Exact", "near=WA 2=WA 3=WA big=WA"),
        ("{ Float: { relative_error: 1e-2, absolute_error: ~ } }", "near=AC 2=AC 3=AC big=AC"),
        ("{ Float: { absolute_error: 1e-2 } }", "near=WA 2=AC 3=AC big=AC"),
        (
            r#"{ Checker: { cmd: 'test -f Cargo.toml && grep -q 7 "$ACTUAL_OUTPUT"', shell: Bash } }"#,
            "near=WA 2=AC 3=AC big=WA",
        ),
    ] {
        sandbox.file("testcases/a.yml", SUITE.replace("RULE", rule));
        judged(&sandbox, &[], verdicts).notes("a.yml");
    }
    sandbox.file("testcases/a.yml", SUITE.replace("RULE", "SplitWhitespace"));
    judged(&sandbox, &["--cases", "testcases/a"], "big=AC");
    judged(&sandbox, &["--cases", "testcases"], "near=WA 2=AC 3=WA big=AC");

    let own_rule = SUITE.replace("RULE", "Lines").replace("out: 007", "out: 007, match: Exact");
    sandbox.file("other.yml", own_rule + "  - type: SystemTestCases\n");
    sandbox.file("compete.toml", "test-suite = '{{ manifest_dir }}/other.yml'");
    judged(&sandbox, &[], "near=WA 3=WA 2=WA").notes("SystemTestCases");
    for (text, error) in [
        (SUITE.replace("RULE", "Roughly"), "Roughly"),
        (SUITE.replace("RULE", "{ Checker: { cmd: ./gone } }"), "the checker"),
        (SUITE.replace("RULE", "Lines").replace("2s 500ms", "0s"), "time_limit"),
        ("type: [".into(), "other.yml"),
    ] {
        sandbox.file("other.yml", text).bee(&["test", "a"]).exits(2).notes(error);
    }
}

#[test]
fn cph_gives_cases_limits_and_its_checker() {
    let sandbox = echo(
        "-- src/bin/check.py --\nimport sys\nexit(len(sys.argv) != 3 or open(sys.argv[2]).read() != '2\\n')",
    );
    let tests = [("1\n", "1\n"), ("2\n", "3\n"), ("4\n", "")];
    let tests = tests.map(|(input, output)| json!({ "id": 1, "input": input, "output": output }));
    let mut problem = json!({ "name": "A", "url": "/x/a.rs", "timeLimit": 3000, "memoryLimit": 1024, "tests": tests });
    let file = "src/bin/.cph/.a.rs_0123456789abcdef0123456789abcdef.prob";
    sandbox.file(file, problem.to_string()).file("src/bin/.cph/.a.rs_b.rs_00.prob", "another's");
    judged(&sandbox, &[], "1=AC 2=WA 3=UNCHECKED").notes(".cph");

    problem["customCheckerPath"] = json!(sandbox.path("src/bin/check.py"));
    judged(sandbox.file(file, problem.to_string()), &["1", "2"], "1=WA 2=AC");
    problem["customCheckerPath"] = json!("gone.py");
    sandbox.file(file, problem.to_string()).bee(&["test", "a"]).exits(2).notes("gone.py");
}
