//! Saving a page's problem as `listen` would, with the reading of its input filled in.

use super::listen::{self, Stored};
use super::template::{self, Library};
use anyhow::{Result, ensure};
use beeline_import::{Dialect, Format, Statement, code, infer, judging};
use beeline_judge::cargo::Package;
use beeline_judge::files::{read_text, real, replace};
use beeline_judge::problem::Settings;
use serde_json::json;

pub struct Imported {
    pub stored: Stored,
    pub has_address: bool,
    pub has_samples: bool,
    /// What the statement says of judging, as far as `problem.toml` now has it.
    pub settings: Vec<(String, String)>,
    /// `None` where no library reads the input, or the problem is interactive.
    pub reading: Option<Reading>,
}

pub struct Reading {
    pub format: Format,
    pub dialect: Dialect,
    /// The code, if the solution is the user's work or its template has no place for it.
    pub unwritten: Option<String>,
}

pub fn save(package: &Package, statement: &Statement, name: Option<&str>) -> Result<Imported> {
    let (judging, url) = (judging(statement), address(package, statement, name)?);
    let is_its_own = |name: &&str| {
        let title = Settings::load(&package.inputs(name)).map(|settings| settings.title);
        title.is_ok_and(|title| title.is_none_or(|title| title == statement.title))
    };
    let name = name.or(statement.name.as_deref().filter(|_| url.is_none()).filter(is_its_own));
    let stream = |file: &Option<String>| {
        file.as_ref().map(|name| json!({ "type": "file", "fileName": name }))
    };
    let samples = statement
        .samples
        .iter()
        .map(|sample| json!({ "input": sample.input, "output": sample.output }));
    let as_sent = serde_json::from_value(json!({
        "name": statement.title,
        "url": url.unwrap_or_default(),
        "timeLimit": statement.time_limit.map(|seconds| seconds * 1000.0),
        "memoryLimit": statement.memory_limit_mb,
        "tests": samples.collect::<Vec<_>>(),
        "interactive": judging.interactive,
        "input": stream(&statement.input_file),
        "output": stream(&statement.output_file),
    }))?;
    let (absolute, relative) = (judging.absolute_tolerance, judging.relative_tolerance);
    let told = Settings {
        tolerance: absolute.filter(|_| absolute == relative),
        absolute_tolerance: absolute.filter(|_| absolute != relative),
        relative_tolerance: relative.filter(|_| absolute != relative),
        ignore_case: judging.ignore_case.then_some(true),
        several_answers: judging.several_answers.then_some(true),
        ..Settings::default()
    };
    let further = Settings { judge: Some(statement.judge.into()), ..told.clone() };
    let mut stored = listen::save_as(package, &as_sent, name, further)?;
    let kept = toml::Table::try_from(Settings::load(&package.inputs(&stored.name))?)?;
    let mut settings = Vec::new();
    for (key, value) in toml::Table::try_from(told)? {
        match kept.get(&key) == Some(&value) {
            true => settings.push((key, value.to_string())),
            false => stored.remarks.push(listen::Remark::MissingSetting(key, value.to_string())),
        }
    }
    let dialect = match Library::of(package) {
        Library::Beeline => Some(Dialect::Beeline),
        Library::Proconio => Some(Dialect::Proconio),
        Library::Std => None,
    };
    let reading = dialect
        .filter(|_| !judging.interactive)
        .map(|dialect| fill(package, &stored, statement, dialect));
    let (has_address, has_samples) = (url.is_some(), !statement.samples.is_empty());
    Ok(Imported { reading: reading.transpose()?, has_address, has_samples, settings, stored })
}

/// The problem's address, unless it would merge the problem with another one that is stored.
fn address<'a>(
    package: &Package,
    statement: &'a Statement,
    name: Option<&str>,
) -> Result<Option<&'a str>> {
    let Some(url) = statement.url.as_deref() else { return Ok(None) };
    for folder in std::fs::read_dir(package.inputs("")).into_iter().flatten().flatten() {
        let Ok(stored) = Settings::load(&folder.path()) else { continue };
        let is_titled_otherwise = stored.title.is_some_and(|title| title != statement.title);
        if stored.url.as_deref() != Some(url) || !is_titled_otherwise {
            continue;
        }
        if statement.is_url_guessed {
            return Ok(None);
        }
        // A title may be translated or edited. If the samples differ too, the stored address is wrong.
        let first_input = read_text(&folder.path().join("sample-1.in"));
        let is_same = |input: String| {
            let mut samples = statement.samples.iter();
            samples.any(|sample| sample.input.split_whitespace().eq(input.split_whitespace()))
        };
        ensure!(
            name.is_some() || statement.samples.is_empty() || first_input.ok().is_none_or(is_same),
            "`{}` has this page's address, but another title and other samples; say with --name where the page belongs",
            folder.file_name().display()
        );
    }
    Ok(Some(url))
}

fn fill(
    package: &Package,
    stored: &Stored,
    statement: &Statement,
    dialect: Dialect,
) -> Result<Reading> {
    let format = infer(statement);
    let (body, source) = (code(&format, dialect), read_text(&stored.source)?);
    let is_untouched = template::is_untouched(package, &stored.name, &source)?;
    let filled = template::with_reading(&source, &body).filter(|_| is_untouched);
    if let Some(text) = &filled {
        replace(&real(&stored.source), text.as_bytes())?;
    }
    Ok(Reading { format, dialect, unwritten: filled.is_none().then_some(body) })
}
