//! The libraries of a solution's checked build, as flags that give them to another program.

use super::build::{Profile, build_solution};
use super::messages::name_and_version;
use super::package::Package;
use crate::files::{Snapshot, hash, real};
use crate::problem::Problem;
use anyhow::Result;
use cargo_metadata::{Artifact, Dependency, DependencyKind};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

#[derive(Serialize, Deserialize)]
pub struct Libraries {
    /// For rustc. They change whenever a library is built again.
    pub flags: Vec<String>,
    /// What the compiler said, if a library is missing.
    pub errors: String,
    /// The compiled libraries and all that they were made from. Empty if that is not known.
    files: Snapshot,
}

impl Libraries {
    /// The solution itself need not compile.
    pub fn of_solution(package: &Package, problem: &Problem) -> Result<Libraries> {
        let (_, report) = build_solution(package, problem, Profile::Checked)?;
        let libraries = Vec::from_iter(report.artifacts.iter().filter(|built| is_library(built)));
        let compiled = libraries.iter().flat_map(|library| &library.filenames).map(PathBuf::from);
        let compiled = Vec::from_iter(compiled);

        let stamps = serde_json::to_vec(&Snapshot::of(compiled.clone()))?;
        let mut flags = vec![format!("-Cmetadata={}", hash(stamps))];
        let folders = compiled.iter().filter_map(|file| file.parent());
        flags.extend(folders.map(|folder| format!("-Ldependency={}", folder.display())));
        let native = report.scripts.iter().flat_map(|script| &script.linked_paths);
        flags.extend(native.map(|folder| format!("-L{folder}")));
        let is_own = |built: &&Artifact| built.package_id == package.cargo.id;
        let features = report.artifacts.iter().filter(is_own).flat_map(|own| &own.features);
        flags.extend(features.map(|feature| format!("--cfg=feature={feature:?}")));

        let own = libraries.iter().copied().find(is_own);
        let has_library = package.cargo.targets.iter().any(|target| target.is_lib());
        let mut is_any_missing = has_library && own.is_none();
        flags.extend(own.iter().flat_map(|own| externs(&own.target.name, own)));
        for dependency in &package.cargo.dependencies {
            if dependency.kind != DependencyKind::Normal {
                continue;
            }
            let Some(library) = built_for(dependency, &libraries) else {
                is_any_missing |= !dependency.optional && dependency.target.is_none();
                continue;
            };
            let name = dependency.rename.as_ref().unwrap_or(&library.target.name);
            flags.extend(externs(name, library));
        }
        flags.sort();
        flags.dedup();

        let mut files = Vec::new();
        if report.compiled {
            let solution = real(package.solution(&problem.name)?.src_path.as_ref());
            files.extend(report.sources.iter().filter(|file| real(file) != solution).cloned());
            files.extend(report.artifacts.iter().map(|built| built.manifest_path.clone().into()));
            files.extend(["Cargo.toml", "Cargo.lock"].map(|name| package.workspace.join(name)));
            files.extend(compiled);
        }
        let errors = if is_any_missing { report.messages } else { String::new() };
        Ok(Libraries { flags, errors, files: Snapshot::of(files) })
    }

    pub fn is_current(&self) -> bool {
        !self.files.is_empty() && self.files.changed().next().is_none()
    }
}

fn is_library(built: &Artifact) -> bool {
    built.executable.is_none() && !built.target.is_custom_build()
}

/// A build script may use the same crate, which is then also built unoptimised.
fn built_for<'a>(dependency: &Dependency, libraries: &[&'a Artifact]) -> Option<&'a Artifact> {
    let rank = |library: &Artifact| {
        let (name, version) = name_and_version(&library.package_id)?;
        let fits = match &dependency.path {
            Some(folder) => library.manifest_path.parent() == Some(folder),
            None => name == dependency.name && dependency.req.matches(&version),
        };
        fits.then_some((library.profile.opt_level != "0", version))
    };
    let ranked = libraries.iter().filter_map(|&library| Some((rank(library)?, library)));
    ranked.max_by_key(|(rank, _)| rank.clone()).map(|(_, library)| library)
}

fn externs(name: &str, library: &Artifact) -> Vec<String> {
    // Of a proc macro there is a dynamic library, and perhaps a file of its symbols.
    let endings = ["rlib", "rmeta", std::env::consts::DLL_EXTENSION];
    let files = library.filenames.iter();
    let files = files.filter(|file| file.extension().is_some_and(|end| endings.contains(&end)));
    files.map(|file| format!("--extern={}={file}", name.replace('-', "_"))).collect()
}
