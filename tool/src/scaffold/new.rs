//! Starting a problem from templates.

use super::opening::{self, Referee};
use super::template;
use anyhow::{Result, bail, ensure};
use beeline_judge::cargo::{Package, RESERVED_NAMES};
use beeline_judge::files::{create, read_text, shown};
use beeline_judge::problem::{SETTINGS_FILE, find_helper};
use std::path::{Path, PathBuf};

pub enum Scaffolded {
    Created(PathBuf),
    Kept(PathBuf),
}

/// Writes the solution and its settings, and returns the files that are new.
pub fn problem(package: &Package, name: &str) -> Result<Vec<Scaffolded>> {
    if let Ok(solution) = package.solution(name) {
        bail!("the problem `{name}` exists already, in {}", shown(solution.src_path.as_ref()));
    }
    check_name(package, name)?;
    let solution = solution_path(package, name);
    let created = write(&solution, &template::text(package, "solution", name)?)?;
    ensure!(created.is_some(), "{} exists already", shown(&solution));
    let settings = package.inputs(name).join(SETTINGS_FILE);
    let settings = write(&settings, include_str!("../../templates/problem.toml"))?;
    Ok(created.into_iter().chain(settings).collect())
}

/// A helper's file, and the code in it that was copied from the solution.
pub type Started = (Option<Scaffolded>, Option<String>);

pub fn helper(package: &Package, name: &str, role: &str) -> Result<Option<Scaffolded>> {
    write_helper(package, name, role, &template::text(package, role, name)?)
}

/// A reference that starts as the solution does, or else the template.
pub fn reference(package: &Package, name: &str) -> Result<Started> {
    let Some(code) = opening::reference(&solution_text(package, name)?) else {
        return Ok((helper(package, name, "reference")?, None));
    };
    let heading =
        format!("//! The right answer to {name}, by the plainest method. It may be slow.\n");
    Ok((write_helper(package, name, "reference", &(heading + &code))?, Some(code)))
}

/// The same for a checker or an interactor.
pub fn referee(package: &Package, name: &str, referee: &Referee) -> Result<Started> {
    let template = template::text(package, referee.role, name)?;
    let copied = referee.copying(&solution_text(package, name)?, &template);
    let text = copied.clone().unwrap_or_else(|| referee.blank(&template));
    Ok((write_helper(package, name, referee.role, &text)?, copied))
}

fn solution_text(package: &Package, name: &str) -> Result<String> {
    let known = package.solution(name).map(|target| target.src_path.clone().into());
    read_text(&known.unwrap_or_else(|_| solution_path(package, name)))
}

fn write_helper(
    package: &Package,
    name: &str,
    role: &str,
    text: &str,
) -> Result<Option<Scaffolded>> {
    let inputs = package.inputs(name);
    match find_helper(&inputs, role)? {
        Some(source) => Ok(Some(Scaffolded::Kept(source.main_file().into()))),
        None => write(&inputs.join(role).with_extension("rs"), text),
    }
}

fn write(path: &Path, text: &str) -> Result<Option<Scaffolded>> {
    Ok(create(path, text.as_bytes())?.then(|| Scaffolded::Created(path.into())))
}

pub fn solution_path(package: &Package, name: &str) -> PathBuf {
    let folder =
        if package.is_lone { package.root.clone() } else { package.root.join("src").join("bin") };
    folder.join(format!("{name}.rs"))
}

/// Refuses a name that Cargo, rustc or some file system would, or that another binary has.
pub fn check_name(package: &Package, name: &str) -> Result<()> {
    ensure!(
        name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '-')
            && !name.starts_with('-')
            && (1..=100).contains(&name.len()),
        "{name:?} is no valid binary name: use up to 100 letters, digits, `_` and `-`, and no `-` first"
    );
    let plain = |name: &str| name.to_lowercase().replace('-', "_");
    let lower = plain(name);
    let is_port = matches!(
        lower.as_bytes(),
        [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    );
    let reserved = [RESERVED_NAMES, ["con", "prn", "aux", "nul"]].concat();
    ensure!(
        !is_port && !reserved.contains(&lower.as_str()),
        "`{name}` is no valid binary name: Cargo or Windows reserves it"
    );
    if let Some(other) = package.workspace_binaries.iter().find(|other| plain(other) == lower) {
        bail!("`{name}` would clash with the binary `{other}`");
    }
    Ok(())
}
