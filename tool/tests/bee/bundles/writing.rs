//! The proof, the refusals, and where the file goes.

use crate::sandbox::Sandbox;
use beeline_bundle::seal::{Comment, sealed};

const SUBMIT: &str = "target/submit/a.rs";

fn echo() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .file("src/lib.rs", "pub fn same(text: &str) -> &str { text }")
        .solution(r#"println!("{}", mine::same(line));"#);
    sandbox
}

#[test]
fn it_names_the_file_and_its_size_and_repeats_itself() {
    let sandbox = echo();
    let ran = sandbox.bee(&["bundle", "a"]);
    let first = sandbox.read(SUBMIT);
    ran.exits(0).prints(&format!("a.rs: {} bytes, only compiled", first.len()));
    sandbox.case("one", "1", "1").bee(&["bundle", "--all"]).exits(0).prints("passed 1 of 1 cases");
    assert_eq!(sandbox.read(SUBMIT), first);
}

#[test]
fn no_failure_leaves_an_old_bundle() {
    let sandbox = echo();
    let fails = |code: i32, message: &str| {
        sandbox
            .file(SUBMIT, sealed("old", Comment::Rust))
            .bee(&["bundle", "a", "--judge", "codeforces"])
            .exits(code)
            .notes(message);
        assert_eq!(sandbox.list("target/submit"), [""; 0]);
    };
    sandbox.case("tricky", "1", "2");
    fails(1, "a/tricky");
    sandbox.solution("let x: u8 = \"\";");
    fails(1, "mismatched types");
    sandbox.solution("let = ;");
    fails(1, "expected pattern");
    sandbox.solution(&format!("// {}", "x".repeat(70_000)));
    fails(1, "takes at most 64000");
    sandbox.solution("").file("inputs/a/problem.toml", "limit = 1");
    fails(2, "limit");
}

