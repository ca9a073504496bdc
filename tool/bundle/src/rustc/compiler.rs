//! Has rustc check a text, as one of the crates or as the whole bundle.

use super::checked::{Checked, FILE};
use super::libraries::{Libraries, are_still_there};
use crate::crates::memory::{Memory, stamp};
use crate::crates::sources::{Role, Sources};
use crate::crates::{Crate, SOLUTION};
use anyhow::Result;
use beeline_judge::cargo::{Package, Toolchain, build_libraries};
use beeline_judge::files::{hash, replace, temporary_folder, written};
use cargo_metadata::{Artifact, BuildScript, Edition};
use std::collections::BTreeMap;
use std::hash::Hash;
use std::path::Path;
use tempfile::TempDir;

pub struct Compiler<'a> {
    package: &'a Package,
    toolchain: &'a Toolchain,
    pub crates: &'a [Crate],
    folder: TempDir,
    /// Whether Cargo could build the solution, once it has tried.
    builds_with_cargo: Option<bool>,
    scripts: Vec<BuildScript>,
    /// What texts are checked against: each crate as it was last checked, or else Cargo's build.
    libraries: Libraries,
    /// Of each crate that was checked here, all that its check depended on, if that is known.
    keys: BTreeMap<usize, Option<String>>,
    not_inlined: BTreeMap<String, usize>,
}

#[derive(Hash)]
pub struct Check<'a> {
    pub text: &'a str,
    /// The crate that the text stands for. `None` is the whole bundle.
    pub index: Option<usize>,
    pub edition: Edition,
    pub lints: &'a [&'a str],
    /// A value of `--error-format`.
    pub format: &'a str,
}

