//! Unpacking a zip into a temporary folder.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Component, Path, PathBuf};
use tempfile::TempDir;

const MAX_BYTES: u64 = 2 << 30;
const MAX_FILES: usize = 100_000;

pub fn unpack(path: &Path) -> Result<TempDir> {
    unpack_at_most(path, MAX_BYTES)
}

fn unpack_at_most(path: &Path, most: u64) -> Result<TempDir> {
    let mut archive = zip::ZipArchive::new(BufReader::new(File::open(path)?))?;
    let too_large = format!("it unpacks to more than {} MB; unpack it yourself", most >> 20);
    ensure!(archive.len() <= MAX_FILES, "it has more than {MAX_FILES} files; unpack it yourself");
    ensure!(archive.decompressed_size().unwrap_or(0) <= most.into(), too_large);
    let folder = TempDir::with_prefix("bee-zip-")?;
    let mut room = most;
    for index in 0..archive.len() {
        crate::process::stop_if_interrupted()?;
        let mut entry = archive.by_index(index)?;
        let name = entry.name().to_owned();
        let inside = path_inside(&name).with_context(|| format!("{name:?} lies outside it"))?;
        // A later entry could write through a link, and to skip one would lose a case.
        ensure!(!entry.is_symlink(), "{name:?} is a symbolic link; unpack the zip yourself");
        if entry.is_dir() {
            continue;
        }
        let target = folder.path().join(inside);
        let mut write = || {
            fs::create_dir_all(target.with_file_name(""))?;
            // The sizes that an archive states may be false.
            std::io::copy(&mut entry.by_ref().take(room + 1), &mut File::create_new(&target)?)
        };
        let written = crate::files::written(&target, write())
            .with_context(|| format!("cannot unpack {name:?}"))?;
        ensure!(written <= room, too_large);
        room -= written;
    }
    Ok(folder)
}

/// `None` for a name that starts at a root or goes up. Windows's archivers may write `\`.
fn path_inside(name: &str) -> Option<PathBuf> {
    let path = PathBuf::from(name.replace('\\', "/"));
    let goes_down = |part: Component| matches!(part, Component::Normal(_) | Component::CurDir);
    path.components().all(goes_down).then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;

    #[test]
    fn the_limit_counts_all_files_even_if_the_archive_understates_them() {
        let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for name in ["1.in", "2.in"] {
            writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            writer.write_all(&[b'0'; 600]).unwrap();
        }
        let mut bytes = writer.finish().unwrap().into_inner();
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, &bytes).unwrap();
        assert!(unpack_at_most(file.path(), 1200).is_ok());
        assert!(unpack_at_most(file.path(), 1199).unwrap_err().to_string().contains("more than"));

        while let Some(at) = bytes.windows(4).position(|size| size == 600u32.to_le_bytes()) {
            bytes[at..at + 4].copy_from_slice(&1u32.to_le_bytes());
        }
        fs::write(&file, &bytes).unwrap();
        assert!(unpack_at_most(file.path(), 1199).is_err());
    }
}
