//! atcoder-tools: a folder for each problem, with `in_1.txt`, `out_1.txt` and `metadata.json`.

use super::solution::Solution;
use crate::files::{is_left_by_a_tool, read_text, shown};
use crate::problem::cases::Case;
use crate::problem::settings::{Comparison, Settings};
use crate::problem::suite::Suite;
use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub const FILE: &str = "metadata.json";

#[derive(Deserialize)]
struct Metadata {
    sample_in_pattern: String,
    sample_out_pattern: String,
    timeout_ms: Option<f64>,
    judge: Option<Judge>,
    #[serde(default)]
    problem: Value,
}

#[derive(Deserialize)]
struct Judge {
    judge_type: String,
    error_type: Option<String>,
    diff: Option<f64>,
}

/// The folder's `metadata.json`, unless another tool wrote it. One with a typing error counts.
pub fn file_in(folder: &Path) -> Option<PathBuf> {
    let file = folder.join(FILE);
    read_text(&file).is_ok_and(|text| text.contains("sample_in_pattern")).then_some(file)
}

/// The one beside the source, or at the top of its package, unless it is another solution's.
pub fn file_for(solution: &Solution) -> Option<PathBuf> {
    let is_its = |file: &PathBuf, is_alone: bool| {
        let tree = read_text(file).ok().and_then(|text| serde_json::from_str::<Value>(&text).ok());
        let code = tree.and_then(|tree| Some(file.with_file_name(tree["code_filename"].as_str()?)));
        is_alone || code.is_some_and(|code| code.with_extension("rs") == solution.own.source)
    };
    let places = [
        (solution.folder(), solution.is_alone_in_folder()),
        (solution.root.clone(), solution.others.is_empty()),
    ];
    places
        .iter()
        .find_map(|(folder, is_alone)| file_in(folder).filter(|file| is_its(file, *is_alone)))
}

pub fn read(file: &Path) -> Result<Suite> {
    let metadata: Metadata = serde_json::from_str(&read_text(file)?)?;
    let folder = std::path::absolute(file)?.with_file_name("");
    let mut answers = files_by_name(&folder, &metadata.sample_out_pattern)?;
    let case = |(name, input): (String, _)| Case::new(name.clone(), input, answers.remove(&name));
    let inputs = files_by_name(&folder, &metadata.sample_in_pattern)?;
    let mut suite = Suite { cases: inputs.into_iter().map(case).collect(), ..Suite::default() };
    suite.cases.sort_by(|a, b| natord::compare(&a.name, &b.name));
    suite.warnings.extend(
        answers
            .values()
            .next()
            .map(|answer| format!("{} could not be paired with an input", shown(answer))),
    );

    let ids = [&metadata.problem["contest"]["contest_id"], &metadata.problem["problem_id"]];
    let ids = ids[0].as_str().zip(ids[1].as_str());
    suite.settings = Settings {
        url: ids
            .map(|(contest, task)| format!("https://atcoder.jp/contests/{contest}/tasks/{task}")),
        judge: Some("atcoder".into()),
        time_limit: metadata.timeout_ms.map(|ms| ms / 1000.0),
        ..Settings::default()
    };
    match metadata.judge {
        Some(judge) if judge.judge_type == "decimal" => set_tolerance(&mut suite.settings, &judge)?,
        Some(Judge { judge_type, .. }) if judge_type != "normal" => suite.warnings.push(format!(
            "{} has the judge_type {judge_type:?}, which bee does not know; it compares lines",
            shown(file)
        )),
        _ => {}
    }
    Ok(suite)
}

fn set_tolerance(settings: &mut Settings, judge: &Judge) -> Result<()> {
    let diff = judge.diff.context("its `decimal` judge has no `diff`")?;
    let (absolute, relative) = match judge.error_type.as_deref() {
        Some("absolute") => (diff, 0.0),
        Some("relative") => (0.0, diff),
        Some("absolute_or_relative") | None => (diff, diff),
        Some(other) => {
            bail!("its `error_type` is {other:?}, not absolute, relative or absolute_or_relative")
        }
    };
    settings.compare = Some(Comparison::Float);
    (settings.absolute_tolerance, settings.relative_tolerance) = (Some(absolute), Some(relative));
    Ok(())
}

/// A case's name is what stands for the pattern's `*`.
fn files_by_name(folder: &Path, pattern: &str) -> Result<BTreeMap<String, PathBuf>> {
    let ends =
        pattern.split_once('*').filter(|(_, end)| !end.contains('*') && !pattern.contains('/'));
    let (start, end) =
        ends.with_context(|| format!("the pattern {pattern:?} is no file name with one `*`"))?;
    let named = |file: PathBuf| {
        let name = file.file_name()?.to_str()?.strip_prefix(start)?.strip_suffix(end)?.to_owned();
        (!is_left_by_a_tool(&file)).then_some((name, file))
    };
    Ok(folder.read_dir()?.flatten().filter_map(|entry| named(entry.path())).collect())
}
