//! Which crates stay crates, because the judge has them.

use super::member::Crate;
use anyhow::{Result, ensure};
use beeline_judge::problem::judges::Site;
use beeline_judge::terminal::suggestion;
use std::collections::BTreeSet;

/// The places in `crates` of those that `site` has, and of those that are `named`.
pub fn kept_crates(crates: &[Crate], site: Site, named: &[String]) -> Result<BTreeSet<usize>> {
    let others =
        || crates.iter().enumerate().filter(|(_, other)| other.package.id != crates[0].package.id);
    // A crate from a folder or a repository may differ from the published one of its name.
    let has = |other: &Crate| {
        other.is_from_a_registry()
            && site.has_crate(&other.package.name, &other.package.version).is_some()
    };
    let mut kept: BTreeSet<usize> =
        others().filter(|(_, other)| has(other)).map(|other| other.0).collect();
    for name in named {
        let plain = name.replace('-', "_");
        let is_meant = |index: usize, other: &Crate| {
            other.name == plain
                || other.package.name.replace('-', "_") == plain
                || crates[0].dependencies.get(&plain) == Some(&index)
        };
        // Of two versions, the nearer to the solution comes first.
        let found = others().find(|&(index, other)| is_meant(index, other));
        let hint = suggestion(name, others().map(|(_, other)| other.package.name.as_str()));
        ensure!(found.is_some(), "--keep: the package does not depend on `{name}`.{hint}");
        kept.extend(found.map(|other| other.0));
    }
    Ok(kept)
}

/// What to leave to the judge in its own, incompatible versions, now that the last crate of `chain`
/// cannot be inlined: the first of them that it has, and those that share their types with that.
pub fn in_other_versions(crates: &[Crate], site: Site, chain: &[usize]) -> Vec<usize> {
    let differs = |&member: &usize| {
        crates[member].is_from_a_registry() && crates[member].other_version(site).is_some()
    };
    let uses = |user: usize, used: usize| {
        crates[user].dependencies.values().any(|&dependency| dependency == used)
    };
    let mut family = Vec::from_iter(chain.iter().copied().find(differs));
    while let Some(next) = (0..crates.len()).filter(differs).find(|&other| {
        !family.contains(&other)
            && family.iter().any(|&member| uses(member, other) || uses(other, member))
    }) {
        family.push(next);
    }
    family
}
