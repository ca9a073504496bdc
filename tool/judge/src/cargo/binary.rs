//! What building gives.

use crate::files::written;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub struct Build {
    /// `None` if the code does not compile.
    pub binary: Option<Binary>,
    /// The compiler's errors and warnings.
    pub messages: String,
}

/// A copy of a program for this run alone, which no later build can replace.
pub struct Binary {
    path: PathBuf,
    _folder: TempDir,
}

impl Binary {
    /// It stays under `target`, since a temporary folder may forbid running programs.
    pub fn copy_of(program: &Path, target: &Path) -> Result<Binary> {
        let copies = target.join("bee/running");
        let copy = || {
            fs::create_dir_all(&copies)?;
            let folder = tempfile::tempdir_in(&copies)?;
            let path = folder.path().join(program.file_name().unwrap_or_default());
            fs::copy(program, &path)?;
            Ok(Binary { path, _folder: folder })
        };
        written(&copies, copy())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}
