//! Compiling a helper program, unless the cache has one made from the same files.

use super::binary::{Binary, Build};
use super::messages::blame_a_full_disk;
use super::package::Package;
use super::{dep_info, rust_helper};
use crate::files::{Snapshot, hash, lock_folder, replace};
use crate::problem::{HelperSource, Problem};
use anyhow::{Context, Result};
use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::SystemTime;

pub fn compile_helper(
    package: &Package,
    problem: &Problem,
    source: &HelperSource,
) -> Result<Build> {
    let files: Vec<PathBuf> =
        source.files.iter().map(std::path::absolute).collect::<Result<_, _>>()?;
    if source.is_rust() {
        rust_helper::build(package, problem, &files[0])
    } else {
        compile_cpp(package, &files)
    }
}

fn compile_cpp(package: &Package, files: &[PathBuf]) -> Result<Build> {
    let compiler = std::env::var_os("CXX").unwrap_or("c++".into());
    let folder = package.target.join("bee/helpers").join(hash((files, &compiler)));
    // Tests that run side by side share the cache.
    let _lock = lock_folder(&folder)?;
    let program = folder.join("helper").with_extension(std::env::consts::EXE_EXTENSION);
    let record = folder.join("sources");
    let recorded: Snapshot =
        serde_json::from_slice(&fs::read(&record).unwrap_or_default()).unwrap_or_default();
    let mut messages = String::new();
    if recorded.is_empty() || recorded.changed().next().is_some() || !program.exists() {
        let _ = fs::remove_file(&record);
        let started = SystemTime::now();
        let output = cpp_command(&compiler, files).arg("-o").arg(&program).output();
        let output = output.with_context(|| format!("cannot run {}", compiler.display()))?;
        crate::process::stop_if_interrupted()?;
        messages = String::from_utf8_lossy(&output.stderr).into_owned();
        if !output.status.success() {
            blame_a_full_disk(&messages, &folder)?;
            return Ok(Build { binary: None, messages });
        }
        let rules = cpp_command(&compiler, files).arg("-MM").output()?.stdout;
        let sources = Snapshot::of(dep_info::cpp_prerequisites(&String::from_utf8_lossy(&rules)));
        if !sources.any_written_since(started) {
            replace(&record, &serde_json::to_vec(&sources).unwrap_or_default())?;
        }
    }
    Ok(Build { binary: Some(Binary::copy_of(&program, &package.target)?), messages })
}

/// A header among the files is not compiled, but its folder is searched.
fn cpp_command(compiler: &OsStr, files: &[PathBuf]) -> Command {
    let mut command = Command::new(compiler);
    command.args(["-O2", "-std=c++20"]);
    for file in files {
        match file.extension().is_some_and(|end| end == "h" || end == "hpp") {
            true => command.arg("-I").arg(file.with_file_name("")),
            false => command.arg(file),
        };
    }
    command
}
