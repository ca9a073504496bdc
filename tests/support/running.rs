//! Building and running the shipped solutions and their helpers.

use beeline_judge::cargo::Profile;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;

pub const PROBLEMS: [&str; 10] = [
    "kevin_bacon",
    "hide_and_seek",
    "carpenters_maze",
    "shortest_path",
    "negative_weights",
    "all_pairs",
    "eight_puzzle",
    "scc",
    "minimum_spanning_tree",
    "lca",
];

struct Built {
    solution: PathBuf,
    /// The arguments that give rustc the library that it was linked with.
    library: Vec<String>,
}

pub fn binary(problem: &str) -> PathBuf {
    built(problem).solution.clone()
}

/// The solution, built once as `bee` builds it: optimised, with overflow checks.
fn built(problem: &str) -> &'static Built {
    static BUILT: OnceLock<[OnceLock<Built>; PROBLEMS.len()]> = OnceLock::new();
    let index = PROBLEMS.iter().position(|&name| name == problem).unwrap();
    BUILT.get_or_init(Default::default)[index].get_or_init(|| build(problem))
}

fn build(problem: &str) -> Built {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root());
    cargo
        .args(["build", "--message-format=json-render-diagnostics"])
        .args(Profile::Checked.flags());
    let output = cargo.args(["--package", "beeline", "--bin", problem]).output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
    let mut built = Built { solution: PathBuf::new(), library: Vec::new() };
    for message in text(&output.stdout).lines().flat_map(serde_json::from_str::<serde_json::Value>)
    {
        if let Some(program) = message["executable"].as_str() {
            built.solution = program.into();
        }
        for file in
            message["filenames"].as_array().into_iter().flatten().flat_map(|name| name.as_str())
        {
            built
                .library
                .push(format!("-Ldependency={}", Path::new(file).with_file_name("").display()));
            if message["target"]["name"] == "beeline" {
                built.library.push(format!("--extern=beeline={file}"));
            }
        }
    }
    built
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn inputs(problem: &str) -> PathBuf {
    root().join("inputs").join(problem)
}

/// Builds one of a problem's helper programs into `folder`.
pub fn compile(problem: &str, role: &str, folder: &Path) -> PathBuf {
    let source = inputs(problem).join(role).with_extension("rs");
    // These two references search for far longer than it takes to optimise them.
    let level = u8::from(matches!(problem, "hide_and_seek" | "eight_puzzle"));
    let status = Command::new("rustc")
        .args(["--edition=2021", "-Cstrip=debuginfo", &format!("-Copt-level={level}")])
        .args(&built(problem).library)
        .arg("--out-dir")
        .args([folder, &source])
        .status();
    assert!(status.unwrap().success());
    folder.join(role)
}

pub fn sample(problem: &str) -> String {
    std::fs::read_to_string(inputs(problem).join("sample-1.in")).unwrap()
}

pub fn run(program: &Path, input: impl AsRef<[u8]>) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    Command::new(program).stdin(file).output().unwrap()
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

/// The output of a run that must have no complaint.
#[track_caller]
pub fn answer(problem: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(&binary(problem), input);
    assert_eq!((output.status.code(), text(&output.stderr).as_str()), (Some(0), ""), "{problem}");
    text(&output.stdout)
}

/// The one line of a run that must be refused.
#[track_caller]
pub fn refusal(problem: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(&binary(problem), input);
    let message = text(&output.stderr);
    assert_eq!(
        (output.status.code(), text(&output.stdout).as_str()),
        (Some(2), ""),
        "{problem}: {message}"
    );
    assert!(message.starts_with("error: line ") && message.lines().count() == 1, "{message}");
    message.trim_end().into()
}
