//! Turning a received problem into files, without touching any that exist.

use super::naming::{identify, same_address};
use crate::cli::note;
use crate::judge::{Config, config, excerpt::printable, same_lines};
use crate::new::{check_name, solution_path, template};
use crate::package::{Package, shown};
use crate::user_files::{Mapped, Saved, create, decode, save_case};
use anyhow::Result;
use serde::Deserialize;
use std::io::Write;
use std::path::Path;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    name: String,
    #[serde(default)]
    url: String,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    interactive: Option<bool>,
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Stream {
    #[serde(rename = "type")]
    kind: String,
    #[serde(rename = "fileName", alias = "pattern")]
    file: Option<String>,
}

pub fn save(package: &Package, problem: &Problem) -> Result<()> {
    let (base, judge) = identify(&problem.url, &problem.name);
    let name =
        known_name(package, problem, &base, judge).unwrap_or_else(|| free_name(package, &base));
    let (inputs, title) = (package.inputs(&name), printable(problem.name.as_bytes()));
    let source = package
        .solution(&name)
        .map_or(solution_path(package, &name), |it| it.src_path.clone().into());

    // The title goes first, since it is by this file that a problem is known again.
    let config = Config {
        title: Some(problem.name.clone()),
        url: Some(problem.url.clone()).filter(|url| !url.is_empty()),
        judge: judge.map(String::from),
        time_limit: problem
            .time_limit
            .map(|ms| ms / 1000.0)
            .filter(|&s| s > 0.0 && s <= config::MAX_SECONDS),
        memory_limit_mb: problem.memory_limit.map(|mb| mb.ceil() as u32).filter(|&mb| mb > 0),
        ..Config::default()
    };
    create(&inputs.join(config::FILE_NAME), toml::to_string(&config)?.as_bytes())?;
    let heading = format!("// {}\n// {}\n", comment(&problem.name), comment(&problem.url));
    let is_new = create(&source, (heading + &template(package, "solution", &name)?).as_bytes())?;
    let mut added = 0;
    for sample in &problem.tests {
        added += usize::from(save_sample(&inputs, sample)?);
    }

    for (stream, standard) in [(&problem.input, "stdin"), (&problem.output, "stdout")] {
        if let Some(stream) = stream.as_ref().filter(|stream| stream.kind != standard) {
            let file = stream.file.as_deref().unwrap_or_default();
            note(format_args!(
                "note: on the judge {name} uses the file {file:?} in place of {standard}; bee uses {standard}, so switch before you submit"
            ));
        }
    }
    if problem.interactive == Some(true) {
        note(format_args!(
            "note: {name} is interactive; to judge it, write {}",
            shown(&inputs.join("interactor.rs"))
        ));
    }
    let (verb, bee) = (if is_new { "created" } else { "kept" }, package.bee());
    let _ = writeln!(
        std::io::stdout(),
        "{title}: {verb} {}, new samples: {added}\nnext: {bee} test {name}",
        shown(&source)
    );
    Ok(())
}

/// rustc refuses a comment that changes the direction of text, so such marks are spelled out too.
fn comment(text: &str) -> String {
    let spell = |c: char| match c {
        '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => c.escape_unicode().to_string(),
        _ => c.to_string(),
    };
    printable(text.as_bytes()).chars().map(spell).collect()
}

fn save_sample(inputs: &Path, sample: &Sample) -> Result<bool> {
    let answer = sample.output.as_bytes();
    let Saved::Known(case) = save_case(inputs, "sample", sample.input.as_bytes(), Some(answer))?
    else {
        return Ok(true);
    };
    match &case.answer {
        Some(own) if !same_lines(&decode(&Mapped::open(own)?), answer) => {
            note(format_args!(
                "note: kept {}, though the judge now shows another answer",
                shown(own)
            ));
        }
        Some(_) => {}
        None => drop(create(&case.input.with_extension("out"), answer)?),
    }
    Ok(false)
}

/// The name under which this problem was saved before, if it was.
fn known_name(
    package: &Package,
    problem: &Problem,
    base: &str,
    judge: Option<&str>,
) -> Option<String> {
    // Some contests show all their problems at one address, which then gives no name.
    let address_names_it = judge.is_some() && identify(&problem.url, "").0 == base;
    let is_same = |config: Config| {
        let (url, title) = (config.url.unwrap_or_default(), config.title.unwrap_or_default());
        // Codeforces shows one problem at two addresses.
        let same_place = same_address(&url, &problem.url)
            || judge == Some("codeforces") && identify(&url, "") == (base.into(), judge);
        same_place && (address_names_it || title == problem.name)
    };
    let folders = std::fs::read_dir(package.inputs("")).ok()?.flatten();
    let mut same = folders.filter(|folder| Config::load(&folder.path()).is_ok_and(is_same));
    same.next()?.file_name().into_string().ok()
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
