//! Tells a program that could not write from one that wrote the wrong thing.

use anyhow::{Result, bail};
use std::io::{ErrorKind, Write};

/// Fails if the temporary folder, where outputs go, has no room left.
pub fn ensure_room() -> Result<()> {
    // A smaller file might fit into its inode, and so be written to a full disk.
    let probe = tempfile::tempfile().and_then(|mut file| file.write_all(&[b'\n'; 4096]));
    match probe.map_err(|error| error.kind()) {
        Err(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => bail!(
            "the disk that holds {} is full, so output may be cut short; free some space, or set TMPDIR",
            std::env::temp_dir().display()
        ),
        _ => Ok(()),
    }
}
