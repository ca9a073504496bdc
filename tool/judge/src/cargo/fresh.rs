//! Building with Cargo until the result is known to come from the sources as they are now.

use super::binary::{Binary, Build};
use super::dep_info;
use super::ledger::{Ledger, is_local};
use super::messages::{self, Report, spec};
use crate::files::{Snapshot, hash, lock_folder, replace};
use anyhow::{Context, Result, bail};
use cargo_metadata::{Artifact, BuildScript};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

const ATTEMPTS: usize = 5;

/// One binary or one library to build.
pub struct Job<'a> {
    /// Cargo with this subcommand, set to the job's manifest and profile.
    pub cargo: &'a dyn Fn(&str) -> Command,
    /// The arguments that choose it. For a library they include `--lib`.
    pub selection: Vec<String>,
    /// For its own compilation.
    pub rustc_flag: Option<String>,
    pub manifest: &'a Path,
    /// Cargo's target folder.
    pub target: &'a Path,
}

/// Gives a copy of the binary, if it is one, and what Cargo said of the last attempt.
pub fn run(job: &Job) -> Result<(Build, Report)> {
    let ledger = Ledger { folder: job.records(), rustc_flag: job.rustc_flag.as_deref() };
    let _lock = lock_folder(&ledger.folder)?;
    let mut discarded = Vec::new();
    for _ in 0..ATTEMPTS {
        let started = SystemTime::now();
        let mut report = messages::run(job.command(), job.target)?;
        let local = || report.artifacts.iter().filter(|artifact| is_local(artifact));
        let doubtful: Vec<_> =
            local().filter(|built| built.fresh && !ledger.vouches_for(built)).collect();
        let mut binary = None;
        if let Some(product) = local().find(|built| report.compiled && job.asks_for(built)) {
            let program = product.executable.as_ref();
            binary = program.map(|file| Binary::copy_of(file.as_ref(), job.target)).transpose()?;
            report.sources = job.sources(product, &report.scripts)?;
            let sources = Snapshot::of(report.sources.clone());
            if sources.any_written_since(started) {
                continue;
            }
            for artifact in local().filter(|built| !doubtful.contains(built)) {
                ledger.record(artifact, &sources)?;
            }
        } else {
            // A draft that does not compile must not cost its libraries a second build.
            for library in local().filter(|built| !built.fresh) {
                let has_script =
                    report.scripts.iter().any(|script| script.package_id == library.package_id);
                if let Some(sources) = dep_info::of_library(library).map(Snapshot::of)
                    && !has_script
                    && !sources.any_written_since(started)
                {
                    ledger.record(library, &sources)?;
                }
            }
        }
        if doubtful.is_empty() {
            return Ok((Build { binary, messages: report.messages.clone() }, report));
        }
        // `cargo clean` is the last resort, since it takes every binary of the package along.
        for artifact in doubtful {
            if discarded.contains(&artifact.filenames) {
                (job.cargo)("clean").args(["--package", &spec(&artifact.package_id)]).output()?;
            } else {
                job.discard(artifact)?;
                discarded.push(artifact.filenames.clone());
            }
        }
    }
    bail!("cannot be sure that the build is of the sources as they are now: do they keep changing?")
}

impl Job<'_> {
    fn command(&self) -> Command {
        let mark = fs::read_to_string(self.mark()).ok().map(|mark| format!("-Cmetadata={mark}"));
        let mut command = (self.cargo)("rustc");
        // No source lies below this folder, so their list has whole paths whatever the user set.
        command.env("CARGO_BUILD_DEP_INFO_BASEDIR", self.records());
        command.arg("--message-format=json").args(&self.selection);
        command.arg("--").args(&self.rustc_flag).args(mark);
        command
    }

    fn records(&self) -> PathBuf {
        self.target.join("bee/ledger")
    }

    /// The file that holds the product's `-Cmetadata`. With a new value Cargo builds it again.
    fn mark(&self) -> PathBuf {
        self.records().join(hash((self.manifest, &self.selection))).with_extension("mark")
    }

    fn asks_for(&self, artifact: &Artifact) -> bool {
        let is_own_library = artifact.target.is_lib() && artifact.manifest_path == self.manifest;
        artifact.executable.is_some()
            || is_own_library && self.selection.iter().any(|word| word == "--lib")
    }

    /// All that Cargo lists beside the product, but for what the build itself wrote.
    fn sources(&self, product: &Artifact, scripts: &[BuildScript]) -> Result<Vec<PathBuf>> {
        let mut lists = product.filenames.iter().map(|file| file.with_extension("d"));
        let rules = lists.find_map(|list| fs::read_to_string(list).ok());
        let listed = dep_info::prerequisites(&rules.context("Cargo listed no source files")?);
        let is_generated = |file: &Path| {
            file.starts_with(self.target)
                || scripts.iter().any(|script| file.starts_with(&script.out_dir))
        };
        let mut files: Vec<PathBuf> = Vec::new();
        // A build script may name a whole folder.
        for path in listed.iter().filter(|path| !is_generated(path)) {
            let entries = walkdir::WalkDir::new(path)
                .into_iter()
                .filter_entry(|entry| !is_generated(entry.path()));
            files.extend(
                entries.flatten().map(|entry| entry.into_path()).filter(|path| path.is_file()),
            );
        }
        Ok(files)
    }

    /// Makes Cargo build an artifact again. For the product Cargo names only a link, which it would
    /// just restore, so that gets a new mark.
    fn discard(&self, artifact: &Artifact) -> Result<()> {
        if self.asks_for(artifact) {
            return replace(&self.mark(), hash(SystemTime::now()).as_bytes());
        }
        artifact.filenames.iter().for_each(|file| drop(fs::remove_file(file)));
        Ok(())
    }
}
