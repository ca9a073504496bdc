//! Writing files whole or not at all.

use super::paths::shown;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use tempfile::{NamedTempFile, TempDir};

/// Writes a file unless it exists, and says whether it did.
pub fn create(path: &Path, contents: &[u8]) -> Result<bool> {
    create_all(&[(path, contents)])
}

/// Writes all of the files, or none if one exists or cannot be written. Says whether it did.
pub fn create_all(files: &[(&Path, &[u8])]) -> Result<bool> {
    if files.iter().any(|(path, _)| path.symlink_metadata().is_ok()) {
        return Ok(false);
    }
    let drafts = files.iter().map(|(path, contents)| written(path, draft(path, contents)));
    let drafts: Vec<NamedTempFile> = drafts.collect::<Result<_>>()?;
    for (done, (draft, (path, _))) in drafts.into_iter().zip(files).enumerate() {
        if let Err(failure) = draft.persist_noclobber(path) {
            files[..done].iter().for_each(|(path, _)| drop(fs::remove_file(path)));
            return match failure.error.kind() {
                ErrorKind::AlreadyExists => Ok(false),
                _ => written(path, Err(failure.error)),
            };
        }
    }
    Ok(true)
}

/// Writes a file that is bee's own, in place of any earlier one.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || Ok(draft(path, contents)?.persist(path)?);
    written(path, write()).map(drop)
}

/// The same, but a file that has these contents keeps its date.
pub fn update(path: &Path, contents: &[u8]) -> Result<()> {
    match fs::read(path) {
        Ok(old) if old == contents => Ok(()),
        _ => replace(path, contents),
    }
}

/// A hidden file beside `path`, with the permissions of an ordinary one.
fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = std::path::absolute(path)?.with_file_name("");
    fs::create_dir_all(&folder)?;
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file().write_all(contents)?;
    Ok(draft)
}

/// Names the file that could not be written, and the disk if that is why.
pub fn written<T>(path: &Path, result: io::Result<T>) -> Result<T> {
    let kind = result.as_ref().err().map(io::Error::kind);
    result.with_context(|| match kind {
        Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => {
            format!("the disk that holds {} is full", shown(path))
        }
        _ => format!("cannot write {}", shown(path)),
    })
}

/// A file in the temporary folder, which goes when it is dropped.
pub fn temporary(contents: &[u8]) -> Result<NamedTempFile> {
    let write = || {
        let file = NamedTempFile::new()?;
        file.as_file().write_all(contents)?;
        Ok(file)
    };
    written(&std::env::temp_dir(), write())
}

/// The same for a folder.
pub fn temporary_folder() -> Result<TempDir> {
    written(&std::env::temp_dir(), tempfile::tempdir())
}

/// Makes a folder of build output, and keeps other runs out of it until the file is dropped.
pub fn lock_folder(folder: &Path) -> Result<File> {
    let lock = || {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.lock()?;
        Ok(lock)
    };
    written(folder, lock())
}
