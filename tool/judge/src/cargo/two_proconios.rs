//! Names the cause where a solution uses another proconio than the one that `read!` stands on.

use super::messages::{Report, name_and_version};
use crate::files::read_text;
use std::collections::BTreeSet;
use std::path::Path;

/// `None` unless the two versions meet: in a type, or on stdin.
pub fn advice(report: &Report, solution: &Path) -> Option<String> {
    let crates =
        report.artifacts.iter().filter_map(|artifact| name_and_version(&artifact.package_id));
    let versions = BTreeSet::from_iter(
        crates.filter(|(name, _)| name == "proconio").map(|(_, version)| version),
    );
    let (ours, theirs) = (
        versions.iter().find(|version| version.minor == 5)?,
        versions.iter().find(|version| version.minor != 5)?,
    );
    let source = read_text(solution).ok()?;
    let clashes = if report.compiled {
        source.contains("input!")
    } else {
        report.messages.contains("proconio")
    };
    (clashes && source.contains("read!")).then(|| {
        format!(
            "warning: read! stands on proconio {ours}, and the solution also uses {theirs}. The two share neither their types nor what they have taken from stdin\n\
            write `proconio = \"{ours}\"` in Cargo.toml, or take `Usize1`, `Chars` and `Bytes` from beeline::prelude and read with read! alone\n"
        )
    })
}
