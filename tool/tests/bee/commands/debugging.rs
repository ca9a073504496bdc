//! `bee run`, `bee add`, `bee test --show` and `--watch`, and `bee new --reference`.

use crate::sandbox::{Ran, Sandbox};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

fn piped(sandbox: &Sandbox, arguments: &[&str], input: &str) -> Ran {
    let mut command = sandbox.bee_command(arguments);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may refuse before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap().into()
}

#[test]
fn run_leaves_the_streams_alone() {
    let sandbox = Sandbox::new();
    sandbox.solution(r#"
        fn deep(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(&[n; 64]); deep(n - 1) ^ std::hint::black_box(n) } }
        deep(200_000); print!("\x1b[1m{line} \r\n\n"); eprint!("seen"); assert!(line != "bad");"#);
    sandbox.case("sample-2", "case", "other").file("any.txt", "file");
    for (arguments, line) in [
        (&["run", "a"][..], "pipe"),
        (&["run", "a", "2"], "case"),
        (&["run", "a", "any.txt"], "file"),
    ] {
        let ran = piped(&sandbox, arguments, "pipe");
        assert_eq!(
            (ran.exits(0).out.as_str(), ran.err.as_str()),
            (&*format!("\x1b[1m{line} \r\n\n"), "seen")
        );
    }
    piped(&sandbox, &["run", "a"], "bad").exits(1).notes("panicked").notes("101");
    sandbox.bee(&["run", "a", "sample-3"]).exits(2).notes("no case `sample-3`");
    sandbox.solution("nonsense").bee(&["run", "a"]).exits(1).notes("does not compile");
}

