//! Has rustc check a text, as one of the crates or as the whole bundle.

use super::checked::{Checked, FILE};
use super::libraries::Libraries;
use super::memory::Memory;
use crate::crates::sources::{Role, Sources};
use crate::crates::{Crate, SOLUTION};
use anyhow::Result;
use beeline_judge::cargo::messages::Report;
use beeline_judge::cargo::{Package, Toolchain, build_libraries};
use beeline_judge::files::{hash, replace, temporary_folder, written};
use cargo_metadata::{BuildScript, Edition};
use std::collections::BTreeMap;
use std::path::Path;
use tempfile::TempDir;

pub struct Compiler<'a> {
    package: &'a Package,
    toolchain: &'a Toolchain,
    pub crates: &'a [Crate],
    folder: TempDir,
    /// Of what only Cargo can build: the crates that are not inlined, and build scripts' output.
    cargos_report: Option<Report>,
    /// What texts are checked against: each crate as it was last checked, or else Cargo's build.
    libraries: Libraries,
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

impl<'a> Compiler<'a> {
    pub fn new(
        package: &'a Package,
        toolchain: &'a Toolchain,
        crates: &'a [Crate],
        sources: &Sources,
    ) -> Result<Compiler<'a>> {
        // Of two versions with one name, the nearer to the solution is the one that stays.
        let not_inlined = sources.iter().rev().filter(|(_, it)| it.role != Role::Inlined);
        let mut compiler = Compiler {
            package,
            toolchain,
            crates,
            folder: temporary_folder()?,
            cargos_report: None,
            libraries: Libraries::default(),
            not_inlined: not_inlined
                .map(|(&index, it)| (it.extern_name(crates, index), index))
                .collect(),
        };
        let reads_a_script = sources
            .iter()
            .any(|(&index, it)| crates[index].has_build_script() && it.text.contains("env!"));
        if reads_a_script || !compiler.not_inlined.is_empty() {
            compiler.cargos_report()?;
        }
        Ok(compiler)
    }

    /// Builds as `bee test` does, so the work is usually done already.
    pub fn cargos_report(&mut self) -> Result<&Report> {
        let report = match self.cargos_report.take() {
            Some(report) => report,
            None => {
                let report = build_libraries(self.package, &self.crates[SOLUTION].target.name)?;
                let mut unchecked = report.artifacts.clone();
                unchecked.retain(|it| self.libraries.files(&it.package_id).is_empty());
                self.libraries.add_built(&unchecked, |it| it.profile.opt_level != "0");
                report
            }
        };
        Ok(self.cargos_report.insert(report))
    }

    /// Checks a library, and lets later checks use it.
    pub fn add(&mut self, index: usize, check: &Check) -> Result<Checked> {
        let file = self.folder.path().join(format!("lib{}-{index}.rmeta", self.crates[index].name));
        let memory = self.memory(index, check);
        let checked = match memory.as_ref().and_then(|it| it.recall(&file)) {
            Some(messages) => Checked { compiles: true, messages },
            None => {
                let checked = self.run(check, "metadata", &file)?;
                memory
                    .iter()
                    .filter(|_| checked.compiles)
                    .for_each(|it| it.keep(&checked.messages, &file));
                checked
            }
        };
        if checked.compiles {
            self.libraries.add(&self.crates[index].package.id, vec![file]);
        }
        Ok(checked)
    }

    /// `None` if the check may depend on more than its text, its libraries and the compiler.
    fn memory(&self, index: usize, check: &Check) -> Option<Memory> {
        let source = &self.crates[index];
        let reads_more = ["env!", "include!", "include_str!", "include_bytes!"]
            .iter()
            .any(|it| check.text.contains(it));
        let uses_cargos = self.cargos_report.is_some() && source.has_build_script();
        if reads_more || uses_cargos || check.lints.is_empty() {
            return None;
        }
        let mut libraries = Vec::new();
        for (alias, dependency) in &source.dependencies {
            for file in self.libraries.files(&self.crates[*dependency].package.id) {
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
        self.run(check, "metadata", "checked".as_ref())
    }

    /// The unoptimised LLVM IR of a whole bundle, if it compiles.
    pub fn instructions(&self, text: &str, edition: Edition) -> Result<Option<String>> {
        let file = self.folder.path().join("bundle.ll");
        let check = Check { text, index: None, edition, lints: &[], format: "short" };
        let compiles = self.run(&check, "llvm-ir", &file)?.compiles;
        Ok(compiles.then(|| std::fs::read_to_string(file)).transpose()?)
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
        let dependencies =
            check.index.map_or(&self.not_inlined, |index| &self.crates[index].dependencies);
        let named = dependencies.iter().map(|(alias, &it)| (alias, &self.crates[it].package.id));
        self.libraries.pass(&mut rustc, named);
        let scripts = self.cargos_report.iter().flat_map(|it| &it.scripts);
        let own = |it: &&BuildScript| it.package_id == self.crates[index].package.id;
        if let Some(script) = scripts.rev().find(own).filter(|_| check.index.is_some()) {
            rustc.env("OUT_DIR", &script.out_dir).envs(script.env.iter().cloned());
            rustc.args(script.cfgs.iter().map(|it| format!("--cfg={it}")));
        }
        Checked::by(&mut rustc)
    }
}
