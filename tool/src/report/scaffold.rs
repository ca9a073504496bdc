//! Which files were made for a problem.

use crate::scaffold::listen::{Remark, Stored};
use crate::scaffold::new::Scaffolded;
use beeline_judge::cargo::Package;
use beeline_judge::files::shown;
use beeline_judge::problem::SETTINGS_FILE;
use beeline_judge::terminal::note;
use std::io::{Write, stdout};

pub fn announce_file(file: &Scaffolded) {
    match file {
        Scaffolded::Created(path) => drop(writeln!(stdout(), "created {}", shown(path))),
        Scaffolded::Kept(path) => note(format_args!("kept {}", shown(path))),
    }
}

pub fn announce_problem(package: &Package, stored: &Stored) {
    announce_problem_with(package, stored, &[]);
}

/// With further lines before the next step.
pub fn announce_problem_with(package: &Package, stored: &Stored, details: &[String]) {
    let Stored { name, title, new_samples, .. } = stored;
    for remark in &stored.remarks {
        note(match remark {
            Remark::KeptAnswer(file) => {
                format!("note: kept {}, though the judge now shows another answer", shown(file))
            }
            Remark::NamedFile { file, stream } => format!(
                "note: {name} must use the file {file:?} in place of {stream}, here as on the judge"
            ),
            Remark::MissingSetting(key, value) => format!(
                "note: kept {}; to judge as the site does: {}",
                shown(&package.inputs(name).join(SETTINGS_FILE)),
                package.set_command(name, key, value)
            ),
            Remark::Unrecorded(warning) => format!("note: {name}: {warning}"),
            Remark::Interactive => format!(
                "note: {name} is interactive; to judge it, start an interactor: {} new {name} --interactor",
                package.bee()
            ),
        });
    }
    let (verb, bee) = (if stored.is_new { "created" } else { "kept" }, package.bee());
    let details: String = details.iter().map(|line| format!("  {line}\n")).collect();
    let _ = writeln!(
        stdout(),
        "{title}: {verb} {}, new samples: {new_samples}\n{details}next: {bee} test {name}",
        shown(&stored.source)
    );
}
