//! Naming a problem, lone files and completions.

use crate::sandbox::{Ran, Sandbox};
use std::fs;
use std::time::{Duration, SystemTime};

fn saying(text: &str) -> String {
    format!("fn main() {{ println!(\"{text}\"); }}")
}

fn save_later(sandbox: &Sandbox, file: &str, minutes: u64) {
    let file = fs::File::options().write(true).open(sandbox.path(file)).unwrap();
    file.set_modified(SystemTime::now() + Duration::from_secs(60 * minutes)).unwrap();
}

#[test]
fn a_problem_goes_by_its_path_its_last_part_or_the_last_edit() {
    let sandbox = Sandbox::new();
    for name in ["cf1_a", "cf2_a", "cf2_b"] {
        sandbox.file(&format!("src/bin/{name}.rs"), saying(name));
    }
    sandbox.file("src/bin/deep/main.rs", saying("deep")).file("src/bin/deep/part.rs", "");
    sandbox.file("inputs/cf2_b/1.in", "");
    let whole = sandbox.path("src/bin/cf2_b.rs").display().to_string();
    for typed in ["b", "B", "src/bin/cf2_b.rs", &whole, "inputs/cf2_b/1.in", "src/../inputs/cf2_b/"]
    {
        assert_eq!(sandbox.bee(&["run", typed]).exits(0).out, "cf2_b\n");
    }
    let elsewhere = tempfile::tempdir().unwrap();
    let ran: Ran =
        sandbox.bee_command(&["run", &whole]).current_dir(&elsewhere).output().unwrap().into();
    ran.exits(0).prints("cf2_b");
    sandbox.bee(&["run", "src/bin/deep/part.rs"]).exits(0).prints("deep");
    sandbox.bee(&["run", "cf2b"]).exits(2).notes("Did you mean `cf2_b`");
    sandbox.bee(&["run", "src/lib.rs"]).exits(2).notes("no one solution");
    sandbox.bee(&["run", "src/bin/gone.rs"]).exits(2).notes("no problem or file");

    save_later(&sandbox, "src/bin/cf2_b.rs", 1);
    sandbox.bee(&["run"]).exits(0).prints("cf2_b").notes("taking cf2_b, the solution edited last");
    sandbox.bee(&["run", "a"]).exits(0).prints("cf2_a").notes("taking cf2_a");
    save_later(&sandbox, "src/bin/deep/part.rs", 2);
    sandbox.bee(&["run"]).exits(0).prints("deep");
}

#[test]
fn a_lone_file_needs_no_package_and_gets_none() {
    let (sandbox, cache) = (Sandbox::new(), tempfile::tempdir().unwrap());
    fs::remove_file(sandbox.path("Cargo.toml")).unwrap();
    let bee = |arguments: &[&str]| -> Ran {
        let mut command = sandbox.bee_command(arguments);
        command.env_remove("CARGO_TARGET_DIR").env("XDG_CACHE_HOME", cache.path());
        command.output().unwrap().into()
    };
    bee(&["test"]).exits(2).notes("cargo init");
    sandbox.file("A. Two Sums.rs", format!("mod part;\n{}", saying("7"))).file("part.rs", "");
    sandbox.file("test/1.in", "").file("test/1.out", "7");
    for typed in [&["test", "A. Two Sums.rs"][..], &["test", "sums"], &["test"]] {
        bee(typed).exits(0).prints("A_Two_Sums: 1 accepted");
    }
    bee(&["bundle", "A. Two Sums.rs", "-o", "-"]).exits(0).prints("mod part {");
    sandbox.file("build.rs", saying("8"));
    bee(&["test", "build.rs"]).exits(1).prints("WA");
    assert_eq!(sandbox.list(""), ["A. Two Sums.rs", "build.rs", "part.rs", "src", "test"]);
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_flags_and_problems() {
    let sandbox = Sandbox::new();
    sandbox.file("src/bin/cf1_a.rs", "").file("src/bin/other.rs", "");
    let script = r#"PATH="$(dirname "$0"):$PATH"; eval "$(bee completions bash)"
        try() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _bee_with_problems bee "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"; }
        try bee lis; try bee test --wa; try bee run cf"#;
    let ran: Ran = sandbox
        .command("bash", &["-c", script, env!("CARGO_BIN_EXE_bee")])
        .output()
        .unwrap()
        .into();
    assert_eq!(ran.exits(0).out, "listen\n--watch\ncf1_a\n");
    sandbox
        .bee(&["completions", "zsh"])
        .exits(0)
        .prints("_bee_problems() {")
        .prints(":_bee_problems'");
}
