//! Solutions that misbehave.

use crate::sandbox::{Ran, Sandbox};
use std::process::{Command, Stdio};
use std::time::Duration;

const RUNAWAY: &str = r#"
    use std::{hint::black_box, io::Write, os::unix::process::CommandExt, process::*};
    fn deep(n: u64) -> u64 { let frame = black_box([n; 16]); if n == 0 { 0 } else { deep(n - 1) + black_box(frame)[1] % 1 } }
    extern "C" { fn setsid() -> i32; }
    let child = |order: &str, escapes: bool| {
        let mut command = Command::new(std::env::current_exe().unwrap());
        unsafe { command.pre_exec(move || { if escapes { setsid(); } Ok(()) }) };
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        writeln!(child.stdin.take().unwrap(), "{order}");
        child
    };
    match line {
        "spin" => loop {},
        "sleep" => loop { std::thread::park() },
        "flood" => loop { std::io::stdout().write_all(&[b'\n'; 1 << 16]); },
        "noisy" => for _ in 0..2000 { std::io::stderr().write_all(&[b'e'; 1 << 16]); },
        "garbage" => { std::io::stdout().write_all(b"\xff\x1b[2J"); }
        "eat" => loop { black_box(vec![1u8; 1 << 20]).leak(); },
        "huge" => { black_box(vec![1u8; 1 << 60]); }
        "reserve" => { black_box(vec![0u8; 1 << 30]); }
        "deep" => { deep(150_000); }
        "bottomless" => { deep(u64::MAX); }
        "segfault" => unsafe { std::ptr::write_volatile(8 as *mut u8, 1) },
        "exit" => exit(3),
        "orphans" => { child("sleep", false); child("sleep", true); }
        "family" => { child("sleep", false); child("sleep", true); loop { std::thread::park() } }
        "hungry-child" => { child("eat", false).wait(); }
        _ => {}
    }
    println!("done");
"#;

fn runaway(limits: &str, orders: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.solution(RUNAWAY).file("inputs/a/problem.toml", limits);
    for order in orders {
        sandbox.case(order, order, "done");
    }
    sandbox
}

fn running(sandbox: &Sandbox) -> usize {
    let programs = std::fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| entry.ok()?.path().join("exe").read_link().ok());
    programs.filter(|program| program.starts_with(sandbox.path("target/bee/running"))).count()
}

#[test]
fn each_fault_gets_its_verdict() {
    let expected = [
        "bottomless=RE",
        "deep=AC",
        "eat=MLE",
        "exit=RE",
        "flood=OLE",
        "garbage=WA",
        "huge=MLE",
        "hungry-child=MLE",
        "noisy=AC",
        "reserve=AC",
        "segfault=RE",
        "unread=AC",
    ];
    let sandbox = runaway(
        "time_limit = 60\nmemory_limit_mb = 64",
        &expected.map(|pair| pair.split('=').next().unwrap()),
    );
    sandbox.case("unread", &"line\n".repeat(1 << 20), "done");
    assert_eq!(sandbox.verdicts(), expected);
    let ran = sandbox.bee(&["test", "a", "bottomless", "segfault", "exit", "garbage"]);
    ran.prints("stack overflow").prints("SIGSEGV").prints("code 3").prints(r"\xff\u{1b}[2J");
}

#[test]
fn peak_memory_is_the_solutions_own() {
    let sandbox = runaway("", &["deep", "small"]);
    let lines = sandbox.bee(&["test", "--json"]).exits(0).json();
    let [deep, small] = [0, 1].map(|at| lines[at]["memory_kb"].as_u64().unwrap());
    assert!(deep > 18_000 && small < 8_000, "{deep} and {small} KB");
}

#[test]
fn nothing_outlives_a_time_out() {
    let sandbox = runaway("time_limit = 0.1", &["family", "sleep", "spin"]);
    assert_eq!(sandbox.verdicts(), ["family=TLE", "sleep=TLE", "spin=TLE"]);
    sandbox.file("inputs/a/problem.toml", "time_limit = 60").case("orphans", "orphans", "done");
    sandbox.bee(&["test", "a", "orphans"]).exits(0);
    assert_eq!(running(&sandbox), 0);
}

#[test]
fn a_large_bee_adds_nothing_to_the_peak() {
    let sandbox = runaway("memory_limit_mb = 8", &["small"]);
    // bee keeps the answer of each failed case until the proof ends.
    sandbox.case("a-wrong", "", "x".repeat(20 << 20));
    let ran = sandbox.bee(&["bundle", "a"]);
    assert!(!ran.exits(1).notes("fails 1 of its 2 cases").err.contains("MLE"), "{}", ran.err);
}

#[test]
fn nothing_outlives_a_signal_to_bee() {
    let sandbox = runaway("time_limit = 60", &["family"]);
    for signal in ["INT", "QUIT", "TERM"] {
        let mut bee = sandbox.bee_command(&["test"]).stderr(Stdio::piped()).spawn().unwrap();
        while running(&sandbox) < 3 {
            assert!(bee.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(50));
        }
        let kill = format!("kill -{signal} {}", bee.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        Ran::from(bee.wait_with_output().unwrap()).exits(130);
        assert_eq!(running(&sandbox), 0);
    }
}
