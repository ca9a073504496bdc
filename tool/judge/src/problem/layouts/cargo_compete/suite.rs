//! cargo-compete: `testcases/a.yml`, and the files that it takes in from `testcases/a/`.

use crate::files::shown;
use crate::problem::cases::Case;
use crate::problem::layouts::scratch::Scratch;
use crate::problem::layouts::yaml;
use crate::problem::listing::list_files;
use crate::problem::settings::Comparison;
use crate::problem::suite::Suite;
use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

pub fn is_suite(file: &Path) -> bool {
    yaml::load(file).is_ok_and(|tree| tree["type"] == "Batch" || tree["type"] == "Interactive")
}

pub fn read(file: &Path, workspace: &Path) -> Result<Suite> {
    let tree = yaml::load(file)?;
    let mut suite = Suite::default();
    match tree["type"].as_str() {
        Some("Batch") => {}
        Some("Interactive") => {
            suite.settings.time_limit = time_limit(&tree["timelimit"])?;
            suite.settings.interactive = Some(true);
            return Ok(suite);
        }
        Some("Unsubmittable") => return Ok(suite),
        _ => bail!("its `type` is not Batch, Interactive or Unsubmittable, as cargo-compete's is"),
    }
    let mut scratch = Scratch::new()?;
    let mut warnings = Vec::new();
    let listed = |key: &str| match &tree[key] {
        Value::Null => Ok(&[][..]),
        list => list.as_array().map(Vec::as_slice).with_context(|| format!("`{key}` is no list")),
    };
    let mut entries: Vec<(&Value, Vec<Case>)> = Vec::new();
    for (index, case) in listed("cases")?.iter().enumerate() {
        let name = case["name"].as_str().map_or((index + 1).to_string(), String::from);
        let no_text = |key: &str| format!("case {name} has no text as `{key}`");
        let input = case["in"].as_str().with_context(|| no_text("in"))?;
        ensure!(case["out"].is_null() || case["out"].is_string(), no_text("out"));
        entries.push((case, vec![scratch.case(&name, input, case["out"].as_str())?]));
    }
    for more in listed("extend")? {
        match more["type"].as_str() {
            Some("Text") => entries.push((more, text_files(file, more)?)),
            kind => warnings.push(format!(
                "{} takes in {}, which bee does not download; give their folder to --cases",
                shown(file),
                kind.unwrap_or("cases of no type")
            )),
        }
    }

    let mut groups = by_rules(&tree, entries)
        .into_iter()
        .map(|(rules, cases)| Ok(Suite { cases, ..with_rules(rules, workspace)? }));
    suite = groups.next().unwrap_or(Ok(suite))?;
    suite.exceptions = groups.collect::<Result<_>>()?;
    suite.warnings = warnings;
    suite.scratch.push(scratch.keep());
    Ok(suite)
}

/// A `timelimit` and a `match`.
type Rules<'a> = [&'a Value; 2];

/// The cases under the file's rules, and then those under each set that some entry has instead.
fn by_rules<'a>(
    tree: &'a Value,
    entries: Vec<(&'a Value, Vec<Case>)>,
) -> Vec<(Rules<'a>, Vec<Case>)> {
    let rules_of = |entry: &'a Value| {
        ["timelimit", "match"]
            .map(|key| if entry[key].is_null() { &tree[key] } else { &entry[key] })
    };
    let (mut groups, mut names) = (vec![(rules_of(tree), Vec::new())], HashSet::new());
    for (entry, mut cases) in entries {
        for case in &mut cases {
            // The samples may also be among the judge's files, under the same names.
            while !names.insert(case.name.clone()) {
                case.name += "+";
            }
        }
        match groups.iter_mut().find(|(rules, _)| *rules == rules_of(entry)) {
            Some((_, group)) => group.extend(cases),
            None if cases.is_empty() => {}
            None => groups.push((rules_of(entry), cases)),
        }
    }
    groups
}

fn with_rules([limit, rule]: Rules, workspace: &Path) -> Result<Suite> {
    let mut suite = Suite::default();
    let settings = &mut suite.settings;
    settings.time_limit = time_limit(limit)?;
    match (rule.as_str(), rule["Checker"]["cmd"].as_str()) {
        (Some("Exact"), _) => settings.compare = Some(Comparison::Exact),
        (Some("Lines"), _) => settings.compare = Some(Comparison::Lines),
        (Some("SplitWhitespace"), _) => settings.compare = Some(Comparison::Tokens),
        (_, Some(line)) => {
            let scratch = Scratch::new()?;
            suite.checker = Some(scratch.shell_checker(line, workspace));
            suite.scratch.push(scratch.keep());
        }
        _ if rule["Float"].is_object() => {
            let error = |key| yaml::number(&rule["Float"], key).map(|bound| bound.or(Some(0.0)));
            settings.compare = Some(Comparison::Float);
            settings.absolute_tolerance = error("absolute_error")?;
            settings.relative_tolerance = error("relative_error")?;
        }
        _ => bail!("a `match` is {rule}, not Exact, Lines, SplitWhitespace, Float or Checker"),
    }
    Ok(suite)
}

