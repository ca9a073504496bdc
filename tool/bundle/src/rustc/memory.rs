//! Remembers the last check of each library, which seldom changes between two bundles.

use beeline_judge::files::replace;
use std::path::{Path, PathBuf};

/// A file of three parts with a zero byte after the first two: a key, messages and metadata.
pub struct Memory {
    file: PathBuf,
    key: String,
}

impl Memory {
    /// `key` stands for all that the check depends on.
    pub fn new(target: &Path, library: &str, key: String) -> Memory {
        Memory { file: target.join("bee/bundling").join(library), key }
    }

    /// Writes the metadata to `output`, and gives the messages.
    pub fn recall(&self, output: &Path) -> Option<String> {
        let bytes = std::fs::read(&self.file).ok()?;
        let mut parts = bytes.splitn(3, |&byte| byte == 0);
        parts.next().filter(|key| *key == self.key.as_bytes())?;
        let messages = String::from_utf8(parts.next()?.into()).ok()?;
        std::fs::write(output, parts.next()?).ok().map(|()| messages)
    }

    /// What cannot be kept is checked again next time.
    pub fn keep(&self, messages: &str, output: &Path) {
        if let (Ok(metadata), false) = (std::fs::read(output), messages.contains('\0')) {
            let _ = replace(
                &self.file,
                &[self.key.as_bytes(), messages.as_bytes(), &metadata].join(&0),
            );
        }
    }
}
