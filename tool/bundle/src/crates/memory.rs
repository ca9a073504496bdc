//! Remembers what was found out about the libraries, which seldom change between two bundles.

use beeline_judge::files::{hash, replace};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cmp::Reverse;
use std::fs::{self, File};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Those that were used last are kept. A contest needs about half as many.
const MAX_ENTRIES: usize = 128;

/// One result, in a file of two parts with a zero byte between them: a text, and any bytes.
pub struct Memory(PathBuf);

/// Tells a file from another build of it.
pub fn stamp(file: &Path) -> Option<(u64, SystemTime)> {
    let metadata = file.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

impl Memory {
    /// `key` stands for all that the result depends on, beside bee itself.
    pub fn of(target: &Path, key: impl Hash) -> Memory {
        let bee = std::env::current_exe().ok().and_then(|program| stamp(&program));
        Memory(target.join("bee/bundling").join(hash((bee, key))))
    }

    pub fn recall(&self) -> Option<(String, Vec<u8>)> {
        let mut text = fs::read(&self.0).ok()?;
        let file = File::options().write(true).open(&self.0);
        let _ = file.and_then(|file| file.set_modified(SystemTime::now()));
        let end = std::ffi::CStr::from_bytes_until_nul(&text).ok()?.count_bytes();
        let bytes = text.split_off(end + 1);
        text.pop();
        Some((String::from_utf8(text).ok()?, bytes))
    }

    /// What cannot be kept is found out again next time.
    pub fn keep(&self, text: &str, bytes: &[u8]) {
        if text.contains('\0') || replace(&self.0, &[text.as_bytes(), bytes].join(&0)).is_err() {
            return;
        }
        let entries = self.0.with_file_name("").read_dir().into_iter().flatten().flatten();
        let mut files = Vec::from_iter(entries.map(|entry| entry.path()));
        files.sort_by_cached_key(|file| Reverse(stamp(file).map(|(_, date)| date)));
        files.iter().skip(MAX_ENTRIES).for_each(|file| drop(fs::remove_file(file)));
    }

    pub fn recall_value<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(&self.recall()?.0).ok()
    }

    pub fn keep_value(&self, value: &impl Serialize) {
        if let Ok(text) = serde_json::to_string(value) {
            self.keep(&text, &[]);
        }
    }
}
