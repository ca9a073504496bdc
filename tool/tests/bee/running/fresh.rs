//! What runs is the code on disk, whatever the dates say and whoever else builds.

use crate::sandbox::{MANIFEST, Ran, Sandbox};
use beeline_judge::cargo::Profile;
use std::process::Stdio;
use std::time::Duration;

#[test]
fn an_older_file_is_built_wherever_it_lies() {
    let sandbox = Sandbox::new();
    let main = r#"fn main() { println!("{}{}{}1", mine::X, part::X, include_str!("data")) }"#;
    sandbox.file("Cargo.toml", format!("{MANIFEST}[dependencies]\npart.path = 'part'"));
    sandbox.file("part/Cargo.toml", "[package]\nname = 'part'\nedition = '2021'");
    let library = "pub const X: u8 = 1;";
    let files = [
        ("src/bin/a.rs", main),
        ("src/lib.rs", library),
        ("part/src/lib.rs", library),
        ("src/bin/data", "1"),
    ];
    for (path, text) in files {
        sandbox.file(path, text);
    }
    sandbox.file("src/bin/b.rs", "fn main() {}").case("one", "", "1111");
    let mut own_build = sandbox.command("cargo", &["build"]);
    Ran::from(own_build.args(Profile::Checked.flags()).output().unwrap()).exits(0);
    sandbox.bee(&["test", "a"]).exits(0);
    for (changed, (path, text)) in files.into_iter().enumerate() {
        sandbox.swap_in_older(path, &text.replace('1', "2"));
        let found = ["1112", "2112", "2212", "2222"][changed];
        sandbox.bee(&["test", "a"]).exits(1).prints(&format!("1111   | {found}"));
    }
    // An ordinary edit must not hide the library's, nor may the old library fail the build.
    sandbox.swap_in_older("src/lib.rs", "pub const Y: u16 = 1111;");
    sandbox.solution(r#"println!("{}", mine::Y);"#).bee(&["test", "a"]).exits(0);
    let other = format!("target/bee-checked/b{}", std::env::consts::EXE_SUFFIX);
    assert!(sandbox.path(&other).exists(), "the user's other builds stay");
}

#[test]
fn a_bundle_is_proved_with_a_kept_crate_as_it_is_now() {
    let sandbox = Sandbox::new();
    sandbox.file("Cargo.toml", format!("{MANIFEST}[dependencies]\npart.path = 'part'"));
    sandbox.file("part/Cargo.toml", "[package]\nname = 'part'\nedition = '2021'");
    sandbox.file("part/src/lib.rs", "pub const X: u8 = 1;");
    sandbox.solution(r#"println!("{}", part::X);"#).case("one", "", "1");
    let bundle = || sandbox.bee(&["bundle", "a", "--keep", "part"]);
    bundle().exits(0);
    sandbox.swap_in_older("part/src/lib.rs", "pub const X: u8 = 2;");
    bundle().exits(1);
    sandbox.swap_in_older("part/src/lib.rs", "pub const Y: u8 = 1;");
    sandbox.solution(r#"println!("{}", part::Y);"#);
    bundle().exits(0).prints("passed 1 of 1");
}

#[test]
fn nothing_is_built_twice_without_a_change() {
    let sandbox = Sandbox::new();
    sandbox
        .solution(r#"println!("{line}");"#)
        .case("one", "1", "1")
        .file("src/bin/b.rs", "fn main() {}");
    let program =
        sandbox.path("target/bee-checked/a").with_extension(std::env::consts::EXE_EXTENSION);
    let built_at = || {
        sandbox.bee(&["test", "a"]).exits(0);
        program.metadata().unwrap().modified().unwrap()
    };
    let first = built_at();
    sandbox.file("src/bin/b.rs", "fn main() { }");
    assert_eq!(built_at(), first);
}

#[cfg(unix)]
#[test]
fn one_build_of_the_library_serves_drafts_and_helpers_with_the_users_flags() {
    let sandbox = Sandbox::new();
    let flags = |cfg| format!("[build]\nrustc-wrapper = './logged'\nrustflags = '--cfg {cfg}'");
    let log = r#"case "$*" in *--emit*) echo "${3%%_*}" >> "$COMPILED";; esac; exec "$@""#;
    sandbox.script("logged", log).file(".cargo/config.toml", flags("local"));
    let compiled = |code| {
        let mut bee = sandbox.file("log", "").bee_command(&["test", "a"]);
        Ran::from(bee.env("COMPILED", sandbox.path("log")).output().unwrap()).exits(code);
        sandbox.read("log").lines().map(String::from).collect::<Vec<_>>()
    };
    sandbox.file("src/lib.rs", "pub const IS_LOCAL: bool = cfg!(local);").case("one", "", "");
    sandbox.solution("a slip");
    assert_eq!(compiled(1), ["mine", "a"]);
    sandbox.solution("");
    assert_eq!(compiled(0), ["a"]);

    let exits = |right| format!("fn main() {{ std::process::exit(i32::from(!({right}))) }}");
    sandbox.file("inputs/a/checker.rs", exits("cfg!(local)"));
    assert_eq!(compiled(0), ["bee"]);
    sandbox.file("inputs/a/checker.rs", exits("cfg!(local) && mine::IS_LOCAL"));
    assert!(compiled(0).iter().all(|name| name == "bee"));
    sandbox.solution("// edited");
    assert_eq!(compiled(0), ["a"]);

    sandbox.file("inputs/a/checker.rs", exits("mine::IS_LOCAL"));
    compiled(0);
    sandbox.file(".cargo/config.toml", flags("other"));
    compiled(1);
}

#[test]
fn packages_of_one_name_may_share_a_target_folder() {
    let [right, wrong] = ["1", "2"].map(|printed| {
        let sandbox = Sandbox::new();
        sandbox.solution(&format!("println!(\"{printed}\");")).case("one", "", "1");
        sandbox
    });
    for (sandbox, code) in [(&right, 0), (&wrong, 1), (&right, 0)] {
        let mut bee = sandbox.bee_command(&["test", "a"]);
        bee.env("CARGO_TARGET_DIR", right.path("shared"))
            .env("CARGO_BUILD_BUILD_DIR", right.path("apart"));
        Ran::from(bee.output().unwrap()).exits(code);
    }
}

#[test]
fn a_second_bee_swaps_nothing_under_the_first() {
    let sandbox = Sandbox::new();
    let waits = r#"std::fs::write("started", "");
        while line == "wait" && !std::path::Path::new("go").exists() { std::thread::sleep_ms(10) }"#;
    let checker = |code: u8| format!("fn main() {{ std::process::exit({code}) }}");
    sandbox
        .solution(waits)
        .case("1", "wait", "")
        .case("2", "", "")
        .file("inputs/a/checker.rs", checker(0));
    sandbox.file("inputs/a/problem.toml", "time_limit = 100");
    let mut first = sandbox.bee_command(&["test", "a"]).stdout(Stdio::piped()).spawn().unwrap();
    while !sandbox.path("started").exists() {
        assert!(first.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(20));
    }
    sandbox.solution("panic!()").file("inputs/a/checker.rs", checker(1));
    sandbox.bee(&["test", "a", "2"]).exits(1).prints("RE");
    sandbox.file("go", "");
    Ran::from(first.wait_with_output().unwrap()).exits(0).prints("2 accepted");
}

#[test]
#[ignore = "needs C++; .ci/run runs it"]
fn a_header_is_watched_in_any_folder() {
    let sandbox = Sandbox::named("c# $5 ");
    sandbox.solution("").case("one", "", "");
    sandbox.file("inputs/a/checker.cpp", "#include \"rule.h\"\nint main() { return CODE; }");
    assert_eq!(sandbox.file("inputs/a/rule.h", "#define CODE 0").verdicts(), ["one=AC"]);
    sandbox.swap_in_older("inputs/a/rule.h", "#define CODE 1");
    assert_eq!(sandbox.verdicts(), ["one=WA"]);
}
