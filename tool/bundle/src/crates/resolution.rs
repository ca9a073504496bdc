//! The crates that a solution can use, as Cargo resolved them.

use super::member::{Crate, SOLUTION};
use crate::text::cfg::{LEAN, as_feature};
use anyhow::{Context, Result, ensure};
use beeline_judge::cargo::{self, Package, Toolchain, spec};
use beeline_judge::problem::judges;
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, PackageId, Target};
use std::collections::{BTreeMap, BTreeSet};
use std::process::Stdio;

/// By "name vVERSION".
type Features = BTreeMap<String, BTreeSet<String>>;

pub struct Resolution {
    /// The package's own, with which Cargo builds.
    pub toolchain: Toolchain,
    metadata: Metadata,
    own: PackageId,
    features: Features,
}

/// `None` stands for every platform.
fn ask_cargo(
    package: &Package,
    flags: &[String],
    platform: Option<&str>,
) -> Result<(Metadata, Features)> {
    // The metadata's features include those that only tests or other members turn on.
    let mut tree = package.cargo_command();
    tree.args(["tree", "--color=never", "--edges=normal", "--prefix=none", "--format={f}|{p}"]);
    tree.args(["--target", platform.unwrap_or("all"), "--package", &spec(&package.cargo.id)]);
    tree.args(flags);
    let tree =
        tree.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().context("cannot run cargo")?;
    let filter = platform.map(|platform| format!("--filter-platform={platform}"));
    let mut metadata = MetadataCommand::new();
    metadata.current_dir(&package.root).manifest_path(&package.cargo.manifest_path);
    metadata.other_options(Vec::from_iter(flags.iter().cloned().chain(filter)));
    let (metadata, tree) = std::thread::scope(|scope| {
        let metadata = scope.spawn(|| metadata.exec());
        let tree = tree.wait_with_output();
        (metadata.join().expect("reading the metadata does not panic"), tree)
    });
    let tree = tree?;
    ensure!(
        tree.status.success(),
        "cargo cannot resolve the crates:\n{}",
        String::from_utf8_lossy(&tree.stderr).trim_end()
    );
    let (mut features, lines) = (Features::new(), String::from_utf8_lossy(&tree.stdout));
    for (list, package) in lines.lines().filter_map(|line| line.split_once('|')) {
        let label = package.split(' ').take(2).collect::<Vec<_>>().join(" ");
        features.entry(label).or_default().extend(list.split(',').map(String::from));
    }
    Ok((metadata?, features))
}

impl Resolution {
    /// With the features that the user chose, and these.
    pub fn of(package: &Package, required: &[String]) -> Result<Resolution> {
        let mut flags = cargo::Features::chosen().flags();
        flags.extend(required.iter().map(|feature| format!("--features={feature}")));
        let toolchain = Toolchain::for_site(package, judges::PLAIN)?;
        // Resolving for every platform makes Cargo download for every platform, so that is done
        // only where it can matter.
        let (mut metadata, mut features) = ask_cargo(package, &flags, Some(&toolchain.host))?;
        let in_use =
            metadata.packages.iter().filter(|package| features.contains_key(&label(package)));
        let mut declared = in_use.flat_map(|package| &package.dependencies);
        if declared
            .any(|declared| declared.target.is_some() && declared.kind == DependencyKind::Normal)
        {
            (metadata, features) = ask_cargo(package, &flags, None)?;
        }
        Ok(Resolution { toolchain, metadata, own: package.cargo.id.clone(), features })
    }

    /// The solution, and after it all that it depends on. `is_lean` is the value of `cfg(bee_lean)`.
    pub fn crates(&self, solution: &Target, is_lean: bool) -> Result<Vec<Crate>> {
        let resolve = self.metadata.resolve.as_ref().context("Cargo resolved no dependencies")?;
        let mut crates = vec![self.describe(&self.own, solution)];
        let mut next = 0;
        while let Some(id) = crates.get(next).map(|member| member.package.id.clone()) {
            let declared = resolve[&id].deps.iter().filter(|dependency| {
                dependency.dep_kinds.iter().any(|declared| declared.kind == DependencyKind::Normal)
                    && self.features.contains_key(&label(&self.metadata[&dependency.pkg]))
                    && !crates[next].is_proc_macro
            });
            let mut used: Vec<_> =
                declared.map(|dependency| (Some(dependency), &dependency.pkg)).collect();
            used.extend((next == 0).then_some((None, &self.own)));
            for (declared, id) in used {
                let Some(library) =
                    self.metadata[id].targets.iter().find(|target| is_library(target))
                else {
                    continue;
                };
                let known = crates.iter().skip(1).position(|member| member.package.id == *id);
                let index = known.map_or(crates.len(), |position| position + 1);
                if known.is_none() {
                    crates.push(self.describe(id, library));
                }
                crates[index].is_direct |= next == SOLUTION;
                crates[index].is_for_some_platforms &= declared.is_some_and(|declared| {
                    declared.dep_kinds.iter().all(|kind| kind.target.is_some())
                });
                let alias = declared.map_or(&crates[index].name, |declared| &declared.name).clone();
                crates[next].dependencies.insert(alias, index);
            }
            next += 1;
        }
        for member in &mut crates {
            member.features.extend(is_lean.then(|| as_feature(LEAN)));
        }
        Ok(crates)
    }

    fn describe(&self, id: &PackageId, target: &Target) -> Crate {
        let package = self.metadata[id].clone();
        Crate {
            name: target.name.replace('-', "_"),
            target: target.clone(),
            is_direct: false,
            is_for_some_platforms: true,
            root_file: target.src_path.clone().into(),
            edition: target.edition,
            features: self.features.get(&label(&package)).cloned().unwrap_or_default(),
            is_proc_macro: target.is_proc_macro(),
            dependencies: BTreeMap::new(),
            package,
        }
    }
}

fn label(package: &cargo_metadata::Package) -> String {
    format!("{} v{}", package.name, package.version)
}

fn is_library(target: &Target) -> bool {
    target.is_lib() || target.is_rlib() || target.is_dylib() || target.is_proc_macro()
}
