//! Kattis and ICPC: `data/` and `problem.yaml`, in the legacy format and that of 2025-09.

use super::validator;
use crate::files::{read_text, shown};
use crate::problem::cases::Case;
use crate::problem::layouts::yaml;
use crate::problem::listing::list_files;
use crate::problem::suite::Suite;
use anyhow::{Context, Result, bail};
use serde_json::Value;
use std::path::{Path, PathBuf};

/// What the format calls the typical default.
const USUAL_MEMORY_MB: u32 = 2048;

/// The keys of `problem.yaml` in any version of the format.
const KNOWN_KEYS: &str = "problem_format_version type name uuid version author credits source source_url \
    license rights_owner embargo_until embargo-until limits validation validator_flags scoring grading \
    keywords languages libraries allow_file_writing constants";

pub fn is_package(folder: &Path) -> bool {
    let has = |path: &str| folder.join(path).exists();
    has("data") && has("problem.yaml") || has("data/secret")
}

/// `part` is the package, or a folder in its `data/`.
pub fn read(package: &Path, part: &Path) -> Result<Suite> {
    let problem = load(&package.join("problem.yaml"))?;
    let data = package.join("data");
    let mut found = read_cases(&data, if part == package { &data } else { part })?;
    let mut groups = Vec::new();
    for (flags, cases) in by_flags(std::mem::take(&mut found.cases), &data)? {
        let flags = [yaml::words(&problem["validator_flags"]), flags].concat();
        groups.push(Suite { cases, ..with_rules(package, &problem, flags)? });
    }
    let mut suite = groups.remove(0);
    suite.exceptions = groups;
    suite.warnings.extend(found.warnings);
    let mut keys = problem.as_object().into_iter().flat_map(|map| map.keys());
    if let Some(key) = keys.find(|key| !KNOWN_KEYS.split_whitespace().any(|known| known == *key)) {
        let file = shown(&package.join("problem.yaml"));
        suite.warnings.push(format!("{file} has the key {key:?}, which bee does not know"));
    }
    Ok(suite)
}

/// The limits and the validator, with no case.
fn with_rules(package: &Path, problem: &Value, flags: Vec<String>) -> Result<Suite> {
    let (mut suite, file) = (Suite::default(), package.join("problem.yaml"));
    read_limits(&mut suite, package, problem).with_context(|| shown(&file))?;
    let kinds = [yaml::words(&problem["type"]), yaml::words(&problem["validation"])].concat();
    let is = |kind: &str| kinds.iter().any(|stated| stated == kind);
    if let Some(kind) = ["multi-pass", "submit-answer"].into_iter().find(|kind| is(kind)) {
        bail!("{}: bee cannot judge a {kind} problem", shown(&file));
    }
    if is("scoring") {
        suite
            .warnings
            .push(format!("{} gives scores; bee only passes or fails each case", shown(&file)));
    }
    if !problem["constants"].is_null() {
        suite
            .warnings
            .push(format!("{} has `constants`, which bee does not fill in", shown(&file)));
    }
    if package.join("include").is_dir() {
        let folder = shown(&package.join("include"));
        suite
            .warnings
            .push(format!("the judge adds the files in {folder} to a solution; bee does not"));
    }

    let version = problem["problem_format_version"].as_str();
    let is_legacy = version.is_none_or(|version| version.starts_with("legacy"));
    let has_validator = validator::folder(package).is_some();
    // Only the legacy format can have a validator and say that it is not used.
    let is_default = is_legacy && file.is_file() && !is("custom");
    if is("interactive") {
        suite.settings.interactive = Some(true);
        suite.interactor = Some(validator::custom(package, flags));
    } else if is("custom") || has_validator && !is_default {
        suite.checker = Some(validator::custom(package, flags));
    } else {
        if has_validator {
            let file = shown(&file);
            suite
                .warnings
                .push(format!("{file} lacks `validation: custom`, so its validator is not used"));
        }
        validator::set_default(&mut suite, &flags).with_context(|| shown(package))?;
    }
    Ok(suite)
}

