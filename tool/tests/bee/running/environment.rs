//! Other Cargos than ours, other Pythons, and inputs as other shells save them.

use crate::sandbox::{MANIFEST, Ran, Sandbox};

/// Problem `a` prints a constant of the path crate `part`, and its checker uses that crate too.
fn with_a_crate() -> Sandbox {
    let sandbox = Sandbox::new();
    let checker = "fn main() { let output = std::env::args().nth(2).unwrap(); let _ = part::X;
        std::process::exit((std::fs::read_to_string(output).unwrap().trim() != \"1\").into()) }";
    sandbox
        .file("Cargo.toml", format!("{MANIFEST}[dependencies]\npart.path = 'part'"))
        .file("part/Cargo.toml", "[package]\nname = 'part'\nversion = '1.0.0'\nedition = '2021'")
        .file("part/src/lib.rs", "pub const X: u8 = 1;")
        .file("inputs/a/checker.rs", checker)
        .solution(r#"println!("{}", part::X);"#)
        .case("one", "", "1");
    sandbox
}

/// Judges and bundles, and then has an older file replace the solution and the crate in turn.
fn works_throughout(sandbox: &Sandbox, bee: impl Fn(&[&str]) -> Ran) {
    bee(&["test", "a"]).exits(0);
    bee(&["bundle", "a"]).exits(0).prints("passed 1 of 1");
    bee(&["bundle", "a", "--keep", "part"]).exits(0).prints("passed 1 of 1");
    sandbox.swap_in_older("src/bin/a.rs", r#"fn main() { println!("{}", part::X - 1) }"#);
    bee(&["test", "a"]).exits(1).prints("WA");
    sandbox.swap_in_older("part/src/lib.rs", "pub const X: u8 = 2;");
    bee(&["test", "a"]).exits(0);
}

#[test]
fn cargo_may_keep_its_files_elsewhere() {
    let sandbox = with_a_crate();
    works_throughout(&sandbox, |arguments| {
        let mut bee = sandbox.bee_command(arguments);
        bee.env("RUSTC_BOOTSTRAP", "1").env("CARGO_BUILD_BUILD_DIR", sandbox.path("apart"));
        bee.env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true");
        bee.env("CARGO_UNSTABLE_NO_EMBED_METADATA", "true").output().unwrap().into()
    });
    assert!(
        sandbox.path("apart/bee-checked/build").exists()
            && !sandbox.path("apart/bee-checked/deps").exists()
    );
}

#[test]
#[ignore = "needs rustup, and in OLDEST_RUST the folder of Rust 1.70's rustc; .ci/run runs it"]
fn a_folder_may_pin_rust_1_70() {
    let (sandbox, programs) = (with_a_crate(), std::env::var("OLDEST_RUST").unwrap());
    let toolchain = std::path::Path::new(&programs).parent().unwrap();
    sandbox.file("rust-toolchain.toml", format!("toolchain.path = {toolchain:?}"));
    works_throughout(&sandbox, |arguments| {
        let mut bee = sandbox.bee_command(arguments);
        bee.env_remove("CARGO").env_remove("RUSTUP_TOOLCHAIN").output().unwrap().into()
    });
    assert!(sandbox.read("target/.rustc_info.json").contains("rustc 1.70"));
}

#[test]
fn every_program_gets_a_saved_input_as_utf_8() {
    let sandbox = Sandbox::new();
    let utf16 = |unit: fn(u16) -> [u8; 2]| "\u{FEFF}é7\r\n".encode_utf16().flat_map(unit).collect();
    let saved: [Vec<u8>; 3] =
        [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), "\u{FEFF}é7".into()];
    for (name, bytes) in saved.iter().enumerate() {
        sandbox.case(&name.to_string(), "", "é7").file(&format!("inputs/a/{name}.in"), bytes);
    }
    let solution = r#"let named = std::fs::read_to_string("input.txt").unwrap_or_default();
        println!("{line}{named}");"#;
    let accepted = ["0=AC", "1=AC", "2=AC"];
    assert_eq!(sandbox.solution(solution).verdicts(), accepted);
    assert_eq!(sandbox.bee(&["run", "a", "0"]).exits(0).out, "é7\n");

    let checker = r#"fn main() { let input = std::fs::read_to_string(std::env::args().nth(1).unwrap());
        assert_eq!(input.unwrap().trim(), "é7") }"#;
    sandbox.file("inputs/a/checker.rs", checker);
    assert_eq!(sandbox.verdicts(), accepted);
    std::fs::remove_file(sandbox.path("inputs/a/checker.rs")).unwrap();
    assert_eq!(
        sandbox.file("inputs/a/problem.toml", "input_file = 'input.txt'").verdicts(),
        accepted
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_stub_in_pythons_place_is_passed_over() {
    let (sandbox, python) = (Sandbox::new(), beeline_judge::process::python().unwrap());
    sandbox
        .script("programs/python3", "echo 'Python was not found; run without arguments'; exit 49")
        .script("programs/python", &format!("exec {python:?} \"$@\""))
        .file("inputs/a/checker.py", "")
        .solution("")
        .case("one", "", "");
    sandbox.bee_with_programs("programs", &["test", "a"]).exits(0).prints("1 accepted");
}
