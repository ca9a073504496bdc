//! Building a binary with Cargo until it is known to come from the sources as they are now.

use super::binary::{Binary, Build};
use super::dep_info::{self, Snapshot};
use super::ledger::{Ledger, is_local};
use super::messages::{self, Report};
use super::package::Package;
use crate::files::lock_folder;
use anyhow::{Context, Result, bail};
use cargo_metadata::{Artifact, BuildScript, MetadataCommand};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

const ATTEMPTS: usize = 5;

/// One binary to build.
pub struct Job<'a> {
    /// Cargo with this subcommand, set to the job's manifest and profile.
    pub cargo: &'a dyn Fn(&str) -> Command,
    /// The arguments that choose the binary.
    pub selection: Vec<String>,
    /// For the binary's own compilation.
    pub rustc_flag: Option<String>,
    pub package: &'a Package,
    pub manifest: &'a Path,
}

/// Also gives what Cargo said of the last attempt.
pub fn build(job: &Job) -> Result<(Build, Report)> {
    let ledger = Ledger(job.package.target.join("bee/ledger"));
    let _lock = lock_folder(&ledger.0)?;
    let mut discarded: Vec<Vec<_>> = Vec::new();
    for _ in 0..ATTEMPTS {
        let started = SystemTime::now();
        let report = messages::run(job.command(), &job.package.target)?;
        let local = || report.artifacts.iter().filter(|artifact| is_local(artifact));
        let doubtful: Vec<_> = local().filter(|it| it.fresh && !ledger.vouches_for(it)).collect();
        let program = report.artifacts.iter().find_map(|it| it.executable.as_ref());
        let binary = match program.filter(|_| report.compiled) {
            Some(program) => {
                let binary = Binary::copy_of(program.as_ref(), &job.package.target)?;
                let sources = job.sources(program.as_ref(), &report.scripts)?;
                if dep_info::any_changed_since(&sources, started) {
                    continue;
                }
                for artifact in local().filter(|it| !doubtful.contains(it)) {
                    ledger.record(artifact, &sources)?;
                }
                Some(binary)
            }
            None => None,
        };
        if doubtful.is_empty() {
            return Ok((Build { binary, messages: report.messages.clone() }, report));
        }
        let build_folder = job.build_folder()?;
        for artifact in doubtful {
            if discarded.contains(&artifact.filenames) {
                (job.cargo)("clean").args(["--package", &artifact.package_id.repr]).output()?;
            } else {
                job.discard(artifact, &build_folder);
                discarded.push(artifact.filenames.clone());
            }
        }
    }
    bail!("cannot be sure that the build is of the sources as they are now: do they keep changing?")
}

impl Job<'_> {
    fn command(&self) -> Command {
        let mut command = (self.cargo)(if self.rustc_flag.is_some() { "rustc" } else { "build" });
        // No source lies below this folder, so their list has whole paths whatever the user set.
        command.env("CARGO_BUILD_DEP_INFO_BASEDIR", self.package.target.join("bee/ledger"));
        command.arg("--message-format=json").args(&self.selection);
        command.args(self.rustc_flag.iter().flat_map(|flag| ["--", flag]));
        command
    }

    /// All that Cargo lists beside a binary, but for what the build itself wrote.
    fn sources(&self, program: &Path, scripts: &[BuildScript]) -> Result<Snapshot> {
        let rules = fs::read_to_string(program.with_extension("d"));
        let listed = dep_info::prerequisites(&rules.context("Cargo listed no source files")?);
        let is_generated = |file: &Path| {
            file.starts_with(&self.package.target)
                || scripts.iter().any(|it| file.starts_with(&it.out_dir))
        };
        let mut files: Vec<PathBuf> = Vec::new();
        // A build script may name a whole folder.
        for path in listed.iter().filter(|path| !is_generated(path)) {
            let entries =
                walkdir::WalkDir::new(path).into_iter().filter_entry(|it| !is_generated(it.path()));
            files.extend(entries.flatten().map(|it| it.into_path()).filter(|it| it.is_file()));
        }
        Ok(dep_info::snapshot(files))
    }

    /// Where Cargo keeps its intermediate files, which is the target unless `build-dir` is set.
    fn build_folder(&self) -> Result<PathBuf> {
        let mut ask = MetadataCommand::new();
        ask.manifest_path(self.manifest)
            .current_dir(self.package.cargo.manifest_path.with_file_name(""));
        let metadata = ask.env("CARGO_TARGET_DIR", &self.package.target).no_deps().exec()?;
        Ok(metadata.build_directory.unwrap_or(metadata.target_directory).into())
    }

    /// Removes an artifact and the files that it is a link to, so that Cargo builds it again.
    /// `cargo clean` would take every other binary of the package along.
    fn discard(&self, artifact: &Artifact, build_folder: &Path) {
        let name = artifact.target.name.replace('-', "_");
        for file in artifact.filenames.iter().map(|file| file.as_std_path()) {
            let folder = file.with_file_name("");
            let below = folder.strip_prefix(&self.package.target).unwrap_or(&folder);
            let neighbours = [build_folder.join(below).join("deps"), folder.clone()];
            let bytes = fs::read(file).ok();
            for twin in neighbours.iter().flat_map(fs::read_dir).flatten().flatten() {
                let is_named = twin.file_name().to_string_lossy().contains(&name);
                let size = twin.metadata().ok().map(|it| it.len() as usize);
                if is_named
                    && size == bytes.as_ref().map(Vec::len)
                    && fs::read(twin.path()).ok() == bytes
                {
                    let _ = fs::remove_file(twin.path());
                }
            }
            let _ = fs::remove_file(file);
        }
    }
}
