//! Bundles with a dependency: editions, blame, less pruning and `--keep`.

use crate::sandbox::{MANIFEST, Sandbox};

const SUBMIT: &str = "target/submit/a.rs";

/// The library `ps` is the solution's only dependency.
pub fn with_library(own_edition: &str, edition: &str, library: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let manifest = MANIFEST.replace("2021", own_edition) + "[dependencies]\nps = { path = 'ps' }";
    let theirs = format!("[package]\nname = 'ps'\nversion = '1.0.0'\nedition = '{edition}'");
    sandbox
        .file("Cargo.toml", manifest)
        .file("ps/Cargo.toml", theirs)
        .file("ps/src/lib.rs", library);
    sandbox
}

#[test]
fn an_edit_of_a_dependency_reaches_the_next_bundle() {
    let both = "pub struct A; impl A { pub fn f(&self) -> u8 { 1 } } pub struct B; impl B { pub fn f(&self) -> u8 { 2 } }";
    let sandbox = with_library("2021", "2021", "");
    sandbox
        .file("src/lib.rs", "pub fn f() -> u8 { ps::make().f() }")
        .solution(r#"println!("{}", mine::f());"#);
    for (made, answer) in [("A", "1"), ("A", "1"), ("B", "2")] {
        sandbox.file("ps/src/lib.rs", format!("{both} pub fn make() -> {made} {{ {made} }}"));
        let ran = sandbox.case("one", "", answer).bee(&["bundle", "a"]);
        assert!(!ran.exits(0).err.contains("left in"), "{}", ran.err);
        assert_eq!(sandbox.read(SUBMIT).matches("struct").count(), 1);
    }
}

#[test]
fn a_fault_is_laid_on_the_solution_or_on_the_crate_that_has_it() {
    let library = "pub fn f(x: Option<u8>) -> u8 { if let Some(x) = x && x > 0 { x } else { 0 } }";
    let sandbox = with_library("2021", "2024", library);
    sandbox
        .solution("ps::f(None);")
        .bee(&["bundle", "a"])
        .exits(2)
        .notes("let chains")
        .notes("the first error is in the crate ps 1.0.0, which is written for edition 2024");
    sandbox
        .bee(&["bundle", "a", "--no-check"])
        .exits(0)
        .notes("warning: the bundle of a does not compile");
    sandbox.bee(&["bundle", "a", "--judge", "library-checker"]).exits(0);
    sandbox.solution("#[cfg(ONLINE_JUDGE)] let x: u8 = line;");
    sandbox.bee(&["bundle", "a", "--judge", "codeforces"]).exits(1).notes("mismatched types");
    sandbox.solution("ps::f(1);").bee(&["bundle", "a"]).exits(1).notes("a.rs:6:7");
}

#[test]
fn less_is_pruned_when_the_smallest_bundle_does_not_compile() {
    let sandbox = Sandbox::new();
    // Only inference finds `Hidden`.
    let library = "pub struct Shown(pub u8); #[derive(Default)] pub struct Hidden;
        impl std::ops::Add<Hidden> for Shown { type Output = u8; fn add(self, _: Hidden) -> u8 { self.0 } }";
    sandbox
        .file("src/lib.rs", library)
        .solution(r#"println!("{}", mine::Shown(3) + Default::default());"#);
    sandbox
        .case("one", "", "3")
        .bee(&["bundle", "a"])
        .exits(0)
        .notes("more of the library is left in")
        .prints("passed 1 of 1");
}

#[test]
fn a_meaning_that_cannot_be_kept_is_warned_of() {
    let library = r#"struct Loud; impl Loud { fn get(&self) -> Option<u8> { None } }
        impl Drop for Loud { fn drop(&mut self) { println!("drop"); } }
        pub fn branch() { if let Some(_) = Loud.get() {} else { println!("else"); }; }
        pub fn fine() {}"#;
    let sandbox = with_library("2021", "2024", library);
    let ran = sandbox.solution("ps::fine();").bee(&["bundle", "a"]);
    assert!(!ran.exits(0).err.contains("warning"), "{}", ran.err);
    sandbox
        .solution("ps::branch();")
        .bee(&["bundle", "a"])
        .exits(0)
        .notes("ps 1.0.0 is written for edition 2024, and may behave differently")
        .notes("Loud.get()");
    sandbox.file("inputs/a/open.in", "").bee(&["bundle", "a"]).exits(2).notes("Cargo's build");
}

#[test]
fn keep_leaves_a_crate_to_the_judge() {
    let sandbox = with_library(
        "2021",
        "2021",
        "#[macro_export] macro_rules! two { () => { 2 } } pub fn one() -> u8 { 1 }",
    );
    sandbox.file(
        "src/lib.rs",
        "#[macro_use] extern crate ps; pub fn three() -> u8 { ps::one() + two!() }",
    );
    sandbox.solution(r#"println!("{}", mine::three() + ps::one());"#).case("one", "", "4");
    sandbox
        .bee(&["bundle", "a", "--keep", "ps"])
        .exits(0)
        .prints("with the judge's ps, passed 1 of 1");
    assert!(!sandbox.read(SUBMIT).contains("mod ps"));
    sandbox.bee(&["bundle", "a", "--keep", "pss"]).exits(2).notes("Did you mean `ps`?");
}
