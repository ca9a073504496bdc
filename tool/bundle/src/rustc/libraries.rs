//! The files of compiled libraries, wherever Cargo says that it has put them.

use cargo_metadata::{Artifact, PackageId};
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Each library's files: its code, and its metadata, which Cargo may keep out of the code.
#[derive(Default)]
pub struct Libraries {
    files: BTreeMap<PackageId, Vec<PathBuf>>,
    /// Where rustc finds the libraries that these use in turn.
    folders: BTreeSet<PathBuf>,
}

impl Libraries {
    /// A crate is built twice if a build script or a procedural macro uses it too. `is_for_target`
    /// then picks the build that a solution uses.
    pub fn add_built(&mut self, built: &[Artifact], is_for_target: impl Fn(&Artifact) -> bool) {
        let mut built =
            Vec::from_iter(built.iter().filter(|artifact| !artifact.target.is_custom_build()));
        built.sort_by_key(|artifact| is_for_target(artifact));
        for artifact in built.into_iter().filter(|artifact| artifact.executable.is_none()) {
            let dynamic = [std::env::consts::DLL_EXTENSION];
            let is_dynamic = artifact.target.is_proc_macro() || artifact.target.is_dylib();
            let endings = if is_dynamic { &dynamic[..] } else { &["rlib", "rmeta"] };
            let files = artifact.filenames.iter();
            let files = files
                .filter(|file| file.extension().is_some_and(|ending| endings.contains(&ending)));
            self.add(&artifact.package_id, files.map(PathBuf::from).collect());
        }
    }

    pub fn add(&mut self, id: &PackageId, files: Vec<PathBuf>) {
        self.folders.extend(files.iter().map(|file| file.with_file_name("")));
        self.files.insert(id.clone(), files);
    }

    pub fn files(&self, id: &PackageId) -> &[PathBuf] {
        self.files.get(id).map_or(&[], Vec::as_slice)
    }

    /// Lets `rustc` use each of these packages by the name that goes with it.
    pub fn pass<'a>(
        &self,
        rustc: &mut Command,
        named: impl IntoIterator<Item = (&'a String, &'a PackageId)>,
    ) {
        for (name, id) in named {
            rustc
                .args(self.files(id).iter().map(|file| joined(&format!("--extern={name}="), file)));
        }
        rustc.args(self.folders.iter().map(|folder| joined("-Ldependency=", folder)));
    }
}

/// Whether nothing has removed what Cargo built.
pub fn are_still_there(built: &[Artifact]) -> bool {
    built.iter().flat_map(|artifact| &artifact.filenames).all(|file| file.exists())
}

fn joined(flag: &str, path: &Path) -> OsString {
    OsString::from_iter([flag.as_ref(), path.as_os_str()])
}
