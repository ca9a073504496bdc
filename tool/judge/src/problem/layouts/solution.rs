//! What the search for a solution's cases knows about it.

use std::path::PathBuf;

/// A solution, as other tools may call it.
pub struct Named {
    /// The binary's name.
    pub name: String,
    pub source: PathBuf,
    /// The short name that cargo-compete has for it.
    pub alias: Option<String>,
}

pub struct Solution {
    pub own: Named,
    /// The package's other solutions.
    pub others: Vec<Named>,
    /// `inputs/NAME`.
    pub inputs: PathBuf,
    /// The package's folder, and its workspace's.
    pub root: PathBuf,
    pub workspace: PathBuf,
    /// Where `bee` keeps what it builds.
    pub cache: PathBuf,
    /// The problem's address, as cargo-compete records it.
    pub url: Option<String>,
    /// How the user calls this tool.
    pub bee: &'static str,
    /// Whether the user is working on just this problem, so that `test/` is likely to be its.
    pub is_chosen: bool,
}

impl Named {
    /// The alias, the binary's name and the source's stem, where they differ.
    pub fn names(&self) -> Vec<&str> {
        let mut names = vec![self.alias.as_deref().unwrap_or(&self.name), &self.name];
        names.extend(self.stem().filter(|&stem| stem != "main"));
        names.dedup();
        names
    }

    pub fn stem(&self) -> Option<&str> {
        self.source.file_stem()?.to_str()
    }
}

impl Solution {
    pub fn folder(&self) -> PathBuf {
        self.own.source.parent().unwrap_or(&self.root).into()
    }

    pub fn is_alone_in_folder(&self) -> bool {
        self.others.iter().all(|other| other.source.parent() != self.own.source.parent())
    }
}
