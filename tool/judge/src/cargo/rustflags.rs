//! Adding to the user's flags for rustc.
//!
//! Cargo takes them from just one of several places, and tells only a build script which they are.

use super::messages;
use super::package::Package;
use crate::files::update;
use anyhow::{Context, Result};

/// It outranks every other place.
pub const VARIABLE: &str = "CARGO_ENCODED_RUSTFLAGS";

const MANIFEST: &str = r#"
workspace = {}
package = { name = "bee-rustflags", version = "0.0.0", edition = "2021" }
lib = { path = "lib.rs" }
"#;

const BUILD_SCRIPT: &str = r#"fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    println!("cargo:rustc-env=FLAGS={}", std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap());
}"#;

/// The package's own flags and this one, as a value for [`VARIABLE`].
pub fn with(package: &Package, flag: &str) -> Result<String> {
    let folder = package.target.join("bee/rustflags");
    for (file, text) in [("Cargo.toml", MANIFEST), ("build.rs", BUILD_SCRIPT), ("lib.rs", "")] {
        update(&folder.join(file), text.as_bytes())?;
    }
    let mut cargo = package.cargo_command();
    cargo.args(["check", "--quiet", "--message-format=json", "--manifest-path"]);
    cargo.arg(folder.join("Cargo.toml"));
    let report = messages::run(cargo, &package.target)?;
    let variable = report.scripts.first().and_then(|script| script.env.first());
    let (_, flags) = variable.context("cargo does not tell its flags for rustc")?;
    Ok(if flags.is_empty() { flag.into() } else { format!("{flags}\x1f{flag}") })
}
