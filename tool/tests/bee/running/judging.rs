//! `bee test`: verdicts, reports, checkers and interactors.

use crate::sandbox::{Ran, Sandbox};

const ECHO: &str = r#"println!("{}", line.replace('|', "\n"));"#;

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn answers_compare_alike_however_they_were_saved() {
    let sandbox = Sandbox::new();
    sandbox.solution(ECHO).case("bom", "1|2", "\u{FEFF}1\n2\n").case("crlf", "1|2", "1\r\n2\r\n");
    sandbox.case("utf16", "1|2", utf16("1\r\n2\r\n")).case("예제 1", "1", "2\n");
    sandbox.case("cr", "1|2", "1\r2\r");
    sandbox.file("src/bin/half_written.rs", "fn main( {");
    for mode in ["lines", "tokens", "exact", "float"] {
        sandbox
            .file("inputs/a/problem.toml", utf16(&format!("compare = '{mode}'\r\ntime_limit = 2")));
        assert_eq!(
            sandbox.verdicts(),
            ["bom=AC", "cr=AC", "crlf=AC", "utf16=AC", "예제 1=WA"],
            "{mode}"
        );
    }
    sandbox
        .file("inputs/a/problem.toml", "compare = 'float'\ntolerance = 0.5")
        .bee(&["test", "a"])
        .exits(0);
    sandbox.bee(&["test"]).exits(1).prints("a: 5 accepted").notes("half_written does not compile");
}

#[test]
fn a_wrong_answer_shows_its_line_and_the_input() {
    let sandbox = Sandbox::new();
    sandbox
        .solution(ECHO)
        .case("differs", "1|2|3|4 5", "1\n2\n3\n4 6\n")
        .case("short", "1", "1\n2\n");
    sandbox.case("long", "1|2", "1\n").case("cut", "1", "1 2\n");
    let report = |case| sandbox.bee(&["test", "a", case]);
    report("differs")
        .exits(1)
        .prints("line 4")
        .prints("3  3        3\n")
        .prints("4  4 6    | 4 5\n")
        .prints("1|2|3|4 5");
    report("short").prints("line 2").prints("  2      <\n");
    report("long").prints("line 2").prints("2         > 2\n");
    report("cut").prints("line 1").prints("1  1 2    | 1\n");
    let narrow = |case| {
        Ran::from(sandbox.bee_command(&["test", "a", case]).env("COLUMNS", "20").output().unwrap())
    };
    narrow("differs").prints("3  3\n").prints("expected  4 6").prints("found  4 5");
    narrow("short").prints("expected  2\n").prints("found  (end of output)");
    narrow("long").prints("expected  (end of output)").prints("found  2\n");
    narrow("cut").prints("expected  1 2\n").prints("found  1\n");
    assert!(!report("cut").out.contains('\x1b'));
}

#[test]
fn an_unchecked_case_is_no_pass() {
    let sandbox = Sandbox::new();
    sandbox.solution(ECHO).bee(&["test"]).exits(1).notes("has no case yet");
    sandbox
        .file("inputs/a/open.in", "hello")
        .bee(&["test"])
        .exits(1)
        .prints("UNCHECKED")
        .prints("hello");
    sandbox
        .case("known", "1", "1")
        .bee(&["test"])
        .exits(0)
        .prints("1 accepted, 0 failed, 1 unchecked");
    sandbox.file("src/bin/b.rs", "fn main() {}").bee(&["test"]).exits(1).notes("b has no case yet");
}

#[test]
fn a_downloaded_set_runs_in_natural_order() {
    let sandbox = Sandbox::new();
    sandbox.solution(ECHO).file("set/._1.in", "");
    for name in ["10", "2", "secret/1.big"] {
        sandbox.file(&format!("set/{name}.in"), "1").file(&format!("set/{name}.ans"), "1");
    }
    let lines = sandbox.bee(&["test", "a", "--cases", "set", "--json"]).exits(0).json();
    assert_eq!(
        lines.iter().map(|line| line["case"].as_str().unwrap()).collect::<Vec<_>>(),
        ["2", "10", "secret/1.big"]
    );
    assert!(
        lines[0]["problem"] == "a"
            && (cfg!(windows) || lines[0]["cpu_ms"].is_u64() && lines[0]["memory_kb"].is_u64())
    );
}

