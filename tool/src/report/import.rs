//! What was made of a page, and how sure that is.

use super::scaffold::announce_problem_with;
use crate::scaffold::import::{Imported, Reading};
use beeline_import::Dialect;
use beeline_judge::cargo::Package;
use beeline_judge::terminal::note;

pub fn announce_import(package: &Package, imported: &Imported) {
    let name = &imported.stored.name;
    if !imported.has_address {
        let command = package.set_command(name, "url", "ADDRESS");
        note(format_args!("note: the page does not give its address; to submit: {command}"));
    }
    if !imported.has_samples {
        note(format_args!("note: no sample was found on the page, so nothing can be tested yet"));
    }
    let settings = imported.settings.iter();
    let mut lines: Vec<_> =
        settings.map(|(key, value)| format!("from the statement: {key} = {value}")).collect();
    lines.extend(imported.reading.iter().flat_map(reading));
    announce_problem_with(package, &imported.stored, &lines);
}

fn reading(Reading { format, dialect, unwritten }: &Reading) -> Vec<String> {
    let has_rules = *dialect == Dialect::Beeline;
    let mut lines = vec![String::from(match format.is_whole {
        false => "not all of the input is understood: the code has a TODO where its reading stops",
        true if !has_rules => "the code reads every sample to its end",
        true if format.is_drawable() => {
            "the code reads every sample to its end, and every value has a range"
        }
        true => {
            "the code reads every sample to its end, but a value has no range, which `bee stress` needs"
        }
    })];
    if has_rules && !format.unstated.is_empty() {
        lines.push(format!("constraints that are only a comment: {}", format.unstated.len()));
    }
    if let Some(code) = unwritten {
        lines.push("the solution is no untouched template with an empty `read! {}` or `input! {}`, so here is the code:".into());
        lines.extend(code.lines().map(|line| format!("  {line}")));
    }
    lines
}
