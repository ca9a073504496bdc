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
        let has_features = sandbox.read("Cargo.toml").contains("[features]");
        let remarks =
            ran.err.lines().filter(|line| line.contains("warning") || line.contains("note:"));
        let is_due = |remark: &&str| has_features && remark.contains("decided what went in");
        assert_eq!(remarks.filter(|line| !is_due(line)).count(), 0, "{}", ran.err);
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

    on_another_platform(&sandbox, &bundle).prints("debug 7 judge");
}

/// Code that the check did not compile must be whole too.
fn on_another_platform(sandbox: &Sandbox, bundle: &str) -> Ran {
    let flags = ["main.rs", "--edition=2021", "-Cdebug-assertions", "--cfg=ONLINE_JUDGE"];
    Ran::from(sandbox.file("main.rs", bundle).command("rustc", &flags).output().unwrap()).exits(0);
    sandbox.command(sandbox.path("main").to_str().unwrap(), &[]).output().unwrap().into()
}

#[test]
fn what_only_another_platform_uses_stays() {
    let sandbox = Sandbox::from_archive(include_str!("packages/platforms.txt"));
    on_another_platform(&sandbox, &same_as_cargo(&sandbox)).prints("8 100 judge 6.");
}

#[test]
fn what_is_private_to_a_crate_stays_so() {
    check(include_str!("packages/privacy.txt"));
}

#[test]
fn code_of_earlier_editions_keeps_its_meaning() {
    check(include_str!("packages/editions.txt"));
}

#[test]
fn reexported_crates_and_items_made_by_macros() {
    check(include_str!("packages/reexports.txt"));
}

#[test]
fn crates_that_are_named_only_as_arguments_of_macros() {
    check(include_str!("packages/arguments.txt"));
}

#[test]
fn pruning_changes_no_choice_of_a_method() {
    check(include_str!("packages/choices.txt"));
}

#[test]
fn an_impl_goes_only_if_no_platform_chooses_it() {
    let sandbox = Sandbox::from_archive(include_str!("packages/impls.txt"));
    same_as_cargo(&sandbox);
    let main = "#[cfg(ONLINE_JUDGE)] print!(\"{}\", mine::total(&[true])); mine::total(&[1u8]);";
    let ran = sandbox.solution(main).bee(&["bundle", "a", "--no-check", "-o", "-"]);
    on_another_platform(&sandbox, &ran.exits(0).out).prints("9");
}

#[test]
fn a_librarys_code_for_another_platform_keeps_the_impls_only_if_it_can_come_to_one() {
    let library = "pub trait Size { fn size(&self) -> u8; }
        impl Size for u8 { fn size(&self) -> u8 { 1 } }
        impl Size for bool { fn size(&self) -> u8 { 9 } }
        pub fn size_of(item: impl Size) -> u8 { item.size() }
        pub struct Scale;
        impl Scale { pub fn len(&self, item: impl Size) -> u8 { item.size() } }
        use self::size_of as measure;
        fn nine() -> u8 { 9 }";
    let sandbox = Sandbox::new();
    sandbox.solution(r#"mine::Scale.len(mine::size_of(0u8)); print!("{}", mine::other());"#);
    for (call, stays) in [
        ("size_of(true)", true),
        ("measure(true)", true),
        ("true.size()", true),
        ("Scale.len(true)", true),
        ("nine() * [0].len() as u8", false),
    ] {
        let other = format!("pub fn other() -> u8 {{ #[cfg(ONLINE_JUDGE)] return {call}; 0 }}");
        sandbox.file("src/lib.rs", format!("{library}\n{other}"));
        let ran = sandbox.bee(&["bundle", "a", "--no-check", "-o", "-"]);
        assert_eq!(ran.exits(0).out.contains("for bool"), stays, "{call}");
        on_another_platform(&sandbox, &ran.out).prints("9");
    }
}

#[test]
fn a_long_chain_of_methods() {
    let sandbox = Sandbox::new();
    let chain = ".next()".repeat(3000);
    let library = format!(
        "pub struct N(pub u32); impl N {{ fn next(self) -> N {{ N(self.0 + 1) }} }}
        pub fn last() -> N {{ N(0){chain} }}"
    );
    sandbox.file("src/lib.rs", library).solution(r#"println!("{}", mine::last().0);"#);
    sandbox.case("one", "", "3000").bee(&["bundle", "a"]).exits(0).prints("passed 1 of 1");
}
