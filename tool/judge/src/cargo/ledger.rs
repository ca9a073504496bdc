//! What each thing that Cargo built was made from, by content.
//!
//! Cargo goes by dates and by paths within a workspace. So it keeps an old build when a file is
//! replaced by an older one, or when a package of the same name shares its target folder.

use crate::files::{Snapshot, hash, update};
use anyhow::Result;
use cargo_metadata::Artifact;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The size and the date of a compiled file, which show whether another build has replaced it.
type Identity = (u64, SystemTime);

pub struct Ledger<'a> {
    pub folder: PathBuf,
    /// Cargo keeps a binary for each of these, and shows them all under one name.
    pub rustc_flag: Option<&'a str>,
}

/// What comes from a registry or from git never changes.
pub fn is_local(artifact: &Artifact) -> bool {
    artifact.package_id.repr.contains("path+file:")
}

impl Ledger<'_> {
    /// `sources` may hold more than the artifact was made from, but not less.
    pub fn record(&self, artifact: &Artifact, sources: &Snapshot) -> Result<()> {
        let entry = serde_json::to_vec(&(identity(artifact), sources))?;
        update(&self.entry(artifact), &entry)
    }

    /// Whether an artifact that Cargo did not build again is known to come from today's sources.
    pub fn vouches_for(&self, artifact: &Artifact) -> bool {
        let entry = fs::read(self.entry(artifact)).unwrap_or_default();
        let Ok((recorded, sources)) = serde_json::from_slice::<(Identity, Snapshot)>(&entry) else {
            return false;
        };
        // Cargo does notice a newer or a missing file, so the artifact does not depend on that.
        let is_noticed = |file: &Path| {
            file.metadata()
                .and_then(|facts| facts.modified())
                .ok()
                .is_none_or(|date| date > recorded.1)
        };
        identity(artifact) == Some(recorded) && sources.changed().all(is_noticed)
    }

    fn entry(&self, artifact: &Artifact) -> PathBuf {
        let flag = artifact.executable.as_ref().and(self.rustc_flag);
        self.folder.join(hash((&artifact.package_id.repr, artifact.filenames.first(), flag)))
    }
}

fn identity(artifact: &Artifact) -> Option<Identity> {
    let file = artifact.filenames.first()?.metadata().ok()?;
    Some((file.len(), file.modified().ok()?))
}
