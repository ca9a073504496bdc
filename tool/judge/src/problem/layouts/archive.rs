//! Unpacking a zip into a temporary folder.

use crate::files::{create, hash, is_left_by_a_tool};
use crate::problem::helpers::HelperSource;
use crate::problem::listing::list_files;
use crate::problem::suite::Suite;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Component, Path, PathBuf};
use tempfile::TempDir;

const MAX_BYTES: u64 = 2 << 30;
const MAX_FILES: usize = 100_000;
/// The limit on the files of a zip that are no cases, for them to be cached.
const MAX_KEPT_BYTES: u64 = 64 << 20;

pub fn unpack(path: &Path) -> Result<TempDir> {
    unpack_at_most(path, MAX_BYTES)
}

fn unpack_at_most(path: &Path, most: u64) -> Result<TempDir> {
    let mut archive = zip::ZipArchive::new(BufReader::new(File::open(path)?))?;
    let too_large = format!("it unpacks to more than {} MB; unpack it yourself", most >> 20);
    ensure!(archive.len() <= MAX_FILES, "it has more than {MAX_FILES} files; unpack it yourself");
    ensure!(archive.decompressed_size().unwrap_or(0) <= most.into(), too_large);
    let folder = TempDir::with_prefix("bee-zip-")?;
    let mut bytes_left = most;
    for index in 0..archive.len() {
        crate::process::stop_if_interrupted()?;
        let mut entry = archive.by_index(index)?;
        let name = entry.name().to_owned();
        let inside = path_inside(&name).with_context(|| format!("{name:?} lies outside it"))?;
        if entry.is_symlink() && is_left_by_a_tool(&inside) {
            continue;
        }
        // A later entry could write through a link, and to skip one would lose a case.
        ensure!(!entry.is_symlink(), "{name:?} is a symbolic link; unpack the zip yourself");
        if entry.is_dir() {
            continue;
        }
        let target = folder.path().join(inside);
        let mut write = || {
            fs::create_dir_all(target.with_file_name(""))?;
            // The sizes that an archive states may be false.
            std::io::copy(&mut entry.by_ref().take(bytes_left + 1), &mut File::create_new(&target)?)
        };
        let written = crate::files::written(&target, write())
            .with_context(|| format!("cannot unpack {name:?}"))?;
        ensure!(written <= bytes_left, too_large);
        bytes_left -= written;
    }
    Ok(folder)
}

/// A compiled helper is known again by its path, and `unpacked` is a new one each time. So all
/// files but the cases are copied to a folder in `cache` that is named after their contents.
pub fn keep_helpers(suite: &mut Suite, unpacked: &Path, cache: &Path) -> Result<()> {
    let groups = std::iter::once(&*suite).chain(&suite.exceptions);
    let of_cases: HashSet<&PathBuf> =
        groups.flat_map(|group| &group.cases).flat_map(|case| case.files()).collect();
    let mut files = list_files(unpacked)?;
    files.retain(|file| !of_cases.contains(file));
    let mut helpers = helpers_of(suite);
    helpers.retain(|helper| helper.main_file().extension().is_some_and(|end| end != "py"));
    let bytes: u64 =
        files.iter().filter_map(|file| file.metadata().ok()).map(|facts| facts.len()).sum();
    if helpers.is_empty() || bytes > MAX_KEPT_BYTES {
        return Ok(());
    }
    let read = |file: &PathBuf| Ok((file.strip_prefix(unpacked)?.to_owned(), fs::read(file)?));
    let contents: Vec<(PathBuf, Vec<u8>)> = files.iter().map(read).collect::<Result<_>>()?;
    let kept = cache.join("unpacked").join(hash(&contents));
    for (path, bytes) in &contents {
        create(&kept.join(path), bytes)?;
    }
    for file in helpers.into_iter().flat_map(|helper| &mut helper.files) {
        if let Ok(path) = file.strip_prefix(unpacked) {
            *file = kept.join(path);
        }
    }
    Ok(())
}

fn helpers_of(suite: &mut Suite) -> Vec<&mut HelperSource> {
    let own = [&mut suite.checker, &mut suite.interactor].into_iter().flatten().flatten();
    own.chain(suite.exceptions.iter_mut().flat_map(helpers_of)).collect()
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
