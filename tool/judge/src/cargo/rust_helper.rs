//! Compiling a Rust helper against the libraries of its solution's checked build.
//!
//! Cargo compiles it as a package of its own, so that the user's flags and linker hold. That
//! package has no dependencies, since Cargo would build them again for another workspace.

use super::binary::Build;
use super::build::Profile;
use super::features::Features;
use super::fresh::{self, Job};
use super::libraries::Libraries;
use super::package::Package;
use super::toolchain::stack_flag;
use crate::files::{hash, lock_folder, replace, update};
use crate::problem::Problem;
use anyhow::Result;
use std::fs;
use std::path::Path;
use toml::{Table, toml};

pub fn build(package: &Package, problem: &Problem, source: &Path) -> Result<Build> {
    let key = hash((source, &package.root, &problem.name, Features::chosen().flags()));
    let folder = package.target.join("bee/helpers").join(&key);
    // Tests that run side by side share the folder.
    let _lock = lock_folder(&folder)?;
    let (manifest, record) = (folder.join("Cargo.toml"), folder.join("libraries"));
    update(&manifest, self::manifest(package, source, &key).to_string().as_bytes())?;
    let compile = |libraries: &[String]| {
        let mut flags = Vec::from_iter(stack_flag(problem.settings.limits().memory_mb));
        flags.push("--cap-lints=warn".into());
        flags.extend_from_slice(libraries);
        // Cargo sees only the name of this file, so other flags need another name.
        let list = folder.join(hash(&flags));
        update(&list, flags.join("\n").as_bytes())?;
        fresh::run(&Job {
            cargo: &|verb| Profile::Checked.cargo(package, verb, &manifest),
            selection: Vec::new(),
            rustc_flag: Some(format!("@{}", list.display())),
            manifest: &manifest,
            target: &package.target,
        })
    };

    // A helper that needs no crate, or is built already, must not wait for the solution's build.
    let known = fs::read(&record).ok().and_then(|json| serde_json::from_slice(&json).ok());
    let known = known.filter(Libraries::is_current);
    let _ = fs::remove_file(&record);
    let (mut build, report) = compile(known.as_ref().map_or(&[], |known| &known.flags))?;
    let libraries = match known {
        None if report.compiled => return Ok(build),
        // Otherwise the compiler or its flags may have changed, and with them the libraries.
        Some(known) if report.compiled && report.artifacts.iter().all(|built| built.fresh) => known,
        _ => {
            let libraries = Libraries::of_solution(package, problem)?;
            build = compile(&libraries.flags)?.0;
            build.messages.insert_str(0, &libraries.errors);
            libraries
        }
    };
    replace(&record, &serde_json::to_vec(&libraries)?)?;
    Ok(build)
}

fn manifest(package: &Package, source: &Path, key: &str) -> Table {
    let (name, edition) = (format!("bee-helper-{key}"), package.cargo.edition.as_str());
    let path = source.to_string_lossy().into_owned();
    let settings = toml! { debug = 0 strip = true };
    let overrides = Table::from_iter([(name.clone(), settings.into())]);
    let profile = toml! { inherits = "release" package = overrides };
    let profiles = Table::from_iter([(Profile::Checked.name().into(), profile.into())]);
    toml! {
        workspace = {}
        package = { name = (name.clone()), version = "0.0.0", edition = edition }
        bin = [{ name = name, path = path }]
        profile = profiles
    }
}
