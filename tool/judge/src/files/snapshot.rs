//! The one way of telling whether files have changed.

use super::read::hash;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A file up to this size counts by its contents. A larger one, which may be a huge case, counts
/// by its size and its dates: any other date is a change, also an earlier one.
const READ_BYTES: u64 = 64 << 10;

/// What some files held at one time. One that could not be read has no stamp.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot(BTreeMap<PathBuf, Option<String>>);

impl Snapshot {
    pub fn of(files: impl IntoIterator<Item = PathBuf>) -> Snapshot {
        Snapshot(files.into_iter().map(|file| (file.clone(), stamp(&file))).collect())
    }

    /// The files that are not known to be as they were.
    pub fn changed(&self) -> impl Iterator<Item = &Path> {
        let changed = self.0.iter().filter(|(file, then)| then.is_none() || stamp(file) != **then);
        changed.map(|(file, _)| file.as_path())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a file was written or replaced since `start`, so that a compiler may have read another.
    pub fn any_written_since(&self, start: SystemTime) -> bool {
        let during = start..=SystemTime::now();
        let mut times = self.0.keys().filter_map(|file| written_at(&file.metadata().ok()?));
        times.any(|time| during.contains(&time))
    }
}

fn stamp(file: &Path) -> Option<String> {
    let facts = file.metadata().ok()?;
    match facts.len() {
        ..=READ_BYTES => fs::read(file).ok().map(hash),
        size => Some(hash((size, facts.modified().ok(), written_at(&facts)))),
    }
}

/// Unlike the date, this cannot be set back, and `mv` moves it.
#[cfg(unix)]
fn written_at(file: &Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;
    let since = std::time::Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec() as u32);
    Some(SystemTime::UNIX_EPOCH + since)
}

#[cfg(windows)]
fn written_at(file: &Metadata) -> Option<SystemTime> {
    file.modified().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_file_of_the_same_size_is_a_change() {
        for size in [1, READ_BYTES as usize + 1] {
            let folder = tempfile::tempdir().unwrap();
            let [file, older] = ["file", "older"].map(|name| folder.path().join(name));
            fs::write(&older, "a".repeat(size)).unwrap();
            let opened = fs::File::options().write(true).open(&older);
            opened.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
            fs::write(&file, "b".repeat(size)).unwrap();
            let before = Snapshot::of([file.clone()]);
            assert_eq!(before.changed().count(), 0);
            fs::rename(&older, &file).unwrap();
            assert_eq!(Vec::from_iter(before.changed()), [&file]);
        }
    }
}
