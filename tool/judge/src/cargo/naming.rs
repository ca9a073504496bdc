//! Which problem the user means: by its name, its alias, its last part or a path.

use super::lone_file;
use super::package::{Package, manifest_around};
use crate::files::{real, shown};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The package and the name of the problem that `typed` means in the folder `here`.
pub fn find(here: &Path, typed: &str) -> Result<(Package, String)> {
    // No binary has any of these in its name.
    if typed.contains(['/', '\\', '.']) {
        let path = here.join(typed);
        ensure!(path.exists(), "there is no problem or file `{typed}`");
        return at_path(&path);
    }
    let package = Package::around(here)?;
    let name = meant(&package, typed)?.unwrap_or(typed.into());
    package.solution(&name)?;
    Ok((package, name))
}

/// The problem with this name, alias, file name or last part. Of several contests with that last part,
/// the one last worked on is meant. It is an error if that leaves a doubt.
pub fn meant(package: &Package, typed: &str) -> Result<Option<String>> {
    let ways: [&dyn Fn(&str) -> bool; 4] = [
        &|name| name == typed,
        &|name| package.alias_and_url(name).0 == Some(typed),
        &|name| source(package, name).file_stem().is_some_and(|stem| stem == typed),
        &|name| has_last_part(name, typed),
    ];
    for is_meant in ways {
        let meant: Vec<String> =
            package.problems().into_iter().filter(|name| is_meant(name)).collect();
        match &meant[..] {
            [] => {}
            [name] => return Ok(Some(name.clone())),
            names => {
                let doubt = || format!("`{typed}` could be any of {}; say which", names.join(", "));
                let chosen =
                    of_last_contest(package, names).filter(|name| !is_named(package, name, typed));
                return chosen.map(Some).with_context(doubt);
            }
        }
    }
    Ok(None)
}

/// What to tell the user if `typed` was taken for `name`, and is another contest's problem too.
pub fn choice_note(package: &Package, typed: &str, name: &str) -> Option<String> {
    let mut problems = package.problems().into_iter();
    let was_open = !is_named(package, name, typed)
        && problems.any(|other| other != name && has_last_part(&other, typed));
    (was_open && has_last_part(name, typed))
        .then(|| format!("taking {name}, the `{typed}` of the contest last worked on"))
}

fn is_named(package: &Package, name: &str, typed: &str) -> bool {
    name == typed
        || package.alias_and_url(name).0 == Some(typed)
        || source(package, name).file_stem().is_some_and(|stem| stem == typed)
}

fn has_last_part(name: &str, typed: &str) -> bool {
    let name = name.to_lowercase();
    let rest = name.strip_suffix(&typed.to_lowercase());
    rest.is_some_and(|rest| rest.is_empty() || rest.ends_with(['_', '-']))
}

/// `abc300` for `abc300_c`, where the last part is a letter as contests have them: `c`, `c2`, `ex`.
fn contest(name: &str) -> Option<&str> {
    let (contest, letter) = name.rsplit_once(['_', '-'])?;
    (letter.len() <= 2 && letter.starts_with(char::is_alphabetic)).then_some(contest)
}

/// The one of `names` in the contest that has the source saved last. `None` if that has none.
fn of_last_contest(package: &Package, names: &[String]) -> Option<String> {
    let problems = package.problems();
    let times = problems.iter().filter_map(|name| Some((contest(name)?, saved(package, name)?)));
    let times: Vec<(&str, SystemTime)> = times.collect();
    let &(last, time) = times.iter().max_by_key(|&(_, time)| time)?;
    let is_tied = times.iter().any(|&(other, saved)| saved == time && other != last);
    match names.iter().filter(|name| contest(name) == Some(last)).collect::<Vec<_>>()[..] {
        [name] if !is_tied => Some(name.clone()),
        _ => None,
    }
}

/// The solution whose own source was saved last.
pub fn edited_last(package: &Package) -> Result<String> {
    // Of problems that came at one time, the first is the one to start with.
    let names = package.select(None)?.into_iter().rev();
    names.max_by_key(|name| saved(package, name)).context("there is no problem yet")
}

fn saved(package: &Package, name: &str) -> Option<SystemTime> {
    let files = walkdir::WalkDir::new(own_sources(package, name)).into_iter().flatten();
    let sources = files.filter(|file| file.path().extension().is_some_and(|end| end == "rs"));
    sources.filter_map(|file| file.path().metadata().ok()?.modified().ok()).max()
}

/// A solution's file, or its folder if it is `src/bin/NAME/main.rs`.
pub fn own_sources(package: &Package, name: &str) -> PathBuf {
    let file = source(package, name);
    let folder = file.parent().filter(|folder| {
        file.ends_with("main.rs") && !package.is_lone && {
            package
                .problems()
                .iter()
                .all(|other| other == name || !source(package, other).starts_with(folder))
        }
    });
    folder.filter(|&folder| folder != package.root).unwrap_or(&file).into()
}

pub fn source(package: &Package, name: &str) -> PathBuf {
    package.solution(name).map(|target| target.src_path.clone().into()).unwrap_or_default()
}

/// A solution's source, anything in its `inputs/NAME`, or a lone file.
fn at_path(path: &Path) -> Result<(Package, String)> {
    // A link to a solution belongs to the package that the link is in.
    let (folder, path) = match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if !path.is_dir() => {
            let folder = real(folder);
            let file = if path.is_symlink() { folder.join(name) } else { real(path) };
            (folder, file)
        }
        _ => (real(path), real(path)),
    };
    let lone_root =
        folder.ancestors().find(|above| above.ends_with("inputs")).and_then(Path::parent);
    let lone_root = lone_root.filter(|root| !lone_file::solutions_in(root).is_empty());
    if let Some(around) = manifest_around(&folder).map(|_| &*folder).or(lone_root) {
        let package = Package::around(around)?;
        if let Some(name) = owner(&package, &path) {
            return Ok((package, name));
        }
        let is_target =
            package.cargo.targets.iter().any(|target| real(target.src_path.as_ref()) == path);
        let is_packages =
            ["src", "inputs"].iter().any(|folder| path.starts_with(package.root.join(folder)));
        ensure!(
            !is_target && !is_packages,
            "{} belongs to no one solution; name the problem",
            shown(&path)
        );
    }
    ensure!(
        path.extension().is_some_and(|end| end == "rs") && path.is_file(),
        "{} is no solution; name a problem or its .rs file",
        shown(&path)
    );
    let mut files = lone_file::solutions_in(&folder);
    if !files.contains(&path) {
        files.push(path.clone());
    }
    let package = Package::of_lone_files(&folder, &files)?;
    let name = package.problems().into_iter().find(|name| source(&package, name) == path);
    Ok((package, name.with_context(|| format!("Cargo does not see {}", shown(&path)))?))
}

fn owner(package: &Package, path: &Path) -> Option<String> {
    let (problems, target) = (package.problems(), real(path));
    let is_source = |name: &&String| source(package, name) == path;
    let holds = |name: &&String| {
        let is_whole_package = problems.len() == 1 && path == package.root;
        let places = [own_sources(package, name), package.inputs(name)];
        is_whole_package || places.iter().any(|place| target.starts_with(real(place)))
    };
    problems.iter().find(is_source).or_else(|| problems.iter().find(holds)).cloned()
}
