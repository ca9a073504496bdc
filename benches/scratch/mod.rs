//! A package on the library, for solutions that are not among the problems.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The build that `cargo bee` runs. An installed one is optimised further.
pub fn bee() -> PathBuf {
    let built = Command::new(env!("CARGO")).args(["build", "--package", "beeline-cli"]).status();
    assert!(built.unwrap().success());
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug").join("bee")
}

/// It stays between runs, so that its dependencies are built once.
pub fn package() -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scratch");
    fs::create_dir_all(folder.join("src/bin")).unwrap();
    let manifest = format!(
        "package = {{ name = 'scratch', edition = '2021' }}\ndependencies.beeline.path = {root:?}\n[workspace]"
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root.join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    folder
}
