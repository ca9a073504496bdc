//! A package made around one Rust helper, so that Cargo builds it with the solutions' crates.

use super::binary::Build;
use super::build::Profile;
use super::features::Features;
use super::fresh::{self, Job};
use super::package::Package;
use super::toolchain::stack_flag;
use crate::files::{hash, read_text, replace, update};
use anyhow::Result;
use cargo_metadata::{Dependency, DependencyKind};
use std::fs;
use std::path::Path;
use toml::{Table, Value, toml};

/// `folder` is the helper's own, and locked.
pub fn build(
    package: &Package,
    source: &Path,
    folder: &Path,
    profile: Profile,
    stack_mb: u64,
) -> Result<Build> {
    let manifest = folder.join("Cargo.toml");
    let text = toml::to_string(&self::manifest(package, source, profile)?)?;
    update(&manifest, text.as_bytes())?;
    // The same versions as the solutions have.
    if let Ok(lock) = fs::read(package.workspace.join("Cargo.lock")) {
        replace(&folder.join("Cargo.lock"), &lock)?;
    }
    let cargo = |verb: &str| {
        let mut command = profile.cargo(package, verb, &manifest);
        command.arg("--target-dir").arg(&package.target);
        command
    };
    let (built, _) = fresh::run(&Job {
        cargo: &cargo,
        selection: Features::chosen().within(&package.cargo).flags(),
        rustc_flag: stack_flag(stack_mb),
        manifest: &manifest,
        target: &package.target,
    })?;
    Ok(built)
}

fn manifest(package: &Package, source: &Path, profile: Profile) -> Result<Table> {
    let own = &package.cargo;
    let (name, edition) = (format!("bee-helper-{}", hash(source)), own.edition.as_str());
    let path = source.to_string_lossy().into_owned();
    let mut manifest = toml! {
        workspace = {}
        package = { name = (name.clone()), version = "0.0.0", edition = edition }
        bin = [{ name = (name.clone()), path = path }]
    };
    // A helper has overflow checks and no debug assertions, however it is compiled.
    let settings = ["profile", profile.name(), "package", &name];
    table(&mut manifest, &settings).insert("debug-assertions".into(), false.into());
    table(&mut manifest, &settings[..2]).insert("inherits".into(), "release".into());
    manifest.insert("features".into(), Value::try_from(&own.features)?);

    for dependency in own.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal) {
        let platform = dependency.target.as_ref().map(ToString::to_string);
        let place = match &platform {
            Some(platform) => &["target", platform, "dependencies"][..],
            None => &["dependencies"],
        };
        let key = dependency.rename.clone().unwrap_or(dependency.name.clone());
        table(&mut manifest, place).insert(key, declaration(dependency).into());
    }
    if own.targets.iter().any(|it| it.is_lib() || it.is_rlib()) {
        let folder = own.manifest_path.with_file_name("");
        // The helper's own features pass those of a dependency on.
        let mut chosen = Features::chosen().within(own);
        chosen.named.retain(|feature| !feature.contains('/'));
        let library = toml! {
            path = (folder.as_str())
            features = (chosen.named)
            default-features = (!chosen.no_default)
        };
        table(&mut manifest, &["dependencies"]).insert(own.name.to_string(), library.into());
    }
    let mut workspace: Table = read_text(&package.workspace.join("Cargo.toml"))?.parse()?;
    if let Some(Value::Table(mut patches)) = workspace.remove("patch") {
        let registries = patches.iter_mut().filter_map(|(_, crates)| crates.as_table_mut());
        for path in registries.flatten().filter_map(|(_, patch)| patch.get_mut("path")) {
            let whole = package.workspace.join(path.as_str().unwrap_or_default());
            *path = whole.to_string_lossy().as_ref().into();
        }
        manifest.insert("patch".into(), patches.into());
    }
    Ok(manifest)
}

fn declaration(dependency: &Dependency) -> Table {
    let mut entry = toml! {
        features = (dependency.features.clone())
        default-features = (dependency.uses_default_features)
        optional = (dependency.optional)
    };
    let mut set = |key: &str, value: &str| drop(entry.insert(key.into(), value.into()));
    if dependency.rename.is_some() {
        set("package", &dependency.name);
    }
    let git = dependency.source.as_ref().and_then(|source| source.repr.strip_prefix("git+"));
    match (&dependency.path, git) {
        (Some(path), _) => set("path", path.as_str()),
        (_, Some(address)) => {
            let (address, choice) = address.split_once('?').unwrap_or((address, ""));
            set("git", address);
            choice
                .split_once('=')
                .into_iter()
                .for_each(|(kind, name)| set(kind, &name.replace("%2F", "/")));
        }
        _ => {
            set("version", &dependency.req.to_string());
            dependency.registry.iter().for_each(|index| set("registry-index", index));
        }
    }
    entry
}

/// The table at this path, which is made if it is missing.
fn table<'a>(root: &'a mut Table, path: &[&str]) -> &'a mut Table {
    path.iter().fold(root, |table, key| {
        table
            .entry(*key)
            .or_insert(Table::new().into())
            .as_table_mut()
            .expect("only tables are on the path")
    })
}
