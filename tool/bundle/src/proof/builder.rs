//! Compiles a bundle alone in an empty folder, as its judge would.

use super::kept;
use crate::assemble::Bundle;
use crate::crates::Crate;
use crate::rustc::checked::{Checked, FILE};
use anyhow::Result;
use beeline_judge::cargo::{self, Binary, Package, Toolchain, messages};
use beeline_judge::files::{hash, lock_folder, replace, temporary_folder, written};
use beeline_judge::problem::Problem;
use beeline_judge::problem::judges::Site;
use std::fs;

pub struct Builder<'a> {
    package: &'a Package,
    problem: &'a Problem,
    bundle: &'a Bundle,
    site: Site,
    pub(super) toolchain: Toolchain,
    pub(super) kept: Vec<&'a Crate>,
    pub(super) stack_mb: u64,
}

impl<'a> Builder<'a> {
    pub fn new(
        package: &'a Package,
        problem: &'a Problem,
        crates: &'a [Crate],
        bundle: &'a Bundle,
        site: Site,
    ) -> Result<Builder<'a>> {
        Ok(Builder {
            package,
            problem,
            bundle,
            site,
            toolchain: Toolchain::for_site(package, site)?,
            kept: bundle.kept.iter().map(|&index| &crates[index]).collect(),
            stack_mb: problem.settings.limits().memory_mb.min(site.stack_mb.unwrap_or(u64::MAX)),
        })
    }

    /// What the compiler says, and the program if it compiles. A problem's last one is kept.
    pub fn build(&self) -> Result<(Checked, Option<Binary>)> {
        let Builder { package, bundle, site, toolchain, .. } = self;
        let mut rustc = toolchain.rustc();
        rustc.args([FILE, "--error-format=json", "--edition", bundle.edition.as_str()]);
        rustc.args(site.flags).args(cargo::stack_flag(self.stack_mb));
        let _crates_lock = (!self.kept.is_empty())
            .then(|| kept::link(&mut rustc, package, toolchain, *site, &self.kept))
            .transpose()?;

        let cache = package.target.join("bee/submitted").join(&self.problem.name);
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
