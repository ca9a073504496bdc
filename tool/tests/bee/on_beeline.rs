//! Packages that use this repository's library.

use crate::sandbox::{MANIFEST, Ran, Sandbox};
use std::path::{Path, PathBuf};

pub struct OnBeeline(pub Sandbox);

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// So that the library is built once.
pub fn shared_target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("on-beeline")
}

impl OnBeeline {
    pub fn new() -> OnBeeline {
        let (sandbox, root) = (Sandbox::new(), repository());
        let libraries = format!("beeline = {{ path = {root:?} }}\nproconio = \"0.5.0\"");
        sandbox.file("Cargo.toml", format!("{MANIFEST}[dependencies]\n{libraries}\n"));
        sandbox.file("Cargo.lock", std::fs::read(root.join("Cargo.lock")).unwrap());
        sandbox.file(".cargo/config.toml", include_str!("../unoptimised.toml"));
        OnBeeline(sandbox)
    }

    /// The programs that `bee` runs find `problem` in the variable `PROBLEM`.
    pub fn bee(&self, problem: &str, arguments: &[&str]) -> Ran {
        let mut command = self.0.bee_command(arguments);
        command.env("CARGO_TARGET_DIR", shared_target()).env("PROBLEM", problem);
        command.output().unwrap().into()
    }
}
