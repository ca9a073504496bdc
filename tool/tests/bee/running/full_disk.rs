//! A full disk is named, is no verdict, and leaves no half-written file.

use crate::sandbox::{Ran, Sandbox};

/// Runs `script` where `folder` is a disk of 64 KB that only it sees, with bee as `$0`.
fn with_small_disk(sandbox: &Sandbox, folder: &str, script: &str) -> Ran {
    std::fs::create_dir_all(sandbox.path(folder)).unwrap();
    let run = |script: &str| {
        let script = format!("mount -t tmpfs -o size=64k none {folder} && {{ {script}; }}");
        let words = ["--map-root-user", "--mount", "sh", "-c", &script, env!("CARGO_BIN_EXE_bee")];
        sandbox.command("unshare", &words).output().map(Ran::from).expect("unshare runs")
    };
    let mounted = run("true");
    assert_eq!(mounted.code, 0, "no disk can be mounted here: {}", mounted.err);
    run(script)
}

#[test]
#[ignore = "needs a mount namespace; .ci/run runs it"]
fn an_output_that_is_cut_short_gets_no_verdict() {
    let sandbox = Sandbox::new();
    sandbox.solution("use std::io::Write; std::io::stdout().write_all(&[b'x'; 100_000]);");
    sandbox.case("long", "", "x".repeat(100_000)).bee(&["test"]).exits(0);
    let ran = with_small_disk(&sandbox, "small", r#"TMPDIR="$PWD/small" "$0" test a"#);
    assert_eq!(ran.exits(2).notes("small is full").out, "");
}

#[test]
#[ignore = "needs a mount namespace; .ci/run runs it"]
fn a_find_is_saved_whole_or_not_at_all() {
    let sandbox = Sandbox::new();
    let stress = r#""$0" stress a --generator 'echo 1 #' --reference 'seq 50000' > /dev/null; code=$?; find inputs -type f; exit $code"#;
    let ran = with_small_disk(sandbox.solution(""), "inputs", stress);
    assert_eq!(ran.exits(2).notes("stress-1.out is full").out, "");
}
