//! Reading files, however an editor or a shell saved them.

use super::paths::shown;
use anyhow::{Context, Result};
use std::borrow::Cow;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// The UTF-8 of a file that may have a byte-order mark, or be UTF-16 with one.
pub fn decode(bytes: &[u8]) -> Cow<'_, [u8]> {
    let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        Cow::Owned(String::from_utf16_lossy(&units).into_bytes())
    };
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => rest.into(),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => bytes.into(),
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
