//! `bee new`: start a problem from templates.

use super::choosing;
use crate::report::scaffold::announce_file;
use crate::scaffold::new;
use crate::status::Status;
use anyhow::Result;
use beeline_judge::cargo::{Package, naming};
use beeline_judge::files::shown;
use beeline_judge::terminal::note;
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
}

pub fn run(args: &Args) -> Result<Status> {
    let (package, name) = match existing(args)? {
        Some(problem) => problem,
        None => (start(&args.problem)?, args.problem.clone()),
    };
    let (package, bee) = (&package, package.bee());
    if args.stress {
        new::helper(package, &name, "generator")?.iter().for_each(announce_file);
    }
    if args.stress || args.reference {
        let mut written = if args.reference { new::reference(package, &name)? } else { None };
        if written.is_none() {
            if args.reference {
                note(format_args!(
                    "note: {name} has no `read!` to copy, so a new reference is the template"
                ));
            }
            written = new::helper(package, &name, "reference")?;
        }
        written.iter().for_each(announce_file);
        let helpers = if args.stress { "the generator and the reference" } else { "the reference" };
        note(format_args!("next: fill in {helpers}, then run `{bee} stress {name}`"));
    }
    Ok(Status::Success)
}

/// The problem that only gets helpers, if the call means one.
fn existing(args: &Args) -> Result<Option<(Package, String)>> {
    let typed = args.problem.as_str();
    if !args.stress && !args.reference {
        return Ok(None);
    }
    if typed.ends_with(".rs") && Path::new(typed).is_file() {
        return choosing::one_problem(Some(typed)).map(Some);
    }
    let package = Package::around(&std::env::current_dir()?)?;
    // `bee new b --stress` starts `b` even beside `cf1_b`, but a reference is for a written solution.
    let name = match args.reference {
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
