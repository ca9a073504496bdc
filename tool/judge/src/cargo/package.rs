//! The user's Cargo package: its problems and its folders.

use super::lone_file;
use crate::files::real;
use crate::terminal::{quoted, suggestion};
use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Target};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Package {
    /// Where `inputs/` is: beside `Cargo.toml`, or beside the lone files.
    pub root: PathBuf,
    pub workspace: PathBuf,
    /// Whether the solutions are lone files, with a manifest that `bee` keeps elsewhere.
    pub is_lone: bool,
    pub target: PathBuf,
    pub cargo: cargo_metadata::Package,
    /// Binaries of the whole workspace, whose names a new problem must not take.
    pub workspace_binaries: Vec<String>,
}

impl Package {
    /// The package at or above `folder`, or else the lone files in it.
    pub fn around(folder: &Path) -> Result<Package> {
        // Windows keeps the current folder in the letter case that was typed.
        let folder = &if cfg!(windows) { real(folder) } else { folder.into() };
        if let Some(manifest) = manifest_around(folder) {
            return Package::of_manifest(&manifest, folder);
        }
        let files = lone_file::solutions_in(folder);
        ensure!(
            !files.is_empty(),
            "no Cargo.toml in {} or above it, and no .rs file with a `main`; `cargo init` makes a package",
            folder.display()
        );
        Package::of_lone_files(folder, &files)
    }

    pub(super) fn of_lone_files(folder: &Path, files: &[PathBuf]) -> Result<Package> {
        let manifest = lone_file::manifest(folder, files)?;
        let package = Package::of_manifest(&manifest, &manifest.with_file_name(""))?;
        Ok(Package { root: folder.into(), is_lone: true, ..package })
    }

    fn of_manifest(manifest: &Path, folder: &Path) -> Result<Package> {
        let metadata: Metadata =
            MetadataCommand::new().manifest_path(manifest).current_dir(folder).no_deps().exec()?;
        let is_here = |member: &&cargo_metadata::Package| {
            real(member.manifest_path.as_ref()) == real(manifest)
        };
        let cargo = metadata.packages.iter().find(is_here).with_context(|| {
            format!("{} has no package; run bee in a member's folder", manifest.display())
        })?;
        let targets = metadata.packages.iter().flat_map(|package| &package.targets);
        Ok(Package {
            root: manifest.with_file_name("").components().collect(),
            workspace: metadata.workspace_root.clone().into(),
            is_lone: false,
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

    /// The short name and the address that cargo-compete has for a problem.
    pub fn alias_and_url(&self, problem: &str) -> (Option<&str>, Option<&str>) {
        // An entry's key is the binary's name, or in older packages its alias.
        let entries = self.cargo.metadata["cargo-compete"]["bin"].as_object().into_iter().flatten();
        let mut own =
            entries.filter(|(key, entry)| entry["name"].as_str().unwrap_or(key) == problem);
        let Some((key, entry)) = own.next() else { return (None, None) };
        let url = entry["problem"].as_str().or(entry["problem"]["url"].as_str());
        (entry["alias"].as_str().or(Some(key)), url)
    }

    /// The folders of the packages that this one uses by path, however indirectly.
    pub fn local_dependencies(&self) -> Vec<PathBuf> {
        let used = |package: &Package| -> Vec<PathBuf> {
            let needed = package
                .cargo
                .dependencies
                .iter()
                .filter(|dependency| dependency.kind != DependencyKind::Development);
            needed.filter_map(|dependency| dependency.path.clone().map(PathBuf::from)).collect()
        };
        let (mut folders, mut waiting) = (Vec::new(), used(self));
        while let Some(folder) = waiting.pop() {
            if !folders.contains(&folder) {
                waiting.extend(Package::around(&folder).iter().flat_map(used));
                folders.push(folder);
            }
        }
        folders
    }

    pub fn inputs(&self, problem: &str) -> PathBuf {
        self.root.join("inputs").join(problem)
    }

    /// How the user called this tool, for the commands that it suggests.
    pub fn bee(&self) -> &'static str {
        let through_cargo =
            std::env::current_exe().is_ok_and(|exe| real(&exe).starts_with(real(&self.target)));
        if through_cargo { "cargo bee" } else { "bee" }
    }

    /// The command that changes a setting, for a hint.
    pub fn set_command(&self, problem: &str, key: &str, value: &str) -> String {
        set_command(self.bee(), problem, key, value)
    }

    /// Cargo, set to read the package's own configuration.
    pub fn cargo_command(&self) -> Command {
        let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        command.current_dir(self.cargo.manifest_path.with_file_name("")).stdin(Stdio::null());
        command
    }
}

pub(super) fn manifest_around(folder: &Path) -> Option<PathBuf> {
    folder.ancestors().map(|folder| folder.join("Cargo.toml")).find(|file| file.is_file())
}

/// [`Package::set_command`], for what outlives the package. `bee` is [`Package::bee`].
pub fn set_command(bee: &str, problem: &str, key: &str, value: &str) -> String {
    format!("{bee} set {} {key} {}", quoted(problem), quoted(value))
}
