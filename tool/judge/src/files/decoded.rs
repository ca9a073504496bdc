//! A saved input as a program expects it.

use super::read::{Mapped, decode};
use super::write::temporary;
use anyhow::Result;
use std::path::Path;
use tempfile::NamedTempFile;

/// A file in UTF-8 with no byte-order mark: itself, or a copy. PowerShell's `>` writes UTF-16.
pub struct Decoded<'a> {
    saved: &'a Path,
    copy: Option<NamedTempFile>,
}

impl Decoded<'_> {
    pub fn of(saved: &Path) -> Result<Decoded<'_>> {
        // Reading a pipe here would take the input away from the program.
        if !saved.is_file() {
            return Ok(Decoded { saved, copy: None });
        }
        let bytes = Mapped::open(saved)?;
        let plain = decode(&bytes);
        let is_same = std::ptr::eq(&*plain, &*bytes);
        Ok(Decoded { saved, copy: (!is_same).then(|| temporary(&plain)).transpose()? })
    }

    pub fn path(&self) -> &Path {
        self.copy.as_ref().map_or(self.saved, NamedTempFile::path)
    }
}
