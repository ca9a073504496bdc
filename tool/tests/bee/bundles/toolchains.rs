//! Bundles where Cargo lays out its files in another way, or rustc has other words.

use super::crates::with_library;
use crate::sandbox::Ran;

#[test]
fn libraries_are_found_wherever_cargo_puts_them() {
    for change in ["BUILD_DIR_NEW_LAYOUT", "NO_EMBED_METADATA"] {
        let sandbox = with_library("2021", "2021", "pub use deep::Deep;");
        let manifest = sandbox.read("ps/Cargo.toml");
        sandbox
            .file("ps/Cargo.toml", format!("{manifest}\n[dependencies]\ndeep.path = '../deep'"))
            .file("deep/Cargo.toml", manifest.replace("ps", "deep"))
            .file("deep/src/lib.rs", "pub struct Deep(pub u8);")
            .file("src/lib.rs", "pub fn one() -> u8 { ps::Deep(1).0 } pub fn unused() {}")
            .solution(r#"println!("{}", mine::one());"#)
            .case("one", "", "1");
        let mut bee = sandbox.bee_command(&["bundle", "a", "--keep", "ps", "-o", "-"]);
        bee.env("RUSTC_BOOTSTRAP", "1").env(format!("CARGO_UNSTABLE_{change}"), "true");
        let ran = Ran::from(bee.output().unwrap());
        ran.exits(0).notes("with the judge's ps, passed 1 of 1");
        assert!(!ran.out.contains("unused"), "{}", ran.out);
    }
}

#[cfg(unix)]
#[test]
fn with_warnings_in_other_words_it_says_so_and_prunes_by_name() {
    // Without `Shown::len`, the solution would still compile, and get the length of the `Vec`.
    let library = "pub struct Shown(pub Vec<u8>); impl Shown { pub fn len(&self) -> u8 { 7 } }
        impl std::ops::Deref for Shown { type Target = Vec<u8>; fn deref(&self) -> &Vec<u8> { &self.0 } }
        pub fn unused() {}";
    let sandbox = with_library("2021", "2021", library);
    sandbox.solution(r#"println!("{}", ps::Shown(vec![]).len());"#).case("one", "", "7");
    let bundle = |words: &str| {
        let reworded = format!(
            "said=$(rustc \"$@\" 2>&1 >&3); code=$?\necho \"$said\" | sed 's/{words}/other/' >&2; exit $code"
        );
        sandbox.script("reworded", &format!("exec 3>&1\n{reworded}"));
        let _ = std::fs::remove_dir_all(sandbox.path("target"));
        let mut bee = sandbox.bee_command(&["bundle", "a", "-o", "-"]);
        let ran = Ran::from(bee.env("RUSTC", sandbox.path("reworded")).output().unwrap());
        ran.exits(0).notes("passed 1 of 1");
        assert!(!ran.out.contains("unused"), "{}", ran.out);
        ran.err.contains("cannot read this compiler's warnings, so more of the library is left in")
    };
    assert!(!bundle("words that rustc never says"), "this rustc words its warnings anew");
    for words in ["use of deprecated method", "unused import", "is never used", "tuple variant"] {
        assert!(bundle(words), "{words}");
    }
}