#[test]
fn the_check_uses_the_judges_edition_and_flags() {
    let sandbox = Sandbox::new();
    sandbox
        .solution(r#"let gen = cfg!(ONLINE_JUDGE); println!("{}", gen);"#)
        .case("one", "", "true");
    sandbox.file("inputs/a/problem.toml", "judge = 'codeforces'").bee(&["bundle", "a"]).exits(0);
    sandbox.bee(&["bundle", "a", "--judge", "boj"]).exits(1).notes("| false");
    sandbox.solution(r#"let gen = true; println!("{gen}");"#);
    sandbox.bee(&["bundle", "a", "--judge", "library-checker"]).exits(0).prints("edition 2024");
    sandbox
        .bee(&["bundle", "a", "--judge", "library-checker", "--no-check"])
        .exits(0)
        .prints("not checked");
    sandbox
        .bee(&["bundle", "a", "--judge", "codefroces"])
        .exits(2)
        .notes("Did you mean `codeforces`?");
}

#[test]
fn output_replaces_a_bundle_but_nothing_of_the_users() {
    let sandbox = echo();
    for _ in 0..2 {
        sandbox.bee(&["bundle", "a", "--no-check", "-o", "out/x.rs"]).exits(0);
    }
    let source = sandbox.read("src/bin/a.rs");
    sandbox.bee(&["bundle", "a", "-o", "src/bin/a.rs"]).exits(2).notes("is a source");
    assert_eq!(sandbox.read("src/bin/a.rs"), source);
    assert!(sandbox.read("out/x.rs").starts_with(&source));
}

#[test]
fn a_bundle_is_replaced_only_while_it_is_as_bee_wrote_it() {
    let sandbox = Sandbox::new();
    sandbox.solution("").bee(&["bundle", "a", "--no-check"]).exits(0);
    let bundle = sandbox.read(SUBMIT);
    let edited = bundle.replace("line.trim()", "line.trim_end()");
    for (file, command) in [
        ("copy.rs", &["bundle", "a", "-o", "copy.rs"][..]),
        (SUBMIT, &["bundle", "a"]),
        (SUBMIT, &["submit", "a"]),
    ] {
        sandbox.file(file, &edited).bee(command).exits(2).notes("was edited after bee wrote it");
        assert_eq!(sandbox.read(file), edited);
    }

    std::fs::remove_dir_all(sandbox.path("target")).unwrap();
    let from_windows = format!("\u{FEFF}{}", bundle.replace('\n', "\r\n"));
    let utf16 = Vec::from_iter(from_windows.encode_utf16().flat_map(u16::to_le_bytes));
    sandbox.file("copy.rs", utf16).bee(&["bundle", "a", "--no-check", "-o", "copy.rs"]).exits(0);
    assert_eq!(sandbox.read("copy.rs"), bundle);

    let unsealed = "fn main() { /* edited */ }\n// Bundled by bee.\n";
    sandbox.file("copy.rs", unsealed).bee(&["bundle", "a", "-o", "copy.rs"]).exits(2);
    sandbox.file(SUBMIT, unsealed).bee(&["bundle", "a", "--no-check"]).exits(0).notes("is kept as");
    let aside = sandbox.list("target/submit").into_iter().find(|name| name.ends_with(".old"));
    assert_eq!(sandbox.read(&format!("target/submit/{}", aside.unwrap())), unsealed);
}

#[test]
fn fastout_is_refused_except_on_atcoder() {
    let sandbox = Sandbox::on_crates("proconio = { version = '=0.5.0', features = ['derive'] }");
    let main = r#"fn main() { proconio::input! { n: u8 } println!("{}", n); }"#;
    sandbox.case("one", "7", "7").file("src/bin/a.rs", main).bee(&["bundle", "a"]).exits(0);

    sandbox.file("src/bin/a.rs", format!("#[macro_use] extern crate proconio; #[fastout] {main}"));
    sandbox.bee(&["bundle", "a"]).exits(2).notes("`fastout` of the crate proconio-derive");
    sandbox.file("src/bin/a.rs", format!("#[proconio::fastout] {main}"));
    sandbox
        .bee(&["bundle", "a"])
        .exits(2)
        .notes("`fastout` of the crate proconio-derive")
        .notes("BufWriter");
    sandbox.bee(&["bundle", "a", "--judge", "atcoder"]).exits(0).prints("passed 1 of 1");
    assert!(!sandbox.read(SUBMIT).contains("mod proconio"));
}

#[test]
fn a_build_scripts_output_is_refused_only_when_used() {
    let sandbox = echo();
    let library = r#"pub fn same(text: &str) -> &str { text }
        pub fn table() -> u8 { include!(concat!(env!("OUT_DIR"), "/table.rs")) }
        pub fn probed() -> bool { cfg!(has_i128) }"#;
    sandbox
        .file("build.rs", r#"fn main() { std::fs::write(std::env::var("OUT_DIR").unwrap() + "/table.rs", "1").unwrap(); }"#)
        .file("src/lib.rs", library)
        .bee(&["bundle", "a"])
        .exits(0);
    for (call, cause) in [("mine::table();", "OUT_DIR"), ("mine::probed();", "has_i128")] {
        sandbox
            .solution(call)
            .bee(&["bundle", "a"])
            .exits(2)
            .notes("the crate mine")
            .notes(cause)
            .notes("build script");
    }
}

#[test]
fn a_dbg_is_warned_of_unless_it_is_in_a_test() {
    let sandbox = Sandbox::new();
    sandbox.solution("dbg!(line);").bee(&["bundle", "a"]).exits(0).notes("dbg!");
    let ran = sandbox.solution("#[cfg(test)] dbg!(line);").bee(&["bundle", "a"]);
    assert!(!ran.exits(0).err.contains("dbg!"), "{}", ran.err);
}

#[test]
fn a_bundle_is_lean_unless_it_is_checked() {
    let sandbox = Sandbox::new();
    let library = r#"#[cfg(bee_lean)] pub const KIND: &str = "lean";
        #[cfg(not(bee_lean))] pub const KIND: &str = "checked";"#;
    sandbox
        .file("src/lib.rs", library)
        .solution(r#"println!("{} {}", mine::KIND, cfg!(bee_lean));"#);
    sandbox.case("one", "", "lean true").bee(&["bundle", "a"]).exits(0);
    assert!(!sandbox.read(SUBMIT).contains("bee_") && !sandbox.read(SUBMIT).contains("checked"));
    sandbox.case("one", "", "checked false").bee(&["bundle", "a", "--checked"]).exits(0);
}

#[test]
fn the_proof_takes_cases_from_elsewhere() {
    let sandbox = echo();
    sandbox.file("theirs/in/1.txt", "1").file("theirs/out/1.txt", "2");
    sandbox
        .bee(&["bundle", "src/bin/a.rs", "--cases", "theirs"])
        .exits(1)
        .notes("fails 1 of its 1");
}
