//! The files that a compiler says it read, and what they held.

use crate::files::hash;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The hash of each file's contents. A file that cannot be read has none.
pub type Snapshot = BTreeMap<PathBuf, Option<String>>;

/// The prerequisites in Makefile rules as Cargo and rustc write them: only spaces are escaped.
pub fn prerequisites(rules: &str) -> Vec<PathBuf> {
    let rules = rules.replace("\\\r\n", " ").replace("\\\n", " ").replace("\\ ", "\0");
    let lists =
        rules.lines().filter(|line| !line.starts_with("# ")).filter_map(|it| it.split_once(": "));
    let files = lists.flat_map(|(_, list)| list.split(' ')).filter(|file| !file.is_empty());
    files.map(|file| file.replace('\0', " ").into()).collect()
}

/// The same as C++ compilers write them.
pub fn cpp_prerequisites(rules: &str) -> Vec<PathBuf> {
    prerequisites(&rules.replace("\\#", "#").replace("\\:", ":").replace("$$", "$"))
}

pub fn snapshot(files: impl IntoIterator<Item = PathBuf>) -> Snapshot {
    files.into_iter().map(|file| (file.clone(), contents(&file))).collect()
}

pub fn contents(file: &Path) -> Option<String> {
    fs::read(file).ok().map(hash)
}

/// Whether a file was written or replaced since `start`, so that a compiler may have read another.
pub fn any_changed_since(snapshot: &Snapshot, start: SystemTime) -> bool {
    let during = start..=SystemTime::now();
    let mut times = snapshot.keys().filter_map(|file| changed_at(&file.metadata().ok()?));
    times.any(|time| during.contains(&time))
}

/// Unlike the date, this cannot be set back, and `mv` moves it.
#[cfg(unix)]
fn changed_at(file: &fs::Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;
    let since = std::time::Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec() as u32);
    Some(SystemTime::UNIX_EPOCH + since)
}

#[cfg(windows)]
fn changed_at(file: &fs::Metadata) -> Option<SystemTime> {
    file.modified().ok()
}
