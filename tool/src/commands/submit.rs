//! `bee submit`: bundle, prove and copy a solution, and open the page to paste it into.

use super::bundling::{Flags, site_at_url, write_bundle};
use super::choosing;
use crate::status::Status;
use crate::{browser, clipboard};
use anyhow::Result;
use beeline_bundle::{Crate, Destination, Resolution};
use beeline_judge::cargo::Package;
use beeline_judge::files::{hash, replace, shown};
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
    let mut problem = choosing::open_problem(&package, &name, args.flags.cases.as_deref())?;
    let home = site_at_url(&problem);
    let site = args.flags.choose_site(&mut problem, home)?;
    let resolution = Resolution::of(&package, &package.solution(&name)?.required_features)?;
    let Some(written) =
        write_bundle(&package, &resolution, &problem, site, &destination, &args.flags)?
    else {
        return Ok(Status::SolutionAtFault);
    };
    if site.asks_for_addresses {
        ask_for_addresses(&package, site.name, &written.inlined)?;
    }
    // The clipboard's holder and the browser must outlive bee.
    beeline_judge::process::clean_up();
    match clipboard::copy(&written.text) {
        Ok(()) => note("copied to the clipboard"),
        Err(error) => note(format_args!("{error:#}; submit the file above")),
    }
    let Some(url) = &problem.settings.url else {
        let command = package.set_command(&name, "url", "ADDRESS");
        note(format_args!("no page to open: {name} has no `url`; `{command}` gives it one"));
        return Ok(Status::Success);
    };
    let address = home.and_then(|site| site.submit_address(url)).unwrap_or(url.clone());
    writeln!(stdout(), "submit it at {}", printable(address.as_bytes()))?;
    if let Err(error) = browser::open(&address) {
        note(format_args!("{error:#}"));
    }
    Ok(Status::Success)
}

/// Says how to give a crate from a folder its address, the first time that it is submitted.
fn ask_for_addresses(package: &Package, judge: &str, inlined: &[Crate]) -> Result<()> {
    let mut manifests = String::new();
    for member in inlined
        .iter()
        .filter(|member| member.package.source.is_none() && member.repository().is_none())
    {
        let manifest = member.package.manifest_path.as_std_path();
        let mark = package.target.join("bee/asked-for-address").join(hash(manifest));
        if !mark.exists() {
            replace(&mark, b"")?;
            manifests += &format!("\n  {}", shown(manifest));
        }
    }
    if !manifests.is_empty() {
        note(format_args!(
            "note: {judge}'s rules ask for the address of any library that a model wrote. To have it in the bundle, set `repository = \"ADDRESS\"` under [package] in{manifests}"
        ));
    }
    Ok(())
}
