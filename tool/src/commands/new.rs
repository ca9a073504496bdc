//! `bee new`: start a problem from templates.

use super::choosing;
use crate::report::scaffold::announce_file;
use crate::scaffold::new::{self, Scaffolded, Started};
use crate::scaffold::opening::{CHECKER, INTERACTOR, prints};
use crate::status::Status;
use anyhow::Result;
use beeline_judge::cargo::{Package, naming};
use beeline_judge::files::shown;
use beeline_judge::terminal::{note, quoted};
use std::path::Path;

#[derive(clap::Args)]
pub struct Args {
    /// The problem's name, which is also its binary's
    problem: String,
    /// Also write a generator and a reference for `bee stress`; the problem may exist already
    #[arg(long)]
    stress: bool,
    /// Also write a reference that starts with the solution's own `read!`; the problem may exist already
    #[arg(long)]
    reference: bool,
    /// Also write a checker that starts so, for a problem with several right answers
    #[arg(long)]
    checker: bool,
    /// Also write an interactor that starts so, for an interactive problem
    #[arg(long)]
    interactor: bool,
}

impl Args {
    fn copies_the_solution(&self) -> bool {
        self.reference || self.checker || self.interactor
    }
}

pub fn run(args: &Args) -> Result<Status> {
    let (package, name) = &match existing(args)? {
        Some(problem) => problem,
        None => (start(&args.problem)?, args.problem.clone()),
    };
    for (wanted, referee) in [(args.checker, CHECKER), (args.interactor, INTERACTOR)] {
        if wanted {
            announce_helper(name, referee.role, new::referee(package, name, &referee)?);
            advise(package, name, referee.role, "test");
        }
    }
    if args.stress || args.reference {
        for_stress(package, name, args)?;
    }
    Ok(Status::Success)
}

fn for_stress(package: &Package, name: &str, args: &Args) -> Result<()> {
    let mut roles = Vec::new();
    if args.stress {
        new::helper(package, name, "generator")?.iter().for_each(announce_file);
        roles.push("generator");
    }
    if is_interactive(package, name) {
        note(format_args!(
            "note: {name} is interactive, so it gets no reference: the interactor judges, and the ranges in its read! do for a generator"
        ));
    } else {
        match args.reference {
            true => announce_helper(name, "reference", new::reference(package, name)?),
            false => new::helper(package, name, "reference")?.iter().for_each(announce_file),
        }
        roles.push("reference");
    }
    if !roles.is_empty() {
        advise(package, name, &roles.join(" and the "), "stress");
    }
    Ok(())
}

/// Settings that cannot be read are left for `bee test` to complain of.
fn is_interactive(package: &Package, name: &str) -> bool {
    let problem = choosing::open_quietly(package, name, None);
    problem.is_ok_and(|problem| {
        problem.interactor.is_some() || problem.settings.interactive == Some(true)
    })
}

fn announce_helper(name: &str, role: &str, (file, copy): Started) {
    file.iter().for_each(announce_file);
    match (file, copy) {
        (Some(Scaffolded::Created(_)), None) => {
            note(format_args!("note: {name} has no `read!` to copy, so the {role} is the template"))
        }
        (Some(Scaffolded::Created(_)), Some(copy)) if prints(&copy) => note(format_args!(
            "warning: {name} prints before its last `read!`, and the {role} has those lines too, with any fault in them: write them anew"
        )),
        _ => {}
    }
}

fn advise(package: &Package, name: &str, role: &str, command: &str) {
    let (bee, name) = (package.bee(), quoted(name));
    note(format_args!("next: fill in the {role}, then run `{bee} {command} {name}`"));
}

/// The problem that only gets helpers, if the call means one.
fn existing(args: &Args) -> Result<Option<(Package, String)>> {
    let typed = args.problem.as_str();
    if !args.stress && !args.copies_the_solution() {
        return Ok(None);
    }
    if typed.ends_with(".rs") && Path::new(typed).is_file() {
        return choosing::one_problem(Some(typed)).map(Some);
    }
    let package = Package::around(&std::env::current_dir()?)?;
    // `bee new b --stress` starts `b` even beside `cf1_b`, but a copy is of a written solution.
    let name = match args.copies_the_solution() {
        true => naming::meant(&package, typed)?,
        false => package.solution(typed).ok().map(|target| target.name.clone()),
    };
    Ok(name.map(|name| (package, name)))
}

fn start(name: &str) -> Result<Package> {
    let package = Package::around(&std::env::current_dir()?)?;
    new::problem(&package, name)?.iter().for_each(announce_file);
    let (sample, bee) = (shown(&package.inputs(name).join("sample-1")), package.bee());
    note(format_args!("next: save a sample as {sample}.in and .out, then run `{bee} test {name}`"));
    if Package::around(&package.root)?.solution(name).is_err() {
        note(format_args!(
            "note: Cargo does not find binaries by itself here; add a [[bin]] for {name}"
        ));
    }
    Ok(package)
}
