//! A case, and picking cases by name.

use crate::terminal::suggestion;
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Case {
    /// The input's path below the folder of cases, without what marks it as an input.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    /// Other files that could be the answer, by their names.
    pub(super) rivals: Vec<Rival>,
}

#[derive(Clone)]
pub(super) struct Rival {
    pub file: PathBuf,
    /// Whether this could be a program's output, and the case's answer could not.
    pub yields: bool,
}

impl Case {
    pub fn new(name: String, input: PathBuf, answer: Option<PathBuf>) -> Case {
        Case { name, input, answer, rivals: Vec::new() }
    }

    /// Any file as an input, with the `.ans` or else the `.out` beside it.
    pub fn of_file(file: &Path) -> Case {
        let beside = ["ans", "out"].map(|end| file.with_extension(end));
        let answer = beside.into_iter().find(|other| other.is_file() && other != file);
        Case::new(file.display().to_string(), file.into(), answer)
    }

    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let rivals = self.rivals.iter().map(|rival| &rival.file);
        std::iter::once(&self.input).chain(&self.answer).chain(rivals)
    }

    /// Whether `bee stress` saved it in `folder`, so that it may break a rule of the statement.
    pub fn is_find_in(&self, folder: &Path) -> bool {
        self.input.parent() == Some(folder) && self.is_numbered_after(&["stress", "max"])
    }

    /// Whether it is called `PREFIX-N`, as the cases that `bee` saves are.
    pub fn is_numbered_after(&self, prefixes: &[&str]) -> bool {
        let parts = self.name.rsplit_once('-');
        parts.is_some_and(|(prefix, n)| prefixes.contains(&prefix) && n.parse::<u32>().is_ok())
    }
}

/// The cases that are named, or else all of them.
pub fn select_cases(cases: Vec<Case>, names: &[String]) -> Result<Vec<Case>> {
    if names.is_empty() {
        return Ok(cases);
    }
    names.iter().map(|name| named_case(&cases, name).cloned()).collect()
}

/// A case by its name, its input file, or the last part of its name if no other ends so.
pub fn named_case<'a>(cases: &'a [Case], typed: &str) -> Result<&'a Case> {
    let (name, file) = (typed.trim_end_matches(".in"), Path::new(typed).canonicalize().ok());
    let ways: [&dyn Fn(&Case) -> bool; 5] = [
        &|case| case.name == typed,
        &|case| case.name == name || file.is_some() && file == case.input.canonicalize().ok(),
        &|case| !name.is_empty() && case.input.ends_with(format!("{name}.in")),
        &|case| case.name.strip_suffix(name).is_some_and(|rest| rest.ends_with(['-', '_', '/'])),
        &|case| {
            let letters = case.name.trim_end_matches(|c: char| c.is_ascii_digit());
            !name.is_empty() && &case.name[letters.len()..] == name
        },
    ];
    for is_named in ways {
        match cases.iter().filter(|case| is_named(case)).collect::<Vec<_>>()[..] {
            [] => {}
            [case] => return Ok(case),
            [first, second, ..] => {
                bail!("the case `{typed}` could be `{}` or `{}`", first.name, second.name)
            }
        }
    }
    let hint = suggestion(typed, cases.iter().map(|case| case.name.as_str()));
    bail!("there is no case `{typed}`.{hint}")
}
