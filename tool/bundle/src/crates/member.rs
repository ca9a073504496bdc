//! One crate that a solution can use.

use beeline_judge::problem::judges::Site;
use cargo_metadata::semver::Version;
use cargo_metadata::{Edition, Target};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// The solution's place in a list of crates.
pub const SOLUTION: usize = 0;
/// A crate with more source than this takes seconds to check.
const LARGE_BYTES: u64 = 600_000;

#[derive(Clone)]
pub struct Crate {
    pub package: cargo_metadata::Package,
    /// The name in `use` paths, unless a dependent renames it.
    pub name: String,
    pub target: Target,
    /// Whether the solution's own package depends on it.
    pub is_direct: bool,
    /// Whether each crate that depends on it does so on some platforms only.
    pub is_for_some_platforms: bool,
    pub root_file: PathBuf,
    pub edition: Edition,
    pub features: BTreeSet<String>,
    pub is_proc_macro: bool,
    /// What this crate calls each of its dependencies, and their places in the list.
    pub dependencies: BTreeMap<String, usize>,
}

/// These places in `crates`, in an order in which they can be compiled.
pub fn dependencies_first(crates: &[Crate], mut waiting: Vec<usize>) -> Vec<usize> {
    let mut order = Vec::new();
    while let Some(next) = waiting.iter().rposition(|&index| {
        !crates[index].dependencies.values().any(|dependency| waiting.contains(dependency))
    }) {
        order.push(waiting.remove(next));
    }
    order
}

impl Crate {
    /// The dependencies whose names are among these words.
    pub fn named_in(&self, words: &BTreeSet<String>) -> impl Iterator<Item = usize> {
        self.dependencies
            .iter()
            .filter(|(alias, _)| words.contains(*alias))
            .map(|(_, &index)| index)
    }

    pub fn is_from_a_registry(&self) -> bool {
        self.package.source.as_ref().is_some_and(|source| !source.repr.starts_with("git+"))
    }

    /// Whether it and all that it uses come from a registry, and so never change.
    pub fn is_fixed(&self, crates: &[Crate]) -> bool {
        self.is_from_a_registry()
            && self.dependencies.values().all(|&index| crates[index].is_fixed(crates))
    }

    /// Such a crate declares a library of the system, in megabytes of code for every platform.
    pub fn binds_the_system(&self) -> bool {
        let name = self.package.name.as_str();
        let is_known = ["libc", "winapi", "windows"].contains(&name) || name.ends_with("-sys");
        is_known && self.is_from_a_registry()
    }

    pub fn is_seldom_needed(&self) -> bool {
        !self.is_direct && (self.is_for_some_platforms || self.size() > LARGE_BYTES)
    }

    /// Such a crate would take half a minute to read, only to be refused for its script's `cfg`s.
    pub fn is_huge_and_scripted(&self) -> bool {
        !self.is_direct && self.has_build_script() && self.size() > 2 * LARGE_BYTES
    }

    fn size(&self) -> u64 {
        let files = walkdir::WalkDir::new(self.root_file.with_file_name("")).into_iter().flatten();
        files.filter_map(|file| file.metadata().ok()).map(|metadata| metadata.len()).sum()
    }

    pub fn has_build_script(&self) -> bool {
        self.package.targets.iter().any(Target::is_custom_build)
    }

    /// As the manifest states it, less any user name and password. Git's addresses are never read.
    pub fn repository(&self) -> Option<String> {
        let stated = self
            .package
            .repository
            .as_deref()
            .map(str::trim)
            .filter(|address| !address.is_empty())?;
        let Some((scheme, rest)) = stated.split_once("://") else { return Some(stated.into()) };
        let host_at = rest.split('/').next()?.rfind('@').map_or(0, |at| at + 1);
        Some(format!("{scheme}://{}", &rest[host_at..]))
    }

    /// The judge's version of this crate, if that is known and is not compatible with this one.
    pub fn other_version(&self, site: Site) -> Option<Version> {
        let (name, own) = (&self.package.name, &self.package.version);
        site.its_crate(name)?.version.filter(|_| site.has_crate(name, own).is_none())
    }

    /// One line with the name, version, address, licence and copyright, as far as they are stated.
    pub fn notice(&self) -> String {
        let package = &self.package;
        let folder = package.manifest_path.with_file_name("");
        let mut files: Vec<PathBuf> = std::fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        files.retain(|file| {
            let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
            ["LICEN", "COPYRIGHT", "COPYING"].iter().any(|start| name.starts_with(start))
        });
        files.sort();
        files.push(self.root_file.clone());
        let mut holders = Vec::new();
        for text in files.iter().filter_map(|file| beeline_judge::files::read_text(file).ok()) {
            for line in text
                .lines()
                .map(|line| line.trim_start_matches([' ', '\t', '/', '!', '*']).trim_end())
            {
                // A licence's own text has the word too, in sentences and in blank forms.
                let rest =
                    line.strip_prefix("Copyright ").filter(|rest| !rest.contains(['[', '{']));
                let is_claim = rest.is_some_and(|rest| {
                    !rest.starts_with(char::is_lowercase) && !rest.starts_with("License")
                });
                if is_claim && !holders.contains(&line.to_owned()) {
                    holders.push(line.to_owned());
                }
            }
        }
        if holders.is_empty() && !package.authors.is_empty() {
            holders.push(format!("Copyright {}", package.authors.join(", ")));
        }
        let licence = package.license.clone().or(package
            .license_file
            .as_ref()
            .and_then(|file| file.file_name())
            .map(|name| format!("see its {name}")));
        let mut parts = vec![format!("{} {}", package.name, package.version)];
        parts.extend(self.repository());
        parts.push(format!("licence: {}", licence.as_deref().unwrap_or("not stated")));
        parts.extend(holders);
        format!("// {}\n", parts.join("; ").replace(char::is_control, " "))
    }
}