impl<'a> Compiler<'a> {
    pub fn new(
        package: &'a Package,
        toolchain: &'a Toolchain,
        crates: &'a [Crate],
        sources: &Sources,
    ) -> Result<Compiler<'a>> {
        // Of two versions with one name, the nearer to the solution is the one that stays.
        let not_inlined = sources.iter().rev().filter(|(_, source)| source.role != Role::Inlined);
        let mut compiler = Compiler {
            package,
            toolchain,
            crates,
            folder: temporary_folder()?,
            builds_with_cargo: None,
            scripts: Vec::new(),
            keys: BTreeMap::new(),
            libraries: Libraries::default(),
            not_inlined: not_inlined
                .map(|(&index, source)| (source.extern_name(crates, index), index))
                .collect(),
        };
        let reads_a_script = sources.iter().any(|(&index, source)| {
            crates[index].has_build_script() && source.text.contains("env!")
        });
        if reads_a_script || !compiler.not_inlined.is_empty() {
            compiler.take_cargos_libraries(sources)?;
        }
        Ok(compiler)
    }

    /// What comes from a registry never changes, so Cargo is asked for it only once.
    fn take_cargos_libraries(&mut self, sources: &Sources) -> Result<()> {
        let crates = self.crates;
        let is_fixed = |index: &usize| crates[*index].is_fixed(crates);
        let has_script = |index: &&usize| crates[**index].has_build_script();
        let wanted = Vec::from_iter(self.not_inlined.values().copied());
        if !wanted.iter().chain(sources.keys().filter(has_script)).all(is_fixed) {
            return self.builds_with_cargo().map(drop);
        }
        let resolved = crates[1..].iter().map(|library| (&library.package.id, &library.features));
        let memory = self.memory(("built by Cargo", Vec::from_iter(resolved), &wanted));
        let recalled = memory.recall_value::<(Vec<Artifact>, Vec<BuildScript>)>();
        if let Some((built, scripts)) = recalled.filter(|(built, _)| are_still_there(built)) {
            self.add_built(built, scripts);
            return Ok(());
        }
        let mut built = self.run_cargo()?;
        built.retain(|artifact| {
            let is_its = |library: &Crate| library.package.id == artifact.package_id;
            crates.iter().position(is_its).is_some_and(|index| is_fixed(&index))
        });
        if self.builds_with_cargo == Some(true) {
            memory.keep_value(&(built, &self.scripts));
        }
        Ok(())
    }

    /// Whether Cargo can build the solution. Later checks can use all that it has built.
    pub fn builds_with_cargo(&mut self) -> Result<bool> {
        if self.builds_with_cargo.is_none() {
            self.run_cargo()?;
        }
        Ok(self.builds_with_cargo == Some(true))
    }

    /// Builds as `bee test` does, so the work is usually done already.
    fn run_cargo(&mut self) -> Result<Vec<Artifact>> {
        let report = build_libraries(self.package, &self.crates[SOLUTION].target.name)?;
        self.builds_with_cargo = Some(report.compiled);
        self.add_built(report.artifacts.clone(), report.scripts);
        Ok(report.artifacts)
    }

    fn add_built(&mut self, mut built: Vec<Artifact>, scripts: Vec<BuildScript>) {
        built.retain(|artifact| self.libraries.files(&artifact.package_id).is_empty());
        self.libraries.add_built(&built, |artifact| artifact.profile.opt_level != "0");
        self.scripts = scripts;
    }

    fn script(&self, index: usize) -> Option<&BuildScript> {
        self.scripts.iter().rfind(|script| script.package_id == self.crates[index].package.id)
    }

    /// For a result that depends on this compiler and on `key`.
    pub fn memory(&self, key: impl Hash) -> Memory {
        Memory::of(&self.package.target, (&self.toolchain.program, &self.toolchain.version, key))
    }

    /// All that a check depends on. `None` if that may be more than its text and its libraries.
    pub fn key(&self, check: &Check) -> Option<String> {
        let reads_more = ["env!", "include!", "include_str!", "include_bytes!"];
        if reads_more.iter().any(|call| check.text.contains(call)) {
            return None;
        }
        let mut libraries = Vec::new();
        for (alias, dependency) in self.dependencies(check) {
            let files = self.libraries.files(&self.crates[*dependency].package.id).iter();
            let built = || Some(hash(Vec::from_iter(files.map(|file| (file, stamp(file))))));
            libraries.push((alias, self.keys.get(dependency).cloned().unwrap_or_else(built)?));
        }
        let name = check.index.map(|index| &self.crates[index].name);
        let script = check.index.and_then(|index| self.script(index));
        Some(hash((check, name, libraries, script.map(|script| &script.cfgs))))
    }

    fn dependencies(&self, check: &Check) -> &BTreeMap<String, usize> {
        check.index.map_or(&self.not_inlined, |index| &self.crates[index].dependencies)
    }

    /// Checks a library, and lets later checks use it.
    pub fn add(&mut self, index: usize, check: &Check) -> Result<Checked> {
        let file = self.folder.path().join(format!("lib{}-{index}.rmeta", self.crates[index].name));
        let key = self.key(check);
        let checked = self.run_unless_recalled(check, key.as_deref(), Some(&file))?;
        if checked.compiles {
            self.libraries.add(&self.crates[index].package.id, vec![file]);
            self.keys.insert(index, key);
        }
        Ok(checked)
    }

    /// A library's check is remembered. The solution changes too often for that.
    pub fn check(&self, check: &Check) -> Result<Checked> {
        let key = check.index.filter(|&index| index != SOLUTION).and_then(|_| self.key(check));
        self.run_unless_recalled(check, key.as_deref(), None)
    }

    fn run_unless_recalled(
        &self,
        check: &Check,
        key: Option<&str>,
        output: Option<&Path>,
    ) -> Result<Checked> {
        let memory = key.map(|key| self.memory((key, output.is_some())));
        if let Some((messages, metadata)) = memory.as_ref().and_then(Memory::recall) {
            output.map(|file| replace(file, &metadata)).transpose()?;
            return Ok(Checked { compiles: true, messages });
        }
        let checked = self.run(check, "metadata", output.unwrap_or("checked".as_ref()))?;
        if let Some(memory) = memory.filter(|_| checked.compiles) {
            memory.keep(&checked.messages, &output.map_or(Ok(Vec::new()), std::fs::read)?);
        }
        Ok(checked)
    }

    /// Checks a whole bundle, and gives its unoptimised LLVM IR too if it compiles.
    pub fn instructions(&self, check: &Check) -> Result<(Checked, String)> {
        let folder = written(self.folder.path(), tempfile::tempdir_in(&self.folder))?;
        let file = folder.path().join("bundle.ll");
        let checked = self.run(check, "llvm-ir", &file)?;
        let instructions = checked.compiles.then(|| std::fs::read_to_string(file)).transpose()?;
        Ok((checked, instructions.unwrap_or_default()))
    }

    fn run(&self, check: &Check, emit: &str, output: &Path) -> Result<Checked> {
        // Checks run side by side, each in a folder of its own.
        let (folder, index) = (
            written(self.folder.path(), tempfile::tempdir_in(&self.folder))?,
            check.index.unwrap_or(SOLUTION),
        );
        replace(&folder.path().join(FILE), check.text.as_bytes())?;
        let mut rustc = self.toolchain.rustc();
        rustc.current_dir(&folder).args([FILE, "-o"]).arg(output);
        rustc.args(["--emit", emit, "-Cdebug-assertions=off", "--cap-lints=allow"]);
        rustc.args(["--edition", check.edition.as_str(), "--error-format", check.format]);
        rustc.args(check.lints.iter().map(|lint| format!("--force-warn={lint}")));
        if index != SOLUTION {
            rustc.args(["--crate-type=lib", "--crate-name", &self.crates[index].name]);
            rustc.arg(format!("-Cmetadata={index}"));
        }
        let dependencies = self.dependencies(check).iter();
        let named = dependencies.map(|(alias, &used)| (alias, &self.crates[used].package.id));
        self.libraries.pass(&mut rustc, named);
        if let Some(script) = check.index.and_then(|index| self.script(index)) {
            rustc.env("OUT_DIR", &script.out_dir).envs(script.env.iter().cloned());
            rustc.args(script.cfgs.iter().map(|condition| format!("--cfg={condition}")));
        }
        Checked::by(&mut rustc)
    }
}
