//! Problem packages of judges, as folders and as zips.

use super::layouts::{echo, judged};
use crate::sandbox::Sandbox;
use std::io::Write;
use zip::write::SimpleFileOptions;

const KATTIS: &str = "\
-- p/data/sample/1.in --\nYES  no\n-- p/data/sample/1.ans --\nyes no\n-- p/data/sample/1.out --\nshown
-- p/data/secret/1.in --\n100.5\n-- p/data/secret/1.ans --\n100\n-- p/data/secret/1.desc --\n
-- p/data/invalid_input/1.in --\n\n-- p/attachments/1.in --\n";

#[test]
fn kattis_flags_are_those_of_its_default_validator() {
    let sandbox = echo(KATTIS);
    for (flags, verdicts) in [
        ("", "sample/1=AC secret/1=WA"),
        ("case_sensitive", "sample/1=WA secret/1=WA"),
        ("space_change_sensitive", "sample/1=WA secret/1=WA"),
        ("float_tolerance 1E-2", "sample/1=AC secret/1=AC"),
        ("float_absolute_tolerance 1e-2", "sample/1=AC secret/1=WA"),
        ("float_relative_tolerance 1e-2", "sample/1=AC secret/1=AC"),
    ] {
        sandbox.file("p/problem.yaml", format!("name: P\nvalidator_flags: {flags}"));
        assert!(!judged(&sandbox, &["--cases", "p"], verdicts).err.contains("paired"));
    }
    judged(&sandbox, &["--cases", "p/data/secret"], "1=AC");
    let copied = echo(&KATTIS.replace("-- p/", "-- inputs/a/"));
    copied.file("inputs/a/problem.yaml", "").bee(&["test", "a"]).notes("problem.yaml is not read");

    sandbox.file("p/problem.yaml", "validator_flag: float_tolerance 0.01");
    judged(&sandbox, &["--cases", "p/data/secret"], "1=WA").notes("\"validator_flag\"");

    sandbox.file("p/problem.yaml", "problem_format_version: 2025-09");
    sandbox.file("p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 0.01]");
    judged(&sandbox, &["--cases", "p"], "sample/1=AC secret/1=AC");
    sandbox.file("p/data/test_group.yaml", "output_validator_args: [case_sensitive]");
    judged(&sandbox, &["--cases", "p"], "sample/1=WA secret/1=AC");
    sandbox.file("p/problem.yaml", "limits:\n  time_limit: 0.05").solution("loop {}");
    sandbox.bee(&["test", "a", "--cases", "p"]).exits(1).prints("TLE").prints("50ms");
    for (text, error) in [
        ("validator_flags: roughly", "no flag `roughly`"),
        ("validator_flags:\u{A0}case_sensitive", "no list of"),
        ("type: [multi-pass]", "multi-pass"),
        ("limits: { memory: much }", "not a number"),
        ("validation: custom", "lacks its output validator"),
    ] {
        sandbox
            .file("p/problem.yaml", text)
            .bee(&["test", "a", "--cases", "p"])
            .exits(2)
            .notes(error);
    }
}

#[test]
fn a_kattis_validator_judges_or_is_refused() {
    let sandbox = echo(KATTIS);
    let validator = "import sys\nexit(42 if sys.argv[4] in sys.stdin.read() else 43)";
    sandbox.file("p/output_validators/v/v.py", validator).file("p/problem.yaml", "");
    judged(&sandbox, &["--cases", "p"], "sample/1=AC secret/1=WA").notes("is not used");
    sandbox.file("p/problem.yaml", "validation: custom\nvalidator_flags: 100");
    judged(&sandbox, &["--cases", "p"], "sample/1=WA secret/1=AC");
    sandbox
        .file("p/output_validators/w.py", "")
        .bee(&["test", "a", "--cases", "p"])
        .exits(2)
        .notes("several");
    judged(sandbox.file("inputs/a/checker.py", ""), &["--cases", "p"], "sample/1=AC secret/1=AC");
}

const FIRST_IS_ONE: &str = "#include \"testlib.h\"\nint main(int, char** argv) { return fgetc(fopen(argv[2], \"r\")) != '1'; }";