#[test]
fn mistakes_in_the_call_or_the_set_up_exit_2() {
    let sandbox = Sandbox::new();
    sandbox.solution(ECHO).case("sample-1", "1", "1").file("src/bin/kevin.rs", "fn main() {}");
    sandbox.bee(&["test", "kevn"]).exits(2).notes("Did you mean `kevin`?");
    sandbox.bee(&["test", "a", "sample1"]).exits(2).notes("Did you mean `sample-1`?");
    sandbox.bee(&["test", "a", "--cases", "nowhere"]).exits(2).notes("nowhere");
    for line in [
        "timelimit = 1",
        "time_limit = '1'",
        "time_limit = nan",
        "memory_limit_mb = 0",
        "compare = 'x'",
        "tolerance = -1",
    ] {
        let key = line.split(' ').next().unwrap();
        sandbox
            .file("inputs/a/problem.toml", line)
            .bee(&["test", "a"])
            .exits(2)
            .notes("problem.toml")
            .notes(key);
    }
}

#[test]
fn an_overflow_fails_with_its_line_unless_released() {
    let sandbox = Sandbox::new();
    sandbox.solution(
        r#"let n = line.len() as u8 * 50;
        if line == "sum" { println!("{}", [n, n].iter().sum::<u8>()) }
        if line == "plus" { println!("{}", n + n) }
        if line == "apart" { std::thread::spawn(move || std::hint::black_box(n + n)).join(); }"#,
    );
    sandbox.case("plus", "plus", "144").case("sum", "sum", "44").case("apart", "apart", "");
    for (case, line) in [("sum", 7), ("plus", 8), ("apart", 9)] {
        let ran = sandbox.bee(&["test", "a", case]);
        let reported = ran.exits(1).prints("RE").prints("wrapping_mul").out.replace('\\', "/");
        assert!(reported.contains(&format!("overflow at src/bin/a.rs:{line}:")), "{reported}");
    }
    sandbox.bee(&["run", "a", "plus"]).exits(1).notes("a.rs:8:").notes("wrapping_mul");
    sandbox.bee(&["test", "--release"]).exits(0);
    sandbox.bee(&["run", "a", "plus", "--release"]).exits(0).prints("144");
    sandbox.bee(&["test", "--debug"]).exits(1).prints("with overflow").prints("stack backtrace");

    // The run that finds the line must give the interactor the answer, as the first did.
    let tells_the_answer = r#"fn main() {
        println!("{}", std::fs::read_to_string(std::env::args().nth(3).unwrap()).unwrap());
        std::io::stdin().lines().next();
    }"#;
    sandbox.file("inputs/a/interactor.rs", tells_the_answer).case("told", "", "sum");
    sandbox.bee(&["test", "a", "told"]).exits(1).prints("a.rs:7:");
}

#[test]
fn a_debug_assertion_runs_only_with_debug() {
    let sandbox = Sandbox::new();
    let solution = r#"let mut v = vec![1]; debug_assert!(v.pop().is_some()); print!("{v:?}");"#;
    sandbox.solution(solution).case("1", "", "[]");
    sandbox.bee(&["test"]).exits(1).prints("WA");
    sandbox.bee(&["test", "--debug"]).exits(0);
}

#[test]
fn a_checker_decides_and_answers_for_its_own_faults() {
    let sandbox = Sandbox::new();
    sandbox.solution(ECHO).case("bad", "3", "0").case("good", "4", utf16("0\r\n"));
    let checker = r#"mod rule; fn main() {
        let read = |at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap().trim_end_matches('\n').parse::<u8>().unwrap();
        if read(2) % rule::MODULUS != read(3) { eprintln!("it is odd"); std::process::exit(2) }
    }"#;
    sandbox
        .file("inputs/a/checker.rs", checker)
        .file("inputs/a/rule.rs", "pub const MODULUS: u8 = 2;");
    assert_eq!(sandbox.verdicts(), ["bad=WA", "good=AC"]);
    sandbox.bee(&["test"]).prints("it is odd");
    sandbox.file("inputs/a/rule.rs", "pub const MODULUS: u8 = 3;");
    assert_eq!(sandbox.verdicts(), ["bad=AC", "good=WA"], "the cache must notice a changed module");

    sandbox.file("inputs/a/checker.rs", r#"fn main() { panic!("oops") }"#);
    sandbox.bee(&["test"]).exits(2).notes("checker.rs panicked").notes("oops");
    sandbox.file("inputs/a/checker.rs", "fn main() { std::thread::park() }");
    sandbox.bee(&["test"]).exits(2).notes("checker.rs was still running");
}

