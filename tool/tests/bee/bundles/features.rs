//! Features are chosen as in Cargo, for solutions, their helpers and their bundles.

use super::crates::with_library;
use crate::sandbox::Sandbox;

const DECIDED: &str = "decided what went in";

/// It prints the features that its `main`, its own library and an optional crate were built with.
fn with_features() -> Sandbox {
    let library =
        r#"pub const KIND: &str = if cfg!(feature = "loud") { "loud" } else { "quiet" };"#;
    let sandbox = with_library("2021", "2021", library);
    let features = "default = ['local']\nlocal = []\nextra = ['dep:ps']\nnoisy = ['extra', 'ps/loud']\nidle = []";
    let manifest = sandbox.read("Cargo.toml").replace("'ps' }", "'ps', optional = true }");
    let solution = r#"#[cfg(feature = "local")] fn main() { println!("local {}", mine::kind()); }
        #[cfg(not(feature = "local"))] fn main() { println!("judge {}", mine::kind()); }"#;
    let own = r#"#[cfg(feature = "extra")] pub fn kind() -> &'static str { ps::KIND }
        #[cfg(not(feature = "extra"))] pub fn kind() -> &'static str {
            if cfg!(feature = "local") { "here" } else { "plain" }
        }"#;
    sandbox
        .file("Cargo.toml", format!("{manifest}\n[features]\n{features}\n"))
        .file("ps/Cargo.toml", sandbox.read("ps/Cargo.toml") + "\n[features]\nloud = []")
        .file("src/lib.rs", own)
        .file("src/bin/a.rs", solution);
    sandbox
}

#[test]
fn a_bundle_has_the_features_of_the_flags_and_names_those_that_decided() {
    let sandbox = with_features();
    for (flags, answer, decided) in [
        (&[][..], "local here", Some("the feature `local` of mine")),
        (&["--no-default-features", "-F", "idle"], "judge plain", None),
        (&["--no-default-features", "--features", "idle extra"], "judge quiet", Some("`extra` of")),
        (&["--all-features"], "local loud", Some("features `extra`, `local` and `noisy` of")),
    ] {
        let bee = |command: &str| sandbox.bee(&[&[command, "a"], flags].concat());
        sandbox.case("one", "", answer);
        bee("test").exits(0);
        let ran = bee("bundle");
        ran.exits(0).prints("passed 1 of 1").notes(decided.unwrap_or_default());
        assert_eq!(ran.err.contains(DECIDED), decided.is_some(), "{}", ran.err);
        assert_eq!(ran.err.contains("--no-default-features"), answer.starts_with("local"));
    }
    sandbox.bee(&["run", "a", "one", "-F", "extra,noisy"]).exits(0).prints("local loud");
    sandbox.bee(&["bundle", "a", "-F", "extar"]).exits(2).notes("extar");
}

#[test]
fn a_required_feature_brings_what_it_turns_on() {
    let sandbox = with_features();
    let required = "[[bin]]\nname = 'a'\nrequired-features = ['noisy']";
    sandbox.file("Cargo.toml", sandbox.read("Cargo.toml") + required).case("one", "", "local loud");
    sandbox.bee(&["bundle", "a"]).exits(0).prints("passed 1 of 1");
}

#[test]
fn a_helper_has_the_features_of_the_solution() {
    let sandbox = with_features();
    sandbox
        .file("inputs/a/reference.rs", sandbox.read("src/bin/a.rs"))
        .file("inputs/a/generator.rs", "fn main() { println!(\"1\"); }");
    let stress = |flags: &[&str]| sandbox.bee(&[&["stress", "a", "--runs", "1"], flags].concat());
    stress(&["--no-default-features"]).exits(0);
    stress(&["--no-default-features", "-F", "mine/noisy"]).exits(0);
    sandbox.solution("");
    stress(&["-F", "extra"]).exits(1).prints("local quiet").prints("--features=extra");
}
