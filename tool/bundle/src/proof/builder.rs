//! Compiles a bundle alone in an empty folder, as its judge would.

use super::kept;
use crate::assemble::Bundle;
use crate::crates::Crate;
use crate::rustc::checked::{Checked, FILE};
use anyhow::{Context, Result};
use beeline_judge::cargo::{self, Binary, Package, Toolchain, messages};
use beeline_judge::files::{hash, lock_folder, replace, temporary_folder, written};
use beeline_judge::problem::Problem;
use beeline_judge::problem::judges::Site;
use std::fs;

#[derive(Clone, Copy)]
pub(super) enum Flags {
    Judges,
    /// Without link-time optimisation, which takes most of a build and changes only the speed.
    Quick {
        checks_overflows: bool,
    },
}

pub struct Builder<'a> {
    pub(super) package: &'a Package,
    pub(super) problem: &'a Problem,
    bundle: &'a Bundle,
    pub(super) site: Site,
    pub(super) toolchain: &'a Toolchain,
    pub(super) kept: Vec<&'a Crate>,
    pub(super) stack_mb: u64,
}

impl<'a> Builder<'a> {
    /// `toolchain` is the one for `site`.
    pub fn new(
        package: &'a Package,
        problem: &'a Problem,
        crates: &'a [Crate],
        bundle: &'a Bundle,
        site: Site,
        toolchain: &'a Toolchain,
    ) -> Builder<'a> {
        Builder {
            package,
            problem,
            bundle,
            site,
            toolchain,
            kept: bundle.kept.iter().map(|&index| &crates[index]).collect(),
            stack_mb: problem.settings.limits().memory_mb.min(site.stack_mb.unwrap_or(u64::MAX)),
        }
    }

    /// The program as the judge will build it.
    pub fn submitted(&self) -> Result<Binary> {
        let (compilation, program) = self.build(Flags::Judges)?;
        program.with_context(|| format!("the bundle does not compile:\n{}", compilation.rendered()))
    }

    /// What the compiler says, and the program if it compiles. A problem's last one is kept.
    pub(super) fn build(&self, flags: Flags) -> Result<(Checked, Option<Binary>)> {
        let Builder { package, bundle, site, toolchain, .. } = self;
        let mut rustc = toolchain.rustc();
        rustc.args([FILE, "--error-format=json", "--edition", bundle.edition.as_str()]);
        rustc.args(cargo::stack_flag(self.stack_mb));
        let kind = match flags {
            Flags::Judges => {
                rustc.args(site.flags);
                "submitted"
            }
            Flags::Quick { checks_overflows } => {
                rustc.args(site.flags.iter().filter(|&&flag| flag != "-Clto"));
                rustc.args(["-Clto=off", "-Cstrip=debuginfo"]);
                rustc.args(checks_overflows.then_some("-Coverflow-checks"));
                "proven"
            }
        };
        let _crates_lock = (!self.kept.is_empty())
            .then(|| kept::link(&mut rustc, package, toolchain, *site, &self.kept))
            .transpose()?;

        let cache = package.target.join("bee").join(kind).join(&self.problem.name);
        let _lock = lock_folder(&cache)?;
        let name = std::path::Path::new("main").with_extension(std::env::consts::EXE_EXTENSION);
        let (program, record) = (cache.join(&name), cache.join("record"));
        let key = hash((&bundle.text, format!("{rustc:?}"), &toolchain.version));
        // A crate from a folder may have changed under the same name.
        let is_fixed = self.kept.iter().all(|kept| kept.is_from_a_registry());
        let recorded = fs::read_to_string(&record).unwrap_or_default();
        let compilation = match recorded.strip_prefix(&key) {
            Some(messages) if is_fixed && program.is_file() => {
                Checked { compiles: true, messages: messages.into() }
            }
            _ => {
                let folder = temporary_folder()?;
                replace(&folder.path().join(FILE), bundle.text.as_bytes())?;
                let compilation = Checked::by(rustc.current_dir(&folder))?;
                if !compilation.compiles {
                    messages::blame_a_full_disk(&compilation.rendered(), folder.path())?;
                    return Ok((compilation, None));
                }
                replace(&record, b"")?;
                written(&program, fs::copy(folder.path().join(&name), &program))?;
                replace(&record, (key + &compilation.messages).as_bytes())?;
                compilation
            }
        };
        Ok((compilation, Some(Binary::copy_of(&program, &package.target)?)))
    }
}
