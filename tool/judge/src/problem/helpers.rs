//! Finding the sources of checkers, interactors, generators and references.

use crate::files::shown;
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};

const EXTENSIONS: [&str; 3] = ["rs", "cpp", "py"];

#[derive(Clone)]
pub struct HelperSource {
    /// The main file, then any other C++ files to compile with it, and headers that lie elsewhere.
    pub files: Vec<PathBuf>,
    pub protocol: Protocol,
}

/// How a checker or an interactor is called, and how it ends.
#[derive(Clone, PartialEq)]
pub enum Protocol {
    Testlib,
    Kattis { flags: Vec<String> },
}

impl HelperSource {
    /// `None` unless the file is in a language that helpers may be written in.
    pub fn of(file: &Path) -> Option<HelperSource> {
        let is_known = EXTENSIONS.contains(&file.extension()?.to_str()?);
        (is_known && file.is_file())
            .then(|| HelperSource { files: vec![file.into()], protocol: Protocol::Testlib })
    }

    pub fn main_file(&self) -> &Path {
        &self.files[0]
    }

    pub fn is_rust(&self) -> bool {
        self.main_file().extension().is_some_and(|ending| ending == "rs")
    }
}

/// The source of the helper with this role, if `folder` has one.
pub fn find_helper(folder: &Path, role: &str) -> Result<Option<HelperSource>> {
    let files = EXTENSIONS.iter().map(|extension| folder.join(role).with_extension(extension));
    match &files.filter_map(|file| HelperSource::of(&file)).collect::<Vec<_>>()[..] {
        [first, second, ..] => {
            let [first, second] = [first, second].map(|source| shown(source.main_file()));
            bail!("{first} and {second} are both the {role}; keep one")
        }
        found => Ok(found.first().cloned()),
    }
}
