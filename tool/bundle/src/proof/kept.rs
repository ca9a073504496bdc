//! Builds the crates that a bundle leaves as crates, in the judge's versions.

use crate::crates::Crate;
use crate::crates::memory::Memory;
use crate::rustc::libraries::{Libraries, are_still_there};
use anyhow::{Context, Result, ensure};
use beeline_judge::cargo::fresh::{self, Job};
use beeline_judge::cargo::{Package, Toolchain};
use beeline_judge::files::{create, hash, lock_folder, replace};
use beeline_judge::problem::judges::Site;
use cargo_metadata::{Artifact, Metadata, PackageId};
use std::path::Path;
use std::process::Command;
use toml::{Table, toml};

/// They come last on rustc's command line, so no profile of the user's has a say.
const RELEASE_FLAGS: &str =
    "-Copt-level=3 -Cdebug-assertions=off -Coverflow-checks=off -Cpanic=unwind -Cembed-bitcode=yes";

impl Crate {
    /// The features in use that neither the defaults nor what is known of the judge turn on.
    pub(super) fn unknown_features(&self, site: Site) -> Vec<&str> {
        let mut known =
            site.its_crate(&self.package.name).map(|theirs| theirs.features).unwrap_or_default();
        known.push("default");
        let mut next = 0;
        while let Some(&feature) = known.get(next) {
            for enabled in self.package.features.get(feature).into_iter().flatten() {
                let enabled = enabled.split('/').next().unwrap_or_default();
                if !known.contains(&enabled) {
                    known.push(enabled);
                }
            }
            next += 1;
        }
        self.features
            .iter()
            .map(String::as_str)
            .filter(|feature| {
                self.package.features.contains_key(*feature) && !known.contains(feature)
            })
            .collect()
    }

    fn declaration(&self, site: Site) -> Table {
        let own = &self.package;
        let known = site.its_crate(&own.name);
        let (theirs, mut features) =
            known.map(|theirs| (theirs.version, theirs.features)).unwrap_or_default();
        // Another version may lack the features of this one.
        if self.other_version(site).is_none() {
            features.extend(self.unknown_features(site));
        }
        if theirs.is_none() && !own.source.as_ref().is_some_and(|source| source.is_crates_io()) {
            let path = own.manifest_path.with_file_name("").into_string();
            return toml! { path = path features = features };
        }
        let version = format!("={}", theirs.as_ref().unwrap_or(&own.version));
        toml! { version = version features = features }
    }
}

/// What Cargo has built, and the name and the package of each crate that the bundle can use.
type Built = (Vec<Artifact>, Vec<(String, PackageId)>);

/// Gives `rustc` these crates. They stay as they are until the returned lock is dropped.
pub fn link(
    rustc: &mut Command,
    package: &Package,
    toolchain: &Toolchain,
    site: Site,
    kept: &[&Crate],
) -> Result<std::fs::File> {
    let dependencies: Table = kept
        .iter()
        .map(|member| (member.package.name.to_string(), member.declaration(site).into()))
        .collect();
    let (major, minor) =
        site.rust.map_or(toolchain.release(), |release| release.min(toolchain.release()));
    let rust = format!("{major}.{minor}");
    let manifest = toml::to_string(&toml! {
        workspace = {}
        package = { name = "kept", version = "0.0.0", edition = "2021", rust-version = rust }
        lib = { path = "lib.rs" }
        dependencies = dependencies
    })?;
    let shared = package.target.join("bee/kept");
    let lock = lock_folder(&shared)?;
    let memory = Memory::of(&package.target, (&manifest, &toolchain.program, &toolchain.version));
    // A crate from a folder may have changed, which only Cargo can tell.
    let recalled = memory.recall_value::<Built>().filter(|(artifacts, _)| {
        kept.iter().all(|library| library.is_from_a_registry()) && are_still_there(artifacts)
    });
    let (artifacts, direct) = match recalled {
        Some(built) => built,
        None => build(package, toolchain, &shared, &manifest)
            .inspect(|built| memory.keep_value(built))?,
    };
    let (mut libraries, for_target) = (Libraries::default(), shared.join(&toolchain.host));
    libraries.add_built(&artifacts, |built| {
        built.filenames.iter().any(|file| file.starts_with(&for_target))
    });
    libraries.pass(rustc, direct.iter().map(|(name, id)| (name, id)));
    Ok(lock)
}

/// `shared` is the target folder of every such build.
fn build(package: &Package, toolchain: &Toolchain, shared: &Path, manifest: &str) -> Result<Built> {
    let folder = shared.join(hash(manifest));
    create(&folder.join("lib.rs"), b"")?;
    let file = folder.join("Cargo.toml");
    replace(&file, manifest.as_bytes())?;
    let cargo = |words: &[&str]| {
        let mut cargo = package.cargo_command();
        cargo.args(words).args(["--quiet", "--manifest-path"]).arg(&file);
        cargo
            .env("RUSTC", &toolchain.program)
            .env("CARGO_ENCODED_RUSTFLAGS", RELEASE_FLAGS.replace(' ', "\x1f"));
        cargo.env("CARGO_TARGET_DIR", shared).env("CARGO_BUILD_BUILD_DIR", shared);
        // Cargo then prefers versions that the judge's compiler can build.
        cargo.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
        cargo
    };
    let resolve = ["metadata", "--format-version=1", "--filter-platform", &toolchain.host];
    let mut resolved = cargo(&resolve).arg("--offline").output()?;
    if !resolved.status.success() {
        resolved = cargo(&resolve).output()?;
    }
    ensure!(
        resolved.status.success(),
        "cargo cannot fetch the judge's crates:\n{}",
        String::from_utf8_lossy(&resolved.stderr).trim_end()
    );
    let metadata: Metadata = serde_json::from_slice(&resolved.stdout)?;
    let (_, report) = fresh::run(&Job {
        cargo: &|verb| cargo(&[verb, "--release", "--target", &toolchain.host]),
        selection: vec!["--lib".into()],
        rustc_flag: None,
        manifest: &file,
        target: shared,
    })?;
    ensure!(report.compiled, "the judge's crates do not compile:\n{}", report.messages.trim_end());
    let resolve = metadata.resolve.as_ref().context("Cargo resolved no dependencies")?;
    let direct = resolve.root.iter().flat_map(|root| &resolve[root].deps);
    Ok((report.artifacts, direct.map(|used| (used.name.clone(), used.pkg.clone())).collect()))
}
