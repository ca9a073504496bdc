//! How a Kattis package checks an output: by the default validator's flags, or by its own program.

use crate::files::shown;
use crate::problem::helpers::{HelperSource, Protocol};
use crate::problem::listing::list_files;
use crate::problem::settings::Comparison;
use crate::problem::suite::Suite;
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

/// The default validator compares tokens, in either letter case.
pub fn set_default(suite: &mut Suite, flags: &[String]) -> Result<()> {
    let (mut ignore_case, mut keeps_spacing) = (true, false);
    let (mut absolute, mut relative) = (None, None);
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut tolerance = || {
            let number = flags.next().and_then(|number| number.parse::<f64>().ok());
            number.map(Some).with_context(|| format!("the validator flag `{flag}` needs a number"))
        };
        match flag.as_str() {
            "case_sensitive" => ignore_case = false,
            "space_change_sensitive" => keeps_spacing = true,
            "float_absolute_tolerance" => absolute = tolerance()?,
            "float_relative_tolerance" => relative = tolerance()?,
            "float_tolerance" => {
                absolute = tolerance()?;
                relative = absolute;
            }
            _ => bail!("the default validator has no flag `{flag}`"),
        }
    }
    let settings = &mut suite.settings;
    settings.ignore_case = Some(ignore_case);
    settings.compare = Some(if keeps_spacing { Comparison::Exact } else { Comparison::Tokens });
    if absolute.or(relative).is_some() {
        settings.compare = Some(Comparison::Float);
        settings.absolute_tolerance = absolute.or(Some(0.0));
        settings.relative_tolerance = relative.or(Some(0.0));
        if keeps_spacing {
            suite.warnings.push(
                "with a tolerance bee ignores spacing, so `space_change_sensitive` is not checked"
                    .into(),
            );
        }
    }
    Ok(())
}

pub fn folder(package: &Path) -> Option<PathBuf> {
    let has_files = |folder: &PathBuf| list_files(folder).is_ok_and(|files| !files.is_empty());
    ["output_validator", "output_validators"]
        .map(|name| package.join(name))
        .into_iter()
        .find(has_files)
}

pub fn custom(package: &Path, flags: Vec<String>) -> Result<HelperSource> {
    let folder = folder(package)
        .with_context(|| format!("{} lacks its output validator", shown(package)))?;
    let files = list_files(&folder)?;
    let ending_in = |ends: &[&str]| -> Vec<PathBuf> {
        let fits = |file: &&PathBuf| {
            file.extension().is_some_and(|end| ends.iter().any(|known| end == *known))
        };
        files.iter().filter(fits).cloned().collect()
    };
    ensure!(
        !files.iter().any(|file| file.ends_with("build") || file.ends_with("run")),
        "the validator in {} has a `build` or `run` script, which bee does not run",
        shown(&folder)
    );
    let (mut sources, scripts) =
        (ending_in(&["cpp", "cc", "cxx", "c++", "C", "c"]), ending_in(&["py", "rs"]));
    // In the legacy format each entry of the folder is a program, and an output must pass them all.
    let program =
        |file: &PathBuf| file.strip_prefix(&folder).ok()?.iter().next().map(PathBuf::from);
    let mut programs: Vec<_> = sources.iter().chain(&scripts).map(program).collect();
    programs.dedup();
    ensure!(
        programs.len() < 2 || folder.ends_with("output_validator"),
        "{} holds several validators, and bee runs only one",
        shown(&folder)
    );
    if sources.is_empty() {
        let is_main = |file: &PathBuf| {
            scripts.len() == 1
                || file.file_stem().is_some_and(|stem| stem == "main" || stem == "__main__")
        };
        sources.extend(scripts.iter().find(|file| is_main(file)).cloned());
    }
    ensure!(
        !sources.is_empty(),
        "the validator in {} has no main file in C++, Python or Rust, so bee cannot run it",
        shown(&folder)
    );
    Ok(HelperSource { files: sources, protocol: Protocol::Kattis { flags } })
}
