//! Proves the cases and the drawing strong. Each `tests/wrong/PROBLEM/*.rs` is a plausible wrong
//! solution: the committed cases must reject it, and `bee stress` must draw a small input for it.

use libtest_mimic::{Arguments, Failed, Trial};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

const SMALL_INPUT_VALUES: usize = 20;

fn main() -> ExitCode {
    let mut trials = Vec::new();
    for folder in entries(&root().join("tests/wrong")).filter(|path| path.is_dir()) {
        for source in entries(&folder).filter(|path| path.is_file()) {
            let problem = folder.file_name().unwrap().to_str().unwrap().to_owned();
            let name =
                format!("wrong::{problem}::{}", source.file_stem().unwrap().to_str().unwrap());
            trials.push(Trial::test(name, move || is_caught(&problem, &source)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn is_caught(problem: &str, source: &Path) -> Result<(), Failed> {
    let scratch = tempfile::tempdir()?;
    let manifest = format!(
        "[package]\nname = 'wrong'\nedition = '2021'\n[[bin]]\nname = '{problem}'\npath = {source:?}\n[dependencies]\nbeeline = {{ path = {:?} }}\n[workspace]",
        root()
    );
    fs::write(scratch.path().join("Cargo.toml"), manifest)?;
    fs::copy(root().join("Cargo.lock"), scratch.path().join("Cargo.lock"))?;
    fs::create_dir(scratch.path().join(".cargo"))?;
    fs::write(scratch.path().join(".cargo/config.toml"), include_str!("unoptimised.toml"))?;
    for name in [problem, "support"] {
        let copy = scratch.path().join("inputs").join(name);
        fs::create_dir_all(&copy)?;
        for file in entries(&root().join("inputs").join(name)).filter(|path| path.is_file()) {
            fs::copy(&file, copy.join(file.file_name().unwrap()))?;
        }
    }
    let bee = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bee"));
        // All share one build of the library.
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("on-beeline"));
        let output = command.args(arguments).current_dir(scratch.path()).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };

    let report = bee(&["test", problem]);
    assert!(report.contains("WA") && report.contains("AC"), "implausible:\n{report}");
    let report = bee(&["stress", problem, "--draw", "--seed", "1"]);
    let (_, file) = report.lines().find_map(|line| line.split_once("saved as ")).unwrap();
    let values = fs::read_to_string(scratch.path().join(file))?.split_whitespace().count();
    assert!(values <= SMALL_INPUT_VALUES, "not small:\n{report}");
    Ok(())
}
