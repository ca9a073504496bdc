//! Where a bundle goes: a file or stdout.

use crate::link::merge::MARK;
use anyhow::{Context, Result, ensure};
use beeline_judge::cargo::Package;
use beeline_judge::files::{replace, shown};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub enum Destination {
    Stdout,
    File(PathBuf),
}

impl Destination {
    /// Removes an earlier bundle at once, so that no failure leaves it to be submitted by mistake.
    pub fn cleared(package: &Package, problem: &str, chosen: Option<&Path>) -> Result<Destination> {
        let usual = package.target.join("submit").join(format!("{problem}.rs"));
        let path = match chosen {
            Some(path) if path == Path::new("-") => return Ok(Destination::Stdout),
            Some(folder) if folder.is_dir() => folder.join(format!("{problem}.rs")),
            Some(path) => path.to_owned(),
            None => usual.clone(),
        };
        if let Ok(metadata) = path.symlink_metadata() {
            let is_bundle =
                |text: String| text.is_empty() || text.trim_end().ends_with(MARK.trim_end());
            // A bundle that the user has made into a solution is the user's.
            let is_source = package
                .cargo
                .targets
                .iter()
                .any(|it| it.src_path.canonicalize().ok() == path.canonicalize().ok());
            ensure!(
                path == usual
                    || metadata.is_file()
                        && !is_source
                        && fs::read_to_string(&path).is_ok_and(is_bundle),
                "{} exists and is not a bundle, so it is left alone; choose another name",
                shown(&path)
            );
            fs::remove_file(&path).with_context(|| format!("cannot replace {}", shown(&path)))?;
        }
        Ok(Destination::File(path))
    }

    pub fn write(&self, text: &str) -> Result<()> {
        let Destination::File(path) = self else {
            return Ok(std::io::stdout().write_all(text.as_bytes())?);
        };
        replace(path, text.as_bytes())
    }
}