/// A file that is not there says nothing.
fn load(file: &Path) -> Result<Value> {
    let tree = file.is_file().then(|| yaml::load(file)).transpose().with_context(|| shown(file))?;
    match tree.unwrap_or_default() {
        tree @ (Value::Null | Value::Object(_)) => Ok(tree),
        _ => bail!("{} is no list of `key: value` lines", shown(file)),
    }
}

fn read_cases(data: &Path, part: &Path) -> Result<Suite> {
    let ends = |path: &Path, end: &str| path.extension().is_some_and(|own| own == end);
    let is_extra = |file: &PathBuf| {
        file.ancestors().take_while(|&above| above != data).any(|above| ends(above, "files"))
    };
    let tests_validators = |file: &PathBuf| {
        let group = file.strip_prefix(data).ok().and_then(|path| path.iter().next()?.to_str());
        group.is_some_and(|name| {
            name == "bad" || name.starts_with("invalid_") || name.starts_with("valid_")
        })
    };
    // Beside an `.ans`, an `.out` is only what the statement shows.
    let is_for_people = |file: &PathBuf| {
        ends(file, "statement")
            || ends(file, "download")
            || ends(file, "out") && file.with_extension("ans").is_file()
    };
    let (extras, mut files): (Vec<_>, Vec<_>) = list_files(part)?.into_iter().partition(is_extra);
    files.retain(|file| !tests_validators(file) && !is_for_people(file));
    let mut suite = Suite::of_files(part, &files);
    if let Some(file) = extras.first() {
        suite
            .warnings
            .push(format!("the judge puts {} beside the solution; bee does not", shown(file)));
    }
    Ok(suite)
}

/// The cases in at least one group, each with the flags that its cases share. The largest is first.
fn by_flags(cases: Vec<Case>, data: &Path) -> Result<Vec<(Vec<String>, Vec<Case>)>> {
    let mut groups: Vec<(Vec<String>, Vec<Case>)> = Vec::new();
    for case in cases {
        let flags = group_flags(&case.input, data)?;
        match groups.iter_mut().find(|(shared, _)| *shared == flags) {
            Some((_, group)) => group.push(case),
            None => groups.push((flags, vec![case])),
        }
    }
    groups.sort_by_key(|(_, cases)| std::cmp::Reverse(cases.len()));
    groups.resize(groups.len().max(1), Default::default());
    Ok(groups)
}

/// The flags that the case's own file, or else the nearest group around it, gives.
fn group_flags(input: &Path, data: &Path) -> Result<Vec<String>> {
    let groups = input.ancestors().skip(1).take_while(|folder| folder.starts_with(data));
    let files =
        groups.flat_map(|group| [group.join("test_group.yaml"), group.join("testdata.yaml")]);
    let mut flags = None;
    for file in std::iter::once(input.with_extension("yaml")).chain(files) {
        let tree = load(&file)?;
        if !yaml::words(&tree["args"]).is_empty() {
            bail!("{} gives the solution arguments, which bee cannot do", shown(&file));
        }
        let given = ["output_validator_args", "output_validator_flags"].map(|key| &tree[key]);
        let given = given.into_iter().find(|value| !value.is_null());
        flags = flags.or(given.map(|value| yaml::words(value.get("flags").unwrap_or(value))));
    }
    Ok(flags.unwrap_or_default())
}

fn read_limits(suite: &mut Suite, package: &Path, problem: &Value) -> Result<()> {
    let settings = &mut suite.settings;
    settings.title = problem["name"].as_str().or(problem["name"]["en"].as_str()).map(String::from);
    settings.memory_limit_mb =
        yaml::number(&problem["limits"], "memory")?.or(Some(USUAL_MEMORY_MB));
    // The legacy format derives the time limit from the jury's solutions. Judges note the result.
    let noted = || {
        let ini = read_text(&package.join("domjudge-problem.ini")).unwrap_or_default();
        let in_ini = ini.lines().find_map(|line| line.strip_prefix("timelimit")?.split('=').nth(1));
        let text = read_text(&package.join(".timelimit")).ok().or(in_ini.map(String::from))?;
        text.trim().trim_matches(['\'', '"']).parse().ok()
    };
    settings.time_limit = yaml::number(&problem["limits"], "time_limit")?.or_else(noted);
    Ok(())
}
