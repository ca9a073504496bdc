//! Where a bundle goes: a file or stdout.

use crate::text::seal::ensure_replaceable;
use anyhow::{Context, Result, ensure};
use beeline_judge::cargo::Package;
use beeline_judge::files::{hash, read_text, real, replace, shown, written};
use beeline_judge::terminal::note;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// How a bundle ended before it had a checksum.
const UNSEALED_END: &str = "// Bundled by bee.";

pub enum Destination {
    Stdout,
    File(PathBuf),
}

impl Destination {
    /// Removes an earlier bundle at once, so that no failure leaves it to be submitted by mistake.
    pub fn cleared(package: &Package, problem: &str, chosen: Option<&Path>) -> Result<Destination> {
        let file = format!("{problem}.rs");
        let path = match chosen {
            Some(path) if path == Path::new("-") => return Ok(Destination::Stdout),
            Some(folder) if folder.is_dir() => folder.join(file),
            Some(path) => path.to_owned(),
            None => set_aside_if_unsealed(package.target.join("submit").join(file))?,
        };
        if path.symlink_metadata().is_ok() {
            // A bundle that the user has made into a solution is the user's.
            let mut sources = package.cargo.targets.iter().map(|target| &target.src_path);
            ensure!(
                !sources.any(|source| real(source.as_ref()) == real(&path)),
                "{} is a source of the package, so it is left alone; choose another file",
                shown(&path)
            );
            ensure_replaceable(&path)?;
            fs::remove_file(&path).with_context(|| format!("cannot replace {}", shown(&path)))?;
        }
        Ok(Destination::File(path))
    }

    pub fn write(&self, text: &str) -> Result<()> {
        let Destination::File(path) = self else {
            return Ok(std::io::stdout().write_all(text.as_bytes())?);
        };
        // An editor may have saved it meanwhile.
        ensure_replaceable(path)?;
        replace(path, text.as_bytes())
    }
}

/// Nothing shows whether such a bundle was edited. It is kept, and does not hold up a submission.
fn set_aside_if_unsealed(path: PathBuf) -> Result<PathBuf> {
    if let Some(text) = read_text(&path).ok().filter(|text| text.trim_end().ends_with(UNSEALED_END))
    {
        let aside = path.with_extension(format!("{}.old", hash(text)));
        written(&aside, fs::rename(&path, &aside))?;
        note(format_args!("note: the bundle of an earlier bee is kept as {}", shown(&aside)));
    }
    Ok(path)
}
