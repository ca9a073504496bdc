//! Saving a page's problem as `listen` would, with the reading of its input filled in.

use super::listen::{self, Stored};
use super::template::{self, Library};
use anyhow::Result;
use beeline_import::{Dialect, Format, Statement, code, infer, judging};
use beeline_judge::cargo::Package;
use beeline_judge::files::{read_text, real, replace};
use beeline_judge::problem::Settings;
use serde_json::json;

pub struct Imported {
    pub stored: Stored,
    pub has_address: bool,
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

pub fn save(
    package: &Package,
    statement: &Statement,
    url: Option<&str>,
    name: Option<&str>,
) -> Result<Imported> {
    let (judging, url) = (judging(statement), statement.url.as_deref().or(url));
    let stream =
        |file: &Option<String>| file.as_ref().map(|it| json!({ "type": "file", "fileName": it }));
    let samples =
        statement.samples.iter().map(|it| json!({ "input": it.input, "output": it.output }));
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
    let mut stored = listen::save_as(package, &as_sent, name, told.clone())?;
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
    let reading =
        dialect.filter(|_| !judging.interactive).map(|it| fill(package, &stored, statement, it));
    Ok(Imported { reading: reading.transpose()?, has_address: url.is_some(), settings, stored })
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
