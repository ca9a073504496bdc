//! `bee stress`, with the generator and the reference that `bee new` writes: a sum of values.

use crate::sandbox::Sandbox;

/// A sum that is wrong where `fault` holds of the `values`.
fn faulty(fault: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.bee(&["new", "a", "--stress"]).exits(0);
    let right = sandbox.read("src/bin/a.rs");
    sandbox.file(
        "src/bin/a.rs",
        right.replace(
            "values.iter().sum()",
            &format!("values.iter().sum::<i64>() + i64::from({fault})"),
        ),
    );
    sandbox
}

fn values_found(sandbox: &Sandbox) -> usize {
    sandbox.read("inputs/a/stress-1.in").split_whitespace().count() - 1
}

#[test]
fn a_fault_of_one_value_comes_back_as_one_value_and_is_saved_once() {
    let sandbox = faulty("values.contains(&77)");
    let first = sandbox.bee(&["stress", "a", "--seed", "5"]);
    first
        .exits(1)
        .prints("input:\n  1\n  77\n")
        .prints("reference's output:\n  77")
        .prints("solution's output:\n  78");
    sandbox
        .bee(&["stress", "a", "--seed", "6"])
        .exits(1)
        .prints("already saved")
        .prints("--seed 6");
    assert_eq!(
        sandbox.list("inputs/a"),
        ["generator.rs", "problem.toml", "reference.rs", "stress-1.in", "stress-1.out"]
    );
    assert_eq!(sandbox.verdicts(), ["stress-1=WA"]);
}

#[test]
fn a_fault_of_thirty_values_comes_back_with_about_thirty() {
    let sandbox = faulty("values.len() >= 30");
    sandbox.bee(&["stress", "a", "--seed", "1"]).exits(1);
    assert!((30..=34).contains(&values_found(&sandbox)));
}

#[test]
fn an_overflow_is_a_find_and_takes_a_free_name() {
    let sandbox = faulty("(values[0] as u8 + 200) == 199");
    sandbox
        .case("stress-1", "1\n0", "mine")
        .bee(&["stress", "a", "--seed", "1"])
        .exits(1)
        .prints("RE")
        .prints("overflow")
        .prints("stress-2.in");
    assert_eq!(sandbox.read("inputs/a/stress-1.out"), "mine");
}

#[test]
fn a_helper_is_blamed_by_name_and_nothing_is_saved() {
    let sandbox = Sandbox::new();
    let stress = || sandbox.bee(&["stress", "a"]);
    sandbox.solution("");
    stress().exits(2).notes("no generator").notes("bee new --stress a");
    sandbox
        .file("inputs/a/generator.rs", "fn main() {}")
        .file("inputs/a/reference.rs", "fn main() { x }");
    stress().exits(2).notes("reference.rs does not compile").notes("cannot find value");
    sandbox.file("inputs/a/reference.rs", r#"fn main() { panic!("lost") }"#);
    stress().exits(2).notes("reference.rs panicked").notes("lost");
    sandbox.file("inputs/a/generator.rs", "fn main() { std::process::exit(4) }");
    stress().exits(2).notes("generator.rs exited with code 4");
    assert_eq!(sandbox.list("inputs/a"), ["generator.rs", "reference.rs"]);
}

#[cfg(unix)]
#[test]
fn helpers_may_be_commands_or_use_the_library() {
    let sandbox = Sandbox::new();
    sandbox.solution(r#"println!("{line}");"#);
    let stress = |reference| {
        sandbox.bee(&[
            "stress",
            "a",
            "--runs",
            "9",
            "--generator",
            "echo 'a b'",
            "--reference",
            reference,
        ])
    };
    stress("cat | cat").exits(0);
    stress("no-such-program").exits(2).notes("the reference `no-such-program`");
    sandbox.file(
        "src/lib.rs",
        "pub fn copy() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }",
    );
    sandbox.file("friend's.rs", "fn main() { mine::copy() }");
    stress("friend's.rs").exits(0);
    assert_eq!(sandbox.list("inputs"), [""; 0]);
}

#[test]
fn a_time_out_is_a_find_but_a_hanging_helper_is_not() {
    let sandbox = Sandbox::new();
    sandbox.solution("loop {}").file("inputs/a/problem.toml", "time_limit = 0.1");
    sandbox.file("inputs/a/generator.rs", r#"fn main() { println!("1") }"#);
    sandbox.file("inputs/a/reference.rs", "fn main() { loop { std::thread::park() } }");
    sandbox.bee(&["stress", "a"]).exits(2).notes("reference.rs was still running");
    sandbox
        .file("inputs/a/reference.rs", "fn main() {}")
        .bee(&["stress", "a"])
        .exits(1)
        .prints("TLE")
        .prints("stress-1.in");
}

fn echo_with(generator: &str, reference: &str, solution: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let size = "let size: usize = std::env::args().nth(2).unwrap().parse().unwrap();";
    let line = "let text = std::io::read_to_string(std::io::stdin()).unwrap();";
    sandbox
        .solution(solution)
        .file("inputs/a/generator.rs", format!("fn main() {{ {size} {generator} }}"))
        .file("inputs/a/reference.rs", format!("fn main() {{ {line} {reference} }}"));
    sandbox
}

const ECHO: &str = r#"print!("{text}")"#;

#[test]
fn a_find_outlives_a_generator_that_fails_later_and_gives_a_known_input_its_answer() {
    let odd_seeds_only = r#"assert!(std::env::args().nth(1).unwrap().ends_with(['1', '3', '5', '7', '9'])); println!("7 7")"#;
    let sandbox = echo_with(odd_seeds_only, ECHO, "");
    sandbox.file("inputs/a/mine.in", "7 7\n");
    let ran = sandbox.bee(&["stress", "a", "--seed", "1"]);
    ran.exits(1).prints("already saved as").notes("generator.rs panicked");
    assert_eq!(sandbox.read("inputs/a/mine.out"), "7 7\n");
}

#[test]
fn repeated_inputs_are_counted_and_a_bad_reference_is_blamed() {
    let sandbox = echo_with(r#"println!("{}", size.min(1))"#, ECHO, r#"println!("{line}");"#);
    let stress = || sandbox.bee(&["stress", "a", "--runs", "50"]);
    stress().exits(0).prints("on 1 distinct input").notes("49 of the 50 inputs were repeats");

    sandbox.case("sample-1", "5\n", "6\n");
    stress().exits(2).notes("the reference gets WA on sample-1");
    assert_eq!(sandbox.list("inputs/a").len(), 4, "nothing is saved");

    sandbox.file(
        "inputs/a/reference.rs",
        r#"fn main() {
        assert!(std::io::read_to_string(std::io::stdin()).unwrap() == "5\n");
        println!("6")
    }"#,
    );
    stress()
        .exits(2)
        .notes("reference.rs panicked")
        .notes("its input, from `generator")
        .notes("`:\n  1");
}
