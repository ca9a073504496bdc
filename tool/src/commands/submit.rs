//! `bee submit`: bundle, prove and copy a solution, and open the page to paste it into.

use super::bundling::{Flags, write_bundle};
use super::choosing;
use crate::status::Status;
use crate::{browser, clipboard};
use anyhow::Result;
use beeline_bundle::{Destination, Resolution};
use beeline_judge::files::shown;
use beeline_judge::problem::{SETTINGS_FILE, judges};
use beeline_judge::terminal::{note, printable};
use std::io::{Write, stdout};

#[derive(clap::Args)]
pub struct Args {
    /// Its name, the end of its name, or its file [default: the one edited last]
    problem: Option<String>,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: &Args) -> Result<Status> {
    args.flags.chosen_site()?;
    let (package, name) = choosing::one_problem(args.problem.as_deref())?;
    let destination = Destination::cleared(&package, &name, None)?;
    let problem = choosing::open_problem(&package, &name, args.flags.cases.as_deref())?;
    let host = problem.settings.url.as_deref().and_then(|url| url.split('/').nth(2));
    let home = host.and_then(judges::at_host);
    let site = args.flags.site(&problem)?.or(home).unwrap_or(judges::PLAIN);
    let resolution = Resolution::of(&package)?;
    let Some(text) =
        write_bundle(&package, &resolution, &problem, site, &destination, &args.flags)?
    else {
        return Ok(Status::SolutionAtFault);
    };
    // The clipboard's holder and the browser must outlive bee.
    beeline_judge::process::clean_up();
    match clipboard::copy(&text) {
        Ok(()) => note("copied to the clipboard"),
        Err(error) => note(format_args!("{error:#}; submit the file above")),
    }
    let Some(url) = &problem.settings.url else {
        let file = shown(&package.inputs(&name).join(SETTINGS_FILE));
        note(format_args!("no page to open: {file} has no `url`"));
        return Ok(Status::Success);
    };
    let address = home.and_then(|it| it.submit_address(url)).unwrap_or(url.clone());
    writeln!(stdout(), "submit it at {}", printable(address.as_bytes()))?;
    if let Err(error) = browser::open(&address) {
        note(format_args!("{error:#}"));
    }
    Ok(Status::Success)
}
