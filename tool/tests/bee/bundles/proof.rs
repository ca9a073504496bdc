//! The proof of a bundle is the judge's build, or says where it is not.

use crate::sandbox::{Ran, Sandbox};

fn host() -> String {
    let facts = Ran::from(std::process::Command::new("rustc").arg("-vV").output().unwrap()).out;
    facts.lines().find_map(|line| line.strip_prefix("host: ")).unwrap().into()
}

#[test]
fn atcoders_build_has_its_settings_and_none_of_the_users() {
    let sandbox = Sandbox::on_crates("proconio = '=0.5.0'");
    let own = "rustflags = ['--cfg', 'local']\n[profile.release]\ndebug-assertions = true\npanic = 'abort'";
    sandbox.file(".cargo/config.toml", format!("[build]\ntarget = '{}'\n{own}", host()));
    let bundle = |body: &str| {
        let main =
            format!("#![allow(warnings)]\nfn main() {{ proconio::input! {{ n: u8 }} {body} }}");
        sandbox.file("src/bin/a.rs", main).bee(&["bundle", "a", "--judge", "atcoder"])
    };
    sandbox.case("one", "7", "7 true false false");
    let prints = r#"println!("{n} {} {} {}", cfg!(atcoder), cfg!(local), cfg!(debug_assertions));"#;
    bundle(prints).exits(0).prints("passed 1 of 1");
    bundle(r#"println!("wrong");"#).exits(1).notes("| wrong");
    let ran = bundle(&format!("{prints} #[cfg(atcoder)] let x: u8 = \"\";"));
    assert_ne!(ran.notes("mismatched types").code, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn codeforces_has_a_smaller_stack_than_its_memory_limit() {
    let sandbox = Sandbox::new();
    sandbox.solution(
        "fn deep(n: u32) -> u8 { let mut frame = [0u8; 1 << 20]; std::hint::black_box(&mut frame); if n == 0 { 0 } else { deep(n - 1) | frame[9] } }
        println!(\"{}\", deep(line.parse().unwrap()));",
    );
    sandbox
        .case("deep", "300", "0")
        .file("inputs/a/problem.toml", "memory_limit_mb = 1024\ntime_limit = 60");
    sandbox.bee(&["bundle", "a", "--judge", "library-checker"]).exits(0);
    sandbox.bee(&["bundle", "a", "--judge", "codeforces"]).exits(1).notes("stack overflow");
    sandbox.file(
        "inputs/a/problem.toml",
        "memory_limit_mb = 1024\ntime_limit = 60\njudge = 'codeforces'",
    );
    sandbox.bee(&["test", "a"]).exits(1).prints("stack overflow");
}

#[cfg(unix)]
#[test]
fn the_judges_compiler_is_used_where_rustup_has_it_and_else_that_is_said() {
    let sandbox = Sandbox::new();
    sandbox.solution(r#"println!("{}", cfg!(old));"#).case("one", "", "false");
    let old = r#"[ "$1" = -vV ] && rustc -vV | sed 's/^release.*/release: 1.89.0/' || rustc --cfg old "$@""#;
    sandbox.script("old/rustc", old);
    let bundle = |judge: &str, installed: &str| {
        let rustup = format!(
            "[ $1 = which ] && echo '{}' || echo {installed}",
            sandbox.path("old/rustc").display()
        );
        sandbox
            .script("fake/rustup", &rustup)
            .bee_with_programs("fake", &["bundle", "a", "--judge", judge])
    };
    bundle("codeforces", "beta")
        .exits(0)
        .notes("a newer compiler")
        .notes("judge's 1.89")
        .notes("Windows");
    bundle("kattis", "beta").exits(0).notes("compiler is unknown");
    bundle("codeforces", "1.89.0-any").exits(1).notes("| true");
}

#[cfg(unix)]
#[test]
fn with_no_judge_the_compiler_is_the_one_chosen_in_the_packages_folder() {
    let sandbox = Sandbox::new();
    sandbox.solution(r#"println!("{}", cfg!(pinned));"#).case("one", "", "true");
    let real = Ran::from(sandbox.command("rustc", &["--print", "sysroot"]).output().unwrap()).out;
    let real = format!("'{}/bin/rustc'", real.trim());
    let pinned = sandbox.path("pinned");
    sandbox.script("pinned/bin/rustc", &format!("exec {real} --cfg pinned \"$@\""));
    // Chooses as rustup's rustc does.
    let chooser = format!(
        "[ -e rust-toolchain.toml ] && [ \"$2\" = sysroot ] && echo '{}' || exec {real} \"$@\"",
        pinned.display()
    );
    sandbox.script("fake/rustc", &chooser).bee_with_programs("fake", &["bundle", "a"]).exits(1);
    sandbox.file("rust-toolchain.toml", "[toolchain]\nprofile = 'minimal'");
    sandbox.bee_with_programs("fake", &["bundle", "a"]).exits(0);
}

#[test]
fn a_case_with_no_answer_is_compared_with_cargos_build() {
    let sandbox = Sandbox::new();
    sandbox.solution(r#"match line { "file" => println!("{}", file!()), "random" => println!("{}", std::process::id()), _ => {} }"#);
    sandbox.file("inputs/a/same.in", "").file("inputs/a/random.in", "random");
    sandbox.bee(&["bundle", "a"]).exits(0).prints("agrees with Cargo's build on 1 of the 2");
    let ran = sandbox.file("inputs/a/file.in", "file").bee(&["bundle", "a"]);
    assert_ne!(ran.notes("does not print what Cargo's build does").notes("a/file").code, 0);
    assert_eq!(sandbox.list("target/submit"), [""; 0]);
}
