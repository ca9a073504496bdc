//! Each package under `packages/` must print the same from its bundle as from `cargo run`.
//! Whatever has "unused" in its name there must be gone.

use crate::sandbox::{Ran, Sandbox};

fn same_as_cargo(sandbox: &Sandbox) -> String {
    let cargo = Ran::from(
        sandbox.command(env!("CARGO"), &["run", "-q", "--release", "--bin", "a"]).output().unwrap(),
    );
    assert!(!cargo.exits(0).out.is_empty());
    sandbox.case("run", "", &cargo.out).file("inputs/a/problem.toml", "compare = 'exact'");
    let bundles = [&["--minify"][..], &[]].map(|flags| {
        let ran = sandbox.bee(&[&["bundle", "a", "-o", "-"], flags].concat());
        ran.exits(0).notes("passed 1 of 1 cases");
        assert!(!ran.err.contains("warning"), "{}", ran.err);
        let code = ran.out.to_lowercase().replace("allow(unused", "").replace("unused_mut", "");
        assert!(!code.contains("unused"), "{}", ran.out);
        assert!(!ran.out.contains("미로 bee"), "a local path is in:\n{}", ran.out);
        ran.out
    });
    bundles[1].clone()
}

fn check(archive: &str) -> String {
    same_as_cargo(&Sandbox::from_archive(archive))
}

#[test]
fn modules() {
    check(include_str!("packages/modules.txt"));
}

#[test]
fn paths() {
    let bundle = check(include_str!("packages/paths.txt"));
    assert!(
        bundle.contains(
            "// deep-math 1.2.3; licence: MIT; Copyright (c) 2020 The deep-math authors\n"
        )
    );
}

#[test]
fn macros() {
    check(include_str!("packages/macros.txt"));
}

#[test]
fn macro_use() {
    check(include_str!("packages/macro_use.txt"));
}

#[test]
fn code_that_only_looks_dead() {
    check(include_str!("packages/looks_dead.txt"));
}

#[test]
fn plain_proconio() {
    check(include_str!("packages/proconio.txt"));
}

#[test]
fn text_with_any_line_ends_and_a_byte_order_mark() {
    let sandbox = Sandbox::from_archive(include_str!("packages/text.txt"));
    let bundle = same_as_cargo(&sandbox);
    assert!(bundle.starts_with(&sandbox.read("src/bin/a.rs")));
    for file in ["src/lib.rs", "src/bin/a.rs"] {
        sandbox.file(file, format!("\u{FEFF}{}", sandbox.read(file).replace('\n', "\r\n")));
    }
    assert_eq!(same_as_cargo(&sandbox), bundle);
}

#[test]
fn conditions_are_resolved_or_left_to_the_judge() {
    let sandbox = Sandbox::from_archive(include_str!("packages/cfg.txt"));
    let bundle = same_as_cargo(&sandbox);
    assert!(!bundle.contains("feature") && bundle.contains("only_for_windows"), "{bundle}");

    // Code that the check did not compile must be whole too.
    let flags = ["main.rs", "--edition=2021", "-Cdebug-assertions", "--cfg=ONLINE_JUDGE"];
    Ran::from(sandbox.file("main.rs", bundle).command("rustc", &flags).output().unwrap()).exits(0);
    let other =
        Ran::from(sandbox.command(sandbox.path("main").to_str().unwrap(), &[]).output().unwrap());
    other.prints("debug 7 judge");
}
