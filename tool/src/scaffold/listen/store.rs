//! Turning a received problem into files, without touching any that exist.

use super::known::known_name;
use super::naming::identify;
use crate::scaffold::new::{check_name, solution_path};
use crate::scaffold::template;
use anyhow::{Result, ensure};
use beeline_judge::cargo::Package;
use beeline_judge::files::{Mapped, create, decode, text::same_lines};
use beeline_judge::problem::{Case, CaseSaver, SETTINGS_FILE, Sample, Saved, Settings, Statement};
use beeline_judge::terminal::printable;
use std::path::PathBuf;

pub struct Stored {
    pub name: String,
    pub title: String,
    pub source: PathBuf,
    pub is_new: bool,
    pub new_samples: usize,
    pub remarks: Vec<Remark>,
}

pub enum Remark {
    /// This answer file stays, though the judge shows another answer.
    KeptAnswer(PathBuf),
    NamedFile {
        file: String,
        stream: &'static str,
    },
    Interactive,
    /// `problem.toml` was there already, and lacks this key with this value.
    MissingSetting(String, String),
    /// Something that the settings cannot hold.
    Unrecorded(String),
}

pub fn save(package: &Package, problem: &Statement) -> Result<Stored> {
    save_as(package, problem, None, Settings::default())
}

/// The same under a name that the user chose, and with further settings for a new problem.
pub fn save_as(
    package: &Package,
    problem: &Statement,
    name: Option<&str>,
    further: Settings,
) -> Result<Stored> {
    let (base, judge) = identify(&problem.url, &problem.name);
    let name = match name {
        Some(name) => chosen_name(package, problem, name)?,
        None => known_name(package, problem)?.unwrap_or_else(|| free_name(package, &base)),
    };
    let (inputs, title) = (package.inputs(&name), printable(problem.name.as_bytes()));
    let source = package
        .solution(&name)
        .map_or(solution_path(package, &name), |target| target.src_path.clone().into());

    // The title goes first, since it is by this file that a problem is known again.
    let (settings, warnings) = problem.settings();
    let settings = Settings { judge: judge.map(String::from), ..settings }.or(further);
    create(&inputs.join(SETTINGS_FILE), toml::to_string(&settings)?.as_bytes())?;
    let heading = format!("// {}\n// {}\n", comment(&problem.name), comment(&problem.url));
    let is_new =
        create(&source, (heading + &template::text(package, "solution", &name)?).as_bytes())?;
    let (mut new_samples, mut remarks) = (0, Vec::new());
    let mut saver = CaseSaver::new(&inputs, "sample")?;
    for sample in &problem.tests {
        match saver.save(sample.input.as_bytes(), Some(sample.output.as_bytes()))? {
            Saved::New(_) => new_samples += 1,
            Saved::Known(case) => {
                remarks.extend(other_answer(case, sample)?.map(Remark::KeptAnswer))
            }
        }
    }
    remarks.extend(warnings.into_iter().map(Remark::Unrecorded));
    remarks.extend(special_ways(&settings, &Settings::load(&inputs)?));
    Ok(Stored { name, title, source, is_new, new_samples, remarks })
}

/// rustc refuses a comment that changes the direction of text, so such marks are spelled out too.
fn comment(text: &str) -> String {
    let spell = |c: char| match c {
        '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => c.escape_unicode().to_string(),
        _ => c.to_string(),
    };
    printable(text.as_bytes()).chars().map(spell).collect()
}

/// The case's answer file, if it does not hold the sample's answer.
fn other_answer(case: Case, sample: &Sample) -> Result<Option<PathBuf>> {
    let Some(own) = case.answer else { return Ok(None) };
    let is_same = same_lines(&decode(&Mapped::open(&own)?), sample.output.as_bytes());
    Ok((!is_same).then_some(own))
}

/// Where the judge does not simply use stdin and stdout.
fn special_ways(sent: &Settings, stored: &Settings) -> Vec<Remark> {
    let mut remarks = Vec::new();
    for (key, stream, file, known) in [
        ("input_file", "stdin", &sent.input_file, &stored.input_file),
        ("output_file", "stdout", &sent.output_file, &stored.output_file),
    ] {
        remarks.extend(file.clone().map(|file| match known {
            Some(_) => Remark::NamedFile { file, stream },
            None => Remark::MissingSetting(key.into(), file),
        }));
    }
    if sent.interactive.is_some() {
        remarks.push(Remark::Interactive);
        if stored.interactive.is_none() {
            remarks.push(Remark::MissingSetting("interactive".into(), "true".into()));
        }
    }
    remarks
}

/// The name may be that of a solution that is there already, but not of another page's problem.
fn chosen_name(package: &Package, problem: &Statement, name: &str) -> Result<String> {
    if !package.solution(name).is_ok_and(|solution| solution.name == name) {
        check_name(package, name)?;
    }
    if let Some(url) = Settings::load(&package.inputs(name))?.url {
        let is_same = problem.url.is_empty() || identify(&url, "") == identify(&problem.url, "");
        ensure!(
            is_same,
            "`{name}` is the problem at {}; choose another name",
            printable(url.as_bytes())
        );
    }
    Ok(name.into())
}

fn free_name(package: &Package, base: &str) -> String {
    let is_free = |name: &String| {
        check_name(package, name).is_ok()
            && !package.inputs(name).exists()
            && !solution_path(package, name).exists()
    };
    let mut names =
        std::iter::once(base.to_owned()).chain((2..).map(|number| format!("{base}_{number}")));
    names.find(is_free).expect("some number is free")
}
