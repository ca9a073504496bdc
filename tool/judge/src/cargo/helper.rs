//! Compiling a helper program, unless the cache has one made from the same files.

use super::binary::{Binary, Build};
use super::build::{DRAW_CFG, Profile};
use super::dep_info;
use super::helper_package;
use super::messages::blame_a_full_disk;
use super::package::Package;
use super::toolchain::{rustc, stack_flag};
use crate::files::{Snapshot, hash, lock_folder, replace};
use crate::problem::HelperSource;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

/// `profile` is `Checked` or `Drawing`.
pub fn compile_helper(
    package: &Package,
    source: &HelperSource,
    profile: Profile,
    stack_mb: u64,
) -> Result<Build> {
    let files: Vec<PathBuf> =
        source.files.iter().map(std::path::absolute).collect::<Result<_, _>>()?;
    let (edition, cxx) = (package.cargo.edition.as_str(), std::env::var_os("CXX"));
    let key = hash((&files, profile, stack_flag(stack_mb), edition, &cxx, &package.root));
    let cache =
        Cache { folder: package.target.join("bee/helpers").join(key), target: &package.target };
    // Tests that run side by side share the cache.
    let _lock = lock_folder(&cache.folder)?;
    if let Some(binary) = cache.unchanged()? {
        return Ok(Build { binary: Some(binary), messages: String::new() });
    }
    if files[0].extension().is_some_and(|end| end != "rs") {
        let compiler = || cpp_compiler(cxx.as_deref().unwrap_or("c++".as_ref()), &files);
        let mut compile = compiler();
        compile.arg("-o").arg(cache.program());
        return cache.compile(compile, &|| {
            let rules = compiler().arg("-MM").output()?.stdout;
            Ok(dep_info::cpp_prerequisites(&String::from_utf8_lossy(&rules)))
        });
    }
    // Most helpers need no crate, and then must not wait for a library, or depend on its compiling.
    let mut alone = rustc();
    alone
        .current_dir(&package.root)
        .arg(&files[0])
        .args(["--edition", edition, "--out-dir"])
        .arg(&cache.folder);
    alone.args(["-O", "-Coverflow-checks", "--crate-name=helper", "--emit=link,dep-info"]);
    alone
        .args(stack_flag(stack_mb))
        .args((profile == Profile::Drawing).then(|| format!("--cfg={DRAW_CFG}")));
    let listed =
        || Ok(dep_info::prerequisites(&fs::read_to_string(cache.folder.join("helper.d"))?));
    match cache.compile(alone, &listed)? {
        Build { binary: None, .. } => {
            helper_package::build(package, &files[0], &cache.folder, profile, stack_mb)
        }
        build => Ok(build),
    }
}

/// A header among the files is not compiled, but its folder is searched.
fn cpp_compiler(program: &std::ffi::OsStr, files: &[PathBuf]) -> Command {
    let mut command = Command::new(program);
    command.args(["-O2", "-std=c++20"]);
    for file in files {
        match file.extension().is_some_and(|end| end == "h" || end == "hpp") {
            true => command.arg("-I").arg(file.with_file_name("")),
            false => command.arg(file),
        };
    }
    command
}

struct Cache<'a> {
    folder: PathBuf,
    target: &'a Path,
}

impl Cache<'_> {
    fn program(&self) -> PathBuf {
        self.folder.join("helper").with_extension(std::env::consts::EXE_EXTENSION)
    }

    fn unchanged(&self) -> Result<Option<Binary>> {
        let recorded = fs::read(self.folder.join("sources")).unwrap_or_default();
        let sources: Snapshot = serde_json::from_slice(&recorded).unwrap_or_default();
        let is_current =
            !sources.is_empty() && sources.changed().next().is_none() && self.program().exists();
        is_current.then(|| Binary::copy_of(&self.program(), self.target)).transpose()
    }

    fn compile(
        &self,
        mut compiler: Command,
        list_sources: &dyn Fn() -> Result<Vec<PathBuf>>,
    ) -> Result<Build> {
        let _ = fs::remove_file(self.folder.join("sources"));
        let started = SystemTime::now();
        let output = compiler.output();
        let output =
            output.with_context(|| format!("cannot run {}", compiler.get_program().display()))?;
        crate::process::stop_if_interrupted()?;
        let messages = String::from_utf8_lossy(&output.stderr).into_owned();
        if !output.status.success() {
            blame_a_full_disk(&messages, &self.folder)?;
            return Ok(Build { binary: None, messages });
        }
        let sources = Snapshot::of(list_sources()?);
        if !sources.any_written_since(started) {
            replace(
                &self.folder.join("sources"),
                &serde_json::to_vec(&sources).unwrap_or_default(),
            )?;
        }
        Ok(Build { binary: Some(Binary::copy_of(&self.program(), self.target)?), messages })
    }
}
