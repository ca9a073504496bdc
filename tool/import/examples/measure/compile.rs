//! Builds the written code with the real library, as modules of one program, and runs it on the samples.

use crate::Problem;
use beeline_import::{Dialect, code};
use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const DIALECTS: [(Dialect, &str, &str); 2] = [
    (Dialect::Beeline, "use beeline::prelude::*;", "assert!(at_end());"),
    (
        Dialect::Proconio,
        "use proconio::{input, marker::*};",
        "assert!(proconio::is_stdin_empty());",
    ),
];

pub fn check(problems: &[&Problem]) -> bool {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap();
    let folder = root.join("target/imported");
    let (mut program, mut arms) = (String::from("#![allow(unused)]\n"), String::new());
    for (index, problem) in problems.iter().enumerate() {
        for (kind, (dialect, imports, ending)) in DIALECTS.into_iter().enumerate() {
            let (body, module) = (code(&problem.format, dialect), format!("p{index}_{kind}"));
            writeln!(
                program,
                "mod {module} {{ // {}\n{imports}\npub fn main() {{\n{body}{ending}\n}}\n}}",
                problem.name
            )
            .unwrap();
            writeln!(arms, "{module:?} => {module}::main(),").unwrap();
        }
    }
    writeln!(
        program,
        "fn main() {{ match &*std::env::args().nth(1).unwrap() {{ {arms} _ => panic!() }} }}"
    )
    .unwrap();
    let manifest = format!(
        "[package]\nname = 'imported'\nedition = '2021'\n[workspace]\n[profile.dev]\ndebug = false\nincremental = false\n\
         [dependencies]\nbeeline = {{ path = {root:?} }}\nproconio = '=0.5.0'\n"
    );
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("src/main.rs"), program).unwrap();
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--offline", "--target-dir", "target"]).current_dir(&folder);
    if !build.status().unwrap().success() {
        return false;
    }
    let (mut runs, mut failures) = (0, 0);
    for (index, problem) in problems.iter().enumerate().filter(|pair| pair.1.format.is_whole) {
        for sample in &problem.statement.samples {
            fs::write(folder.join("sample"), &sample.input).unwrap();
            for kind in 0..DIALECTS.len() {
                let mut run = Command::new(folder.join("target/debug/imported"));
                run.arg(format!("p{index}_{kind}"))
                    .stdin(File::open(folder.join("sample")).unwrap());
                let output = run.output().unwrap();
                runs += 1;
                if !output.status.success() {
                    failures += 1;
                    println!(
                        "{}: {}",
                        problem.name,
                        String::from_utf8_lossy(&output.stderr).trim()
                    );
                }
            }
        }
    }
    println!(
        "{} solutions compile with read! and with input!; {failures} of {runs} runs on samples fail",
        problems.len()
    );
    failures == 0
}
