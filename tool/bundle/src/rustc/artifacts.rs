//! What only Cargo can build: the crates that are not inlined, and build scripts' output.

use crate::crates::Crate;
use anyhow::Result;
use beeline_judge::cargo::{Package, build_libraries};
use cargo_metadata::{BuildScript, PackageId};
use std::collections::BTreeMap;
use std::path::PathBuf;

pub struct Artifacts {
    pub solution_builds: bool,
    pub libraries: BTreeMap<PackageId, PathBuf>,
    pub scripts: BTreeMap<PackageId, BuildScript>,
}

impl Artifacts {
    /// Builds as `bee test` does, so the work is usually done already.
    pub fn build(package: &Package, solution: &Crate) -> Result<Artifacts> {
        let report = build_libraries(package, &solution.target.name)?;
        let mut libraries = BTreeMap::new();
        for it in report.artifacts {
            // A crate that a build script uses too is built twice, once unoptimised.
            let is_for_scripts =
                it.profile.opt_level == "0" && libraries.contains_key(&it.package_id);
            if !it.target.is_bin() && !it.target.is_custom_build() && !is_for_scripts {
                libraries.extend(it.filenames.first().map(|file| (it.package_id, file.into())));
            }
        }
        let scripts = report.scripts.into_iter().map(|it| (it.package_id.clone(), it)).collect();
        Ok(Artifacts { solution_builds: report.compiled, libraries, scripts })
    }
}
