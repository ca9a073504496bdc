//! What `problem.toml` changes, and what it says when a setting changes nothing.

use crate::sandbox::Sandbox;

#[test]
fn a_doubtful_comparison_is_said_aloud() {
    let sandbox = Sandbox::new();
    sandbox.solution(r#"println!("{}", line.replace('|', "\n"));"#);
    let test = |settings: &str, answer: &str, output: &str| {
        sandbox
            .file("inputs/a/problem.toml", settings)
            .case("one", output, answer)
            .bee(&["test", "a"])
    };
    test("compare = 'float'\ntolerance = 0.0", "9007199254740992", "9007199254740993").exits(1);
    test("compare = 'float'", "1000000000 0.5", "1000000001 0.5")
        .exits(0)
        .prints("1000000001 passed for 1000000000 only by the tolerance");
    test("compare = 'float'\ntolerance = 1e6", "900.0", "5").exits(0).notes("1 or more");
    test("tolerance = 1e-6", "0.333333333", "0.3333333").exits(0);
    test("compare = 'lines'\ntolerance = 1e-6", "0.333333333", "0.3333333")
        .exits(1)
        .notes("needs compare = \"float\": bee set a compare float");
    test("", "1\r2\n", "1|2").exits(0);
    test("", "Yes", "YES").exits(1).prints("bee set a ignore_case true");
    test("ignore_case = true", "Yes", "YES").exits(0);
    test("", "1 2", "1|2").exits(1).prints("bee set a compare tokens");
    test("", "0.33333333", "0.333333").exits(1).prints("bee set a tolerance 1e-6");
    test("compare = 'float'\nabsolute_tolerance = 0.5", "1000.0", "1000.6").exits(1);
    test("compare = 'float'\nrelative_tolerance = 0.5", "0.1", "0.2").exits(1);
    test("compare = 'float'\nrelative_tolerance = 0.5", "1000.0", "1400.0").exits(0);
    test("full_score = 1", "1", "1").exits(0).notes("full_score is ignored");
    sandbox.file("inputs/a/checker.rs", "fn main() {}");
    test("compare = 'exact'", "1", "2").exits(0).notes("compare is ignored: the checker decides");
}

#[test]
fn named_files_are_used_in_a_folder_of_their_own() {
    let sandbox = Sandbox::new();
    sandbox.solution(
        r#"match &*std::fs::read_to_string("cow.in").unwrap() {
            "stdout" => println!("stdout"),
            "stdin" => std::fs::write("cow.out", line).unwrap(),
            other => std::fs::write("cow.out", other).unwrap(),
        }"#,
    );
    for order in ["file", "stdin", "stdout"] {
        sandbox.case(order, order, order);
    }
    sandbox
        .file("inputs/a/problem.toml", "input_file = 'cow.in'\noutput_file = 'cow.out'")
        .file("cow.out", "mine");
    assert_eq!(sandbox.verdicts(), ["file=AC", "stdin=WA", "stdout=WA"]);
    sandbox.bee(&["test", "a", "stdout"]).prints("wrote no file cow.out");
    assert_eq!(sandbox.read("cow.out"), "mine");
    sandbox
        .file("inputs/a/problem.toml", "output_file = '../x'")
        .bee(&["test", "a"])
        .exits(2)
        .notes("output_file");
}
