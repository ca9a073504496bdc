//! Reading files, however an editor or a shell saved them.

use super::paths::shown;
use anyhow::{Context, Result};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// The UTF-8 of a file that may have a byte-order mark, or be UTF-16 with one. Other bytes stay as
/// they are, since a case need not be text.
pub fn decode(bytes: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(bytes) {
        Some((encoding, mark)) if encoding == UTF_8 => bytes[mark..].into(),
        Some((encoding, _)) => encoding.decode(bytes).0.into_owned().into_bytes().into(),
        None => bytes.into(),
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", shown(path)))?;
    String::from_utf8(decode(&bytes).into_owned())
        .with_context(|| format!("{} is neither UTF-8 nor UTF-16; save it as UTF-8", shown(path)))
}

/// A file's bytes, mapped so that a large output is never copied into memory.
pub struct Mapped(Option<memmap2::Mmap>);

impl Mapped {
    pub fn open(path: &Path) -> Result<Mapped> {
        let file = File::open(path).with_context(|| format!("cannot read {}", shown(path)))?;
        if file.metadata()?.len() == 0 {
            return Ok(Mapped(None));
        }
        // SAFETY: the file must not change while it is mapped. It is a case, or the output of a
        // program that has ended, and it is mapped only for one comparison.
        Ok(Mapped(Some(unsafe { memmap2::Mmap::map(&file)? })))
    }
}

impl std::ops::Deref for Mapped {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.0.as_deref().unwrap_or_default()
    }
}

/// Tells contents apart, and can name a file.
pub fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