fn time_limit(value: &Value) -> Result<Option<f64>> {
    (!value.is_null()).then(|| seconds(value.as_str().unwrap_or("?"))).transpose()
}

/// An input and its answer have the same name but for the extension.
fn text_files(file: &Path, entry: &Value) -> Result<Vec<Case>> {
    let text =
        |key: &str| entry[key].as_str().with_context(|| format!("an `extend` has no `{key}`"));
    let folder: PathBuf = file.with_file_name(text("path")?).components().collect();
    let files = list_files(&folder)?;
    let picked = |key: &str| -> Result<BTreeMap<String, PathBuf>> {
        let (mut picked, pattern) = (BTreeMap::new(), glob(text(key)?)?);
        for file in &files {
            let path = file.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
            if fast_glob::glob_match(&pattern, &path) {
                let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                ensure!(!picked.contains_key(&name), "two files are the `{key}` of case {name}");
                picked.insert(name, file.clone());
            }
        }
        Ok(picked)
    };
    let mut answers = picked("out")?;
    let case = |(name, input): (String, _)| Case::new(name.clone(), input, answers.remove(&name));
    let mut cases: Vec<Case> = picked("in")?.into_iter().map(case).collect();
    if let Some(answer) = answers.values().next() {
        bail!("{} could not be paired with an input", shown(answer));
    }
    cases.sort_by(|a, b| natord::compare(&a.name, &b.name));
    Ok(cases)
}

/// The patterns are those of `.gitignore`: one without a `/` fits at any depth.
fn glob(pattern: &str) -> Result<String> {
    fast_glob::validate(pattern).with_context(|| format!("the pattern `{pattern}`"))?;
    ensure!(!pattern.starts_with('!'), "bee reads no pattern that starts with `!`: `{pattern}`");
    let anywhere = if pattern.contains('/') { "" } else { "**/" };
    Ok(format!("{anywhere}{}", pattern.trim_start_matches('/')))
}

/// A duration such as `2s`, `2s 500ms` or `1m`.
fn seconds(duration: &str) -> Result<f64> {
    let wrong = || format!("the `timelimit` {duration:?} is no duration such as `2s 500ms`");
    let (mut rest, mut total) = (duration.trim(), 0.0);
    while !rest.is_empty() {
        let (number, tail) = rest.split_at(rest.find(char::is_alphabetic).with_context(wrong)?);
        let (unit, tail) =
            tail.split_at(tail.find(|c: char| !c.is_alphabetic()).unwrap_or(tail.len()));
        let scale = match unit {
            "ns" | "nsec" => 1e-9,
            "us" | "usec" => 1e-6,
            "ms" | "msec" | "millis" => 1e-3,
            "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
            "m" | "min" | "mins" | "minute" | "minutes" => 60.0,
            "h" | "hr" | "hour" | "hours" => 3600.0,
            _ => bail!(wrong()),
        };
        total += scale * number.trim().parse::<f64>().ok().with_context(wrong)?;
        rest = tail;
    }
    Ok(total)
}

#[test]
fn durations_add_their_parts() {
    assert_eq!(["2s", "2s 500ms", "1m30s"].map(|text| seconds(text).unwrap()), [2.0, 2.5, 90.0]);
    assert!(["2", "s", "2 parsecs", "2s 5"].iter().all(|text| seconds(text).is_err()));
}

#[test]
fn a_star_stays_in_its_folder() {
    for (pattern, path, fits) in [
        ("/in/*.txt", "in/1.txt", true),
        ("/in/*.txt", "in/x/1.txt", false),
        ("/in/*.txt", "x/in/1.txt", false),
        ("*.in", "x/y/1.in", true),
        ("/in/**/?.txt", "in/x/1.txt", true),
        ("/in/**/?.txt", "in/12.txt", false),
        ("/in/[0-9].{in,txt}", "in/1.txt", true),
    ] {
        assert_eq!(fast_glob::glob_match(glob(pattern).unwrap(), path), fits, "{pattern} {path}");
    }
    assert!(glob("/in/{a").is_err());
}
