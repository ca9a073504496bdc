//! `bee bundle`: write a solution as one file to submit, and prove that it works.

use super::bundling::{Flags, write_bundle};
use super::choosing;
use super::each_problem::for_each_problem;
use crate::status::Status;
use anyhow::Result;
use beeline_bundle::{Destination, Resolution};
use beeline_judge::terminal::note;
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Its name, the end of its name, or its file [default: the one edited last]
    problem: Option<String>,
    /// Bundle every problem
    #[arg(long, conflicts_with_all = ["problem", "output", "copy", "cases"])]
    all: bool,
    /// Where to write it, or - for stdout [default: target/submit/PROBLEM.rs]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
    /// Also put it on the clipboard
    #[arg(long)]
    copy: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    args.flags.chosen_site()?;
    let (package, problems) = if args.all {
        choosing::problems(None)?
    } else {
        choosing::one_problem(args.problem.as_deref())
            .map(|(package, name)| (package, vec![name]))?
    };
    let mut destinations = BTreeMap::new();
    for name in &problems {
        destinations.insert(&**name, Destination::cleared(&package, name, args.output.as_deref())?);
    }
    let mut resolutions = BTreeMap::new();
    for_each_problem(&problems, |name| {
        let open = if args.all { choosing::open_one_of_all } else { choosing::open_problem };
        let mut problem = open(&package, name, args.flags.cases.as_deref())?;
        let site = args.flags.choose_site(&mut problem, None)?;
        let required = &package.solution(name)?.required_features;
        if !resolutions.contains_key(required) {
            resolutions.insert(required, Resolution::of(&package, required)?);
        }
        let resolution = &resolutions[required];
        let written =
            write_bundle(&package, resolution, &problem, site, &destinations[name], &args.flags)?;
        let Some(written) = written else { return Ok(Status::SolutionAtFault) };
        if args.copy {
            beeline_judge::process::clean_up();
            crate::clipboard::copy(&written.text)?;
            note("copied to the clipboard");
        }
        Ok(Status::Success)
    })
}