#[test]
fn run_serves_named_files_in_a_folder_of_their_own() {
    let sandbox = Sandbox::new();
    sandbox.solution(r#"std::fs::copy("x.in", "x.out").unwrap();"#).case("1", "case", "");
    sandbox
        .file("inputs/a/problem.toml", "input_file = 'x.in'\noutput_file = 'x.out'")
        .file("x.out", "mine");
    assert_eq!(piped(&sandbox, &["run", "a"], "pipe").exits(0).out, "pipe");
    assert_eq!(sandbox.bee(&["run", "a", "1"]).exits(0).out, "case");
    assert_eq!(sandbox.read("x.out"), "mine");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gdb; .ci/run runs it"]
fn a_debugger_gets_the_case_and_stops_at_a_panic() {
    let sandbox = Sandbox::named("it's $5 ");
    sandbox.solution(
        "let numbers = vec![line.parse::<u8>().unwrap()];\nprintln!(\"{}\", numbers[0] * 2);",
    );
    sandbox.case("big", "\u{FEFF}200", "").case("small", "21", "");
    let commands = "break a.rs:7\nrun\nprint numbers\ncontinue\nbt\n";
    let ran = piped(&sandbox, &["run", "a", "big", "--debugger"], commands);
    ran.exits(0).prints("{200}").prints("rust_panic").prints("a::main () at src/bin/a.rs:7");
    sandbox.bee(&["run", "a", "small", "--debugger", "gdb -batch -ex run"]).exits(0).prints("42\n");
    sandbox.bee(&["run", "a", "small", "--debugger", "env"]).exits(0).prints("42\n");
    sandbox
        .bee(&["run", "a", "small", "--debugger", "no-such-tool"])
        .exits(2)
        .notes("no-such-tool");
}

#[test]
fn add_saves_a_case_once_and_never_replaces_an_answer() {
    let sandbox = Sandbox::new();
    sandbox.solution("").file("in.txt", "1\r\n").file("two.txt", "2\n");
    piped(&sandbox, &["add"], "1\n")
        .exits(0)
        .prints("added-1.in, with no answer")
        .notes("edited last");
    sandbox
        .bee(&["add", "a", "--input", "in.txt", "--answer", "two.txt"])
        .exits(0)
        .prints("already");
    piped(&sandbox, &["add", "a", "--input", "in.txt", "--answer", "-"], "3")
        .exits(2)
        .notes("another answer");
    piped(&sandbox, &["add", "a"], " \n").exits(2).notes("empty");
    piped(&sandbox, &["add", "a", "--answer", "-"], "5").exits(2).notes("both");
    piped(&sandbox, &["add", "a", "--answer", "gone"], "5").exits(2).notes("cannot read gone");
    assert_eq!(sandbox.list("inputs/a"), ["added-1.in", "added-1.out"]);
    assert_eq!(sandbox.read("inputs/a/added-1.out"), "2\n");
}

#[test]
fn add_believes_only_a_reference_that_passes_the_samples() {
    let sandbox = Sandbox::new();
    sandbox
        .solution("")
        .case("sample-1", "3", "6")
        .file("inputs/a/reference.py", "print(int(input()) * 2)");
    piped(&sandbox, &["add", "a"], "4").exits(0).prints("with its answer");
    assert_eq!(sandbox.read("inputs/a/added-1.out").trim(), "8");
    piped(&sandbox, &["add", "a"], "x")
        .exits(2)
        .notes("ValueError")
        .prints("added-2.in, with no answer");
    sandbox.file("inputs/a/reference.py", "print(0)");
    piped(&sandbox, &["add", "a"], "5")
        .exits(2)
        .notes("wrong on case sample-1")
        .prints("with no answer");
}

#[test]
fn show_hides_nothing_of_a_passing_case() {
    let sandbox = Sandbox::new();
    sandbox.solution(r#"for i in 0..5000 { eprintln!("step {i}."); } println!("out {line}");"#);
    sandbox.case("1", &format!("x\n{}last", "more\n".repeat(500)), "out x");
    assert!(!sandbox.bee(&["test", "a"]).exits(0).out.contains("step"));
    sandbox
        .bee(&["test", "a", "--show"])
        .exits(0)
        .prints("last")
        .prints("out x")
        .prints("step 2500.");
}

#[test]
fn watch_judges_what_was_saved() {
    let sandbox = Sandbox::new();
    sandbox
        .solution("print!(\"{}\", mine::N);")
        .case("1", "", "1")
        .file("src/lib.rs", "pub const N: u8 = 0;");
    sandbox
        .file("src/bin/b.rs", "fn main() {}")
        .file("inputs/b/1.in", "")
        .file("inputs/b/1.out", "");
    struct Watcher(std::process::Child);
    impl Drop for Watcher {
        fn drop(&mut self) {
            self.0.kill().unwrap();
            self.0.wait().unwrap();
        }
    }
    let (reader, writer) = std::io::pipe().unwrap();
    let mut command = sandbox.bee_command(&["test", "--watch"]);
    let _watcher =
        Watcher(command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap());
    drop(command);
    let (sender, lines) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(reader).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let round = || {
        let next = || lines.recv_timeout(std::time::Duration::from_secs(120)).unwrap();
        let round = std::iter::repeat_with(next).take_while(|line| !line.starts_with("watching"));
        round
            .filter(|line| line.contains(" accepted,") || line.ends_with("not compile"))
            .collect::<Vec<_>>()
            .join("; ")
    };
    assert_eq!(round(), "a: 0 accepted, 1 failed; b: 1 accepted, 0 failed");
    sandbox.file("src/lib.rs", "pub const N: u8 = 1;");
    assert_eq!(round(), "a: 1 accepted, 0 failed; b: 1 accepted, 0 failed");
    sandbox.file("inputs/a/1.out", "22");
    assert_eq!(round(), "a: 0 accepted, 1 failed");
    sandbox.file("src/bin/b.rs", "fn main() {");
    assert_eq!(round(), "b does not compile");
}

#[test]
fn a_new_reference_reads_as_the_solution_does_and_must_be_finished() {
    let sandbox = Sandbox::new();
    sandbox.file("src/lib.rs", "#[macro_export] macro_rules! read { ($n:ident in $r:expr) => { let $n: u8 = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap(); assert!($r.contains(&$n)); } }");
    let solution = "use mine::read;\nconst MAX: u8 = 9;\nfn main() {\n    read! { n in 1..=MAX }\n    println!(\"{}\", clever(n));\n}\nfn clever(n: u8) -> u8 { n }";
    sandbox
        .file("src/bin/cf1_a.rs", solution)
        .bee(&["new", "a", "--reference"])
        .exits(0)
        .prints("reference.rs");
    let reference = sandbox.read("inputs/cf1_a/reference.rs");
    assert!(
        reference.contains("read! { n in 1..=MAX }") && !reference.contains("clever"),
        "{reference}"
    );
    piped(&sandbox, &["add", "a"], "3").exits(2).notes("not yet implemented");
    sandbox.bee(&["new", "a", "--reference"]).exits(0).notes("kept");
    sandbox
        .bee(&["new", "z", "--reference"])
        .exits(0)
        .notes("no `read!`")
        .prints("z.rs")
        .prints("reference.rs");
}
