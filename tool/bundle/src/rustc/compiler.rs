//! Has rustc check a text, as one of the crates or as the whole bundle.

use super::artifacts::Artifacts;
use super::memory::Memory;
use crate::crates::sources::{Role, Sources};
use crate::crates::{Crate, SOLUTION};
use anyhow::{Context, Result};
use beeline_judge::cargo::{Package, Toolchain};
use beeline_judge::files::{hash, replace, temporary_folder, written};
use cargo_metadata::Edition;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub const FILE: &str = "bundle.rs";

pub struct Compiler<'a> {
    package: &'a Package,
    toolchain: &'a Toolchain,
    pub crates: &'a [Crate],
    folder: TempDir,
    artifacts: Option<Artifacts>,
    /// The metadata of each crate that other texts can be checked against.
    compiled: BTreeMap<usize, PathBuf>,
    not_inlined: BTreeMap<String, usize>,
}

pub struct Check<'a> {
    pub text: &'a str,
    /// The crate that the text stands for. `None` is the whole bundle.
    pub index: Option<usize>,
    pub edition: Edition,
    pub lints: &'a [&'a str],
    /// A value of `--error-format`.
    pub format: &'a str,
}

pub struct Checked {
    pub compiles: bool,
    pub messages: String,
}

impl<'a> Compiler<'a> {
    pub fn new(
        package: &'a Package,
        toolchain: &'a Toolchain,
        crates: &'a [Crate],
        sources: &Sources,
    ) -> Result<Compiler<'a>> {
        let not_inlined = sources.iter().filter(|(_, it)| it.role != Role::Inlined);
        let mut compiler = Compiler {
            package,
            toolchain,
            crates,
            folder: temporary_folder()?,
            artifacts: None,
            compiled: BTreeMap::new(),
            not_inlined: not_inlined
                .map(|(&index, it)| (it.extern_name(crates, index), index))
                .collect(),
        };
        let reads_a_script = sources
            .iter()
            .any(|(&index, it)| crates[index].has_build_script() && it.text.contains("env!"));
        if reads_a_script || !compiler.not_inlined.is_empty() {
            for index in compiler.not_inlined.clone().into_values() {
                compiler.add_cargos(index)?;
            }
            compiler.artifacts()?;
        }
        Ok(compiler)
    }

    pub fn artifacts(&mut self) -> Result<&Artifacts> {
        let built = self
            .artifacts
            .take()
            .map_or_else(|| Artifacts::build(self.package, &self.crates[SOLUTION]), Ok)?;
        Ok(self.artifacts.insert(built))
    }

    /// Lets later checks use Cargo's build of a library, if there is one.
    pub fn add_cargos(&mut self, index: usize) -> Result<()> {
        let id = &self.crates[index].package.id;
        let file = self.artifacts()?.libraries.get(id).cloned();
        self.compiled.extend(file.map(|file| (index, file)));
        Ok(())
    }

    /// Checks a library, and lets later checks use it.
    pub fn add(&mut self, index: usize, check: &Check) -> Result<Checked> {
        let file = self.folder.path().join(format!("lib{}-{index}.rmeta", self.crates[index].name));
        let memory = self.memory(index, check);
        let checked = match memory.as_ref().and_then(|it| it.recall(&file)) {
            Some(messages) => Checked { compiles: true, messages },
            None => {
                let checked = self.run(check, Some(&file))?;
                memory
                    .iter()
                    .filter(|_| checked.compiles)
                    .for_each(|it| it.keep(&checked.messages, &file));
                checked
            }
        };
        self.compiled.extend(checked.compiles.then_some((index, file)));
        Ok(checked)
    }

    /// `None` if the check may depend on more than its text, its libraries and the compiler.
    fn memory(&self, index: usize, check: &Check) -> Option<Memory> {
        let source = &self.crates[index];
        let reads_more = ["env!", "include!", "include_str!", "include_bytes!"]
            .iter()
            .any(|it| check.text.contains(it));
        let uses_cargos = self.artifacts.is_some() && source.has_build_script();
        if reads_more || uses_cargos || check.lints.is_empty() {
            return None;
        }
        let mut libraries = Vec::new();
        for (alias, dependency) in &source.dependencies {
            if let Some(file) = self.compiled.get(dependency) {
                file.strip_prefix(&self.folder).ok()?;
                libraries.push((alias, std::fs::read(file).ok()?));
            }
        }
        let compiler = (&self.toolchain.program, &self.toolchain.version);
        let key =
            hash((check.text, check.edition.as_str(), check.lints, index, libraries, compiler));
        let library = format!("{}-{}", source.name, source.package.version);
        Some(Memory::new(&self.package.target, &library, key))
    }

    pub fn check(&self, check: &Check) -> Result<Checked> {
        self.run(check, None)
    }

    fn run(&self, check: &Check, output: Option<&Path>) -> Result<Checked> {
        // Checks run side by side, each in a folder of its own.
        let (folder, index) = (
            written(self.folder.path(), tempfile::tempdir_in(&self.folder))?,
            check.index.unwrap_or(SOLUTION),
        );
        replace(&folder.path().join(FILE), check.text.as_bytes())?;
        let mut rustc = self.toolchain.rustc();
        rustc.current_dir(&folder).args([FILE, "-o"]).arg(output.unwrap_or("checked".as_ref()));
        rustc.args(["--emit=metadata", "-Cdebug-assertions=off", "--cap-lints=allow"]);
        rustc.args(["--edition", check.edition.as_str(), "--error-format", check.format]);
        rustc.args(check.lints.iter().map(|lint| format!("--force-warn={lint}")));
        if index != SOLUTION {
            rustc.args(["--crate-type=lib", "--crate-name", &self.crates[index].name]);
            rustc.arg(format!("-Cmetadata={index}"));
        }
        let dependencies =
            check.index.map_or(&self.not_inlined, |index| &self.crates[index].dependencies);
        for (alias, index) in dependencies {
            if let Some(file) = self.compiled.get(index) {
                rustc.arg(joined(&format!("--extern={alias}="), file));
            }
        }
        let folders: BTreeSet<_> =
            self.compiled.values().filter_map(|file| file.parent()).collect();
        rustc.args(folders.into_iter().map(|folder| joined("-Ldependency=", folder)));
        let artifacts = self.artifacts.as_ref().filter(|_| check.index.is_some());
        if let Some(script) =
            artifacts.and_then(|it| it.scripts.get(&self.crates[index].package.id))
        {
            rustc.env("OUT_DIR", &script.out_dir).envs(script.env.iter().cloned());
            rustc.args(script.cfgs.iter().map(|it| format!("--cfg={it}")));
        }
        let output = rustc.output().context("cannot run rustc")?;
        beeline_judge::process::stop_if_interrupted()?;
        let messages = String::from_utf8_lossy(&output.stderr).into();
        Ok(Checked { compiles: output.status.success(), messages })
    }
}

fn joined(flag: &str, path: &Path) -> OsString {
    OsString::from_iter([flag.as_ref(), path.as_os_str()])
}

impl Checked {
    /// Each warning in the short format, with its byte in `text` if it is there.
    pub fn warnings<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (Option<usize>, &'a str)> {
        let mut next = 0;
        let lines = text.split_inclusive('\n').map(|line| {
            next += line.len();
            (next - line.len(), line, line.is_ascii())
        });
        let lines: Vec<(usize, &str, bool)> = lines.collect();
        let offset = move |place: &str| {
            let (line, column) = place.strip_prefix(FILE)?.strip_prefix(':')?.split_once(':')?;
            let (start, line, is_ascii) =
                *lines.get(line.parse::<usize>().ok()?.checked_sub(1)?)?;
            let column = column.parse::<usize>().ok()?.checked_sub(1)?;
            Some(start + if is_ascii { column } else { line.char_indices().nth(column)?.0 })
        };
        let warnings = self.messages.lines().filter_map(|line| line.split_once(": warning: "));
        warnings.map(move |(place, message)| (offset(place), message))
    }
}