#[test]
fn an_interactor_gives_verdicts_and_the_first_to_fail_is_blamed() {
    let sandbox = Sandbox::new();
    sandbox.file("inputs/a/problem.toml", "time_limit = 60").file(
        "inputs/a/interactor.rs",
        r#"fn main() {
        let order = std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap();
        println!("{order}");
        let reply = std::io::stdin().lines().next().unwrap().unwrap();
        if reply != "right" { eprintln!("not {reply}"); std::process::exit(1) }
    }"#,
    );
    let read_again = "std::io::stdin().lines().next().unwrap();";
    sandbox.solution(&format!(
        r#"match line {{ "crash" => panic!(), "wait" => {{ {read_again} }} "wrong" => {{ println!("wrong"); {read_again} }} _ => println!("right") }}"#
    ));
    for order in ["crash", "right", "wrong"] {
        sandbox.file(&format!("inputs/a/{order}.in"), order);
    }
    assert_eq!(sandbox.verdicts(), ["crash=RE", "right=AC", "wrong=WA"]);
    sandbox.file("inputs/a/wait.in", "wait").file("inputs/a/problem.toml", "time_limit = 0.1");
    sandbox.bee(&["test", "a", "wait"]).exits(1).prints("TLE");
    sandbox.file("inputs/a/problem.toml", "time_limit = 60");
    sandbox
        .file("inputs/a/interactor.rs", "fn main() { panic!() }")
        .bee(&["test"])
        .exits(2)
        .notes("interactor.rs panicked");
}

#[test]
fn cargo_test_fails_what_it_cannot_check() {
    let sandbox = Sandbox::new();
    sandbox
        .solution(ECHO)
        .case("right", "1", "1")
        .case("wrong", "1", "2")
        .file("inputs/a/open.in", "1");
    sandbox.file("src/bin/b.rs", "fn main() {}").file("inputs/c/1.in", "");
    let checks = beeline_cli::harness::ignorable_cases(&sandbox.path("")).unwrap();
    let results: Vec<_> = checks
        .into_iter()
        .map(|(name, check)| format!("{name}: {}", check().err().unwrap_or("ok".into())))
        .collect();
    let expected = [
        "a::open: this case has no answer",
        "a::right: ok",
        "a::wrong: WA",
        "b::has_no_case_yet: b has no case yet: save",
        "c::has_no_solution",
    ];
    assert_eq!(results.len(), expected.len());
    for (result, start) in results.iter().zip(expected) {
        assert!(console::strip_ansi_codes(result).starts_with(start), "{result}");
    }
}

#[test]
#[ignore = "needs C++ and Python; .ci/run runs it"]
fn checkers_may_be_cpp_or_python() {
    let sandbox = Sandbox::new();
    sandbox.solution(ECHO).case("bad", "3", "").case("good", "4", "");
    let cpp = "#include <fstream>\n#include \"rule.h\"\nint main(int, char** v) { int x; std::ifstream(v[2]) >> x; return x % M; }";
    sandbox.file("inputs/a/checker.cpp", cpp).file("inputs/a/rule.h", "#define M 2");
    assert_eq!(sandbox.verdicts(), ["bad=WA", "good=AC"]);
    assert_eq!(sandbox.file("inputs/a/rule.h", "#define M 3").verdicts(), ["bad=AC", "good=WA"]);

    sandbox.file("inputs/a/checker.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) % 2)");
    sandbox.bee(&["test"]).exits(2).notes("keep one");
    std::fs::remove_file(sandbox.path("inputs/a/checker.cpp")).unwrap();
    assert_eq!(sandbox.verdicts(), ["bad=WA", "good=AC"]);
    for crash in ["1 / 0", "def"] {
        sandbox
            .file("inputs/a/checker.py", crash)
            .bee(&["test"])
            .exits(2)
            .notes("the checker inputs/a/checker.py");
    }
}
