//! The user's Cargo package: its problems, its folders, and building one solution.

use crate::cli::suggestion;
use crate::judge::Config;
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Message, Metadata, MetadataCommand, Target};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Package {
    pub root: PathBuf,
    pub target: PathBuf,
    pub cargo: cargo_metadata::Package,
    /// Binaries of the whole workspace, whose names a new problem must not take.
    pub workspace_binaries: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Release,
    /// Optimised, with overflow checks, debug assertions and line numbers.
    Checked,
}

pub struct Build {
    pub binary: PathBuf,
    /// The name and the file of each compiled library.
    pub libraries: Vec<(String, PathBuf)>,
}

impl Package {
    pub fn around(folder: &Path) -> Result<Package> {
        let manifest = folder.ancestors().map(|f| f.join("Cargo.toml")).find(|file| file.is_file());
        let manifest = manifest.with_context(|| {
            format!("no Cargo.toml in {} or above it; `cargo init` makes one", folder.display())
        })?;
        let metadata: Metadata =
            MetadataCommand::new().manifest_path(&manifest).current_dir(folder).no_deps().exec()?;
        let real = manifest.canonicalize()?;
        let is_here = |package: &&cargo_metadata::Package| {
            package.manifest_path.canonicalize().is_ok_and(|path| path == real)
        };
        let cargo = metadata.packages.iter().find(is_here).with_context(|| {
            format!("{} has no package; run bee in a member's folder", manifest.display())
        })?;
        let targets = metadata.packages.iter().flat_map(|package| &package.targets);
        Ok(Package {
            root: manifest.with_file_name("").components().collect(),
            target: metadata.target_directory.clone().into(),
            cargo: cargo.clone(),
            workspace_binaries: targets.filter(|t| t.is_bin()).map(|t| t.name.clone()).collect(),
        })
    }

    pub fn problems(&self) -> Vec<String> {
        let binaries = self.cargo.targets.iter().filter(|target| target.is_bin());
        let mut names: Vec<String> = binaries.map(|target| target.name.clone()).collect();
        names.sort_by(|a, b| natord::compare(a, b));
        names
    }

    /// The problem that is named, or else all of them.
    pub fn select(&self, problem: Option<&str>) -> Result<Vec<String>> {
        let Some(problem) = problem else {
            let all = self.problems();
            ensure!(
                !all.is_empty(),
                "there is no problem yet; `{} new NAME` starts one",
                self.bee()
            );
            return Ok(all);
        };
        Ok(vec![self.solution(problem)?.name.clone()])
    }

    pub fn solution(&self, problem: &str) -> Result<&Target> {
        let found = self.cargo.targets.iter().find(|t| t.is_bin() && t.name == problem);
        found.with_context(|| {
            let hint = suggestion(problem, self.problems().iter().map(String::as_str));
            format!("there is no problem `{problem}`.{hint}")
        })
    }

    pub fn inputs(&self, problem: &str) -> PathBuf {
        self.root.join("inputs").join(problem)
    }

    /// How the user called this tool, for the commands that it suggests.
    pub fn bee(&self) -> &'static str {
        let through_cargo = std::env::current_exe().is_ok_and(|exe| exe.starts_with(&self.target));
        if through_cargo { "cargo bee" } else { "bee" }
    }

    /// Cargo, set to read the package's own configuration.
    pub fn cargo_command(&self) -> Command {
        let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        command.current_dir(&self.root).stdin(Stdio::null());
        command
    }

    /// Builds this problem alone. `None` means that it does not compile, and stderr says why.
    pub fn build(&self, problem: &str, profile: Profile) -> Result<Option<Build>> {
        let mut command = self.cargo_command();
        let stack = stack_flag(Config::load(&self.inputs(problem))?.limits().memory_mb);
        command.arg(if stack.is_some() { "rustc" } else { "build" });
        command.args(["--quiet", "--message-format=json", "--bin", problem]);
        command.arg("--package").arg(self.cargo.id.to_string());
        if profile == Profile::Checked {
            command.args(["--profile", "bee-checked"]);
            for setting in [
                "inherits='release'",
                "overflow-checks=true",
                "debug-assertions=true",
                "debug=1",
                "strip=false",
            ] {
                command.arg("--config").arg(format!("profile.bee-checked.{setting}"));
            }
        } else {
            command.arg("--release");
        }
        command.args(self.solution(problem)?.required_features.iter().map(|f| format!("-F{f}")));
        command.args(stack.iter().flat_map(|flag| ["--", flag]));
        let output = command.output().context("cannot run cargo")?;
        crate::process::stop_if_interrupted()?;

        let (mut binary, mut libraries, mut diagnosed) = (None, Vec::new(), false);
        for message in Message::parse_stream(&output.stdout[..]) {
            match message? {
                Message::CompilerMessage(message) => {
                    diagnosed |=
                        message.message.level == cargo_metadata::diagnostic::DiagnosticLevel::Error;
                    crate::cli::note(message.message.to_string().trim_end());
                }
                Message::CompilerArtifact(artifact) if artifact.target.is_bin() => {
                    binary = artifact.executable;
                }
                Message::CompilerArtifact(artifact) => {
                    let files = artifact.filenames.into_iter();
                    let rlibs = files.filter(|file| file.extension() == Some("rlib"));
                    libraries.extend(rlibs.map(|file| (artifact.target.name.clone(), file.into())));
                }
                _ => {}
            }
        }
        match binary {
            Some(binary) if output.status.success() => {
                Ok(Some(Build { binary: binary.into(), libraries }))
            }
            _ if diagnosed => Ok(None),
            _ => bail!(
                "cargo cannot build {problem}:\n{}",
                String::from_utf8_lossy(&output.stderr).trim_end()
            ),
        }
    }
}

/// Linux sets a stack's size when a program starts; macOS and Windows when it is linked.
pub fn stack_flag(stack_mb: u64) -> Option<String> {
    if cfg!(target_os = "macos") {
        // The linker allows no more on Arm.
        Some(format!("-Clink-arg=-Wl,-stack_size,{:#x}", stack_mb.min(512) << 20))
    } else if cfg!(all(windows, target_env = "msvc")) {
        Some(format!("-Clink-arg=/STACK:{}", stack_mb << 20))
    } else if cfg!(windows) {
        Some(format!("-Clink-arg=-Wl,--stack,{}", stack_mb << 20))
    } else {
        None
    }
}

/// Makes a folder of build output, and keeps other runs out of it until the file is dropped.
pub fn lock_cache(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("lock"))?;
    lock.lock()?;
    Ok(lock)
}

pub fn rustc() -> Command {
    Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).display().to_string()
}