#[test]
fn polygon_gives_its_checker_and_says_which_tests_are_not_made() {
    let sandbox = echo(
        "-- p/tests/01 --\n1\n-- p/tests/01.a --\n9\n-- p/tests/02 --\n2\n-- p/tests/02.a --\n2\n-- p/files/testlib.h --\n#include <stdio.h>",
    );
    judged(&sandbox, &["--cases", "p/tests"], "01=WA 02=AC");
    sandbox.file("p/check.cpp", FIRST_IS_ONE);
    judged(&sandbox, &["--cases", "p"], "01=AC 02=WA");
    let description = r#"<problem><judging input-file="" output-file=""><testset name="tests"><time-limit>1000</time-limit><memory-limit>268435456</memory-limit><test-count>3</test-count></testset></judging><assets><checker><source path="files/check.cpp"/></checker></assets></problem>"#;
    sandbox.file("p/problem.xml", description);
    judged(&sandbox, &["--cases", "p/tests"], "01=AC 02=WA").notes("only 2 of the package's 3");
    sandbox
        .file("p/problem.xml", description.replace(".cpp", ".pas"))
        .file("p/files/check.pas", "");
    sandbox.bee(&["test", "a", "--cases", "p"]).exits(2).notes("check.pas");
}

#[test]
fn library_checker_gives_its_checker() {
    let sandbox = echo(
        "-- lc/common/testlib.h --\n#include <stdio.h>\n-- lc/x/p/info.toml --\ntimelimit = 5.0\n-- lc/x/p/gen/e.in --\n\n-- lc/x/p/in/e.in --\n1\n-- lc/x/p/out/e.out --\n2",
    );
    judged(sandbox.file("lc/x/p/checker.cpp", FIRST_IS_ONE), &["--cases", "lc/x/p"], "e=AC");
}

/// A text that starts with `->` makes a link.
pub fn zip(sandbox: &Sandbox, files: &[(&str, &str)]) {
    let mut writer = zip::ZipWriter::new(std::fs::File::create(sandbox.path("t.zip")).unwrap());
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated);
    for &(name, text) in files {
        match text.strip_prefix("->") {
            Some(target) => writer.add_symlink(name, target, options).unwrap(),
            None => {
                writer.start_file(name, options).unwrap();
                writer.write_all(text.as_bytes()).unwrap();
            }
        }
    }
    writer.finish().unwrap();
}

#[test]
fn a_zip_is_read_as_its_folder_and_leaves_nothing() {
    let sandbox = echo("-- tmp/keep --\n");
    let flags = ("p/problem.yaml", "validator_flags: float_tolerance 0.1");
    zip(
        &sandbox,
        &[
            flags,
            ("p\\data\\secret\\1.in", "1.01"),
            ("p/data/secret/1.ans", "1"),
            ("__MACOSX/p/._x", ""),
        ],
    );
    judged(&sandbox, &["--cases", "t.zip"], "secret/1=AC");
    zip(&sandbox, &[("a.yml", "{ type: Batch, match: Lines, cases: [{ in: 1, out: 2 }] }")]);
    judged(&sandbox, &["--cases", "t.zip"], "1=WA");

    let outside = sandbox.path("tmp/out.in").display().to_string();
    for (entry, code, message) in [
        (("2.out", "1"), 0, "t.zip"),
        (("../out.in", "1"), 2, "outside"),
        (("..\\out.in", "1"), 2, "outside"),
        ((&outside, "1"), 2, "outside"),
        (("up", "->.."), 2, "symbolic link"),
    ] {
        zip(&sandbox, &[("1.in", "1"), ("1.out", "1"), entry]);
        let mut command = sandbox.bee_command(&["test", "a", "--cases", "t.zip"]);
        let ran: crate::sandbox::Ran =
            command.env("TMPDIR", sandbox.path("tmp")).output().unwrap().into();
        ran.exits(code).notes(message);
        assert_eq!(sandbox.list("tmp"), ["keep"]);
    }
    sandbox.file("t.zip", "no zip").bee(&["test", "a", "--cases", "t.zip"]).exits(2).notes("t.zip");
}
