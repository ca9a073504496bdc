//! `bee bundle`: one file with a solution and the library code that it uses, proven to work.

mod arms;
mod assemble;
mod cfg;
mod crates;
mod destination;
mod expand;
mod externs;
mod judges;
mod macros;
mod print;
mod proof;
mod refusals;
mod relocate;
mod shake;
mod spelling;
mod strip;
mod syntax;
mod units;

use crate::cli::{Status, for_each_problem, note};
use crate::judge::{Config, config};
use crate::package::{Package, Profile, shown};
use anyhow::{Context, Result};
use crates::Resolution;
use destination::Destination;
use judges::Site;
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required_unless_present = "all")]
    problem: Option<String>,
    /// Bundle every problem
    #[arg(long, conflicts_with_all = ["problem", "output", "copy"])]
    all: bool,
    /// Where to write it, or - for stdout [default: target/submit/PROBLEM.rs]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// atcoder, codeforces, library-checker, kattis, cses, aoj or boj [default: from problem.toml]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
    /// Shorten the library part
    #[arg(long)]
    minify: bool,
    /// Do not compile the bundle or run its cases
    #[arg(long)]
    no_check: bool,
    /// Also put it on the clipboard
    #[arg(long)]
    copy: bool,
}

pub fn run(package: &Package, args: &Args) -> Result<Status> {
    let problems = package.select(args.problem.as_deref())?;
    let chosen = args.judge.as_deref().map(judges::find).transpose()?;
    let clear = |problem| {
        Ok((
            String::as_str(problem),
            Destination::cleared(package, problem, args.output.as_deref())?,
        ))
    };
    let destinations: BTreeMap<&str, Destination> =
        problems.iter().map(clear).collect::<Result<_>>()?;
    let resolution = Resolution::of(package)?;
    for_each_problem(&problems, |problem| {
        let site = chosen.map_or_else(|| default_site(package, problem), Ok)?;
        bundle(package, &resolution, problem, site, &destinations[problem], args)
    })
}

fn default_site(package: &Package, problem: &str) -> Result<Site> {
    let folder = package.inputs(problem);
    let named = Config::load(&folder)?.judge.as_deref().map(judges::find);
    named
        .unwrap_or(Ok(judges::PLAIN))
        .with_context(|| format!("{}: judge", shown(&folder.join(config::FILE_NAME))))
}

fn bundle(
    package: &Package,
    resolution: &Resolution,
    problem: &str,
    site: Site,
    destination: &Destination,
    args: &Args,
) -> Result<Status> {
    let crates = resolution.crates(package.solution(problem)?)?;
    let text = match assemble::assemble(&crates, site.has_proconio, args.minify) {
        // The compiler explains a syntax error better.
        Err(error)
            if error.is::<syntax::Unreadable>()
                && package.build(problem, Profile::Release)?.is_none() =>
        {
            note(format_args!("{problem} does not compile"));
            return Ok(Status::SolutionAtFault);
        }
        text => text?,
    };
    let size = text.len();
    if let Some(limit) = site.max_bytes.filter(|&limit| size > limit) {
        let advice = if args.minify { "" } else { "; --minify shortens the library part" };
        note(format_args!(
            "error: the bundle of {problem} has {size} bytes, and {} takes at most {limit}{advice}",
            site.name
        ));
        return Ok(Status::SolutionAtFault);
    }
    if args.minify && site.forbids_obfuscation {
        note(format_args!(
            "note: contests on {} forbid obfuscated code, which minified code may count as",
            site.name
        ));
    }
    let proven = if args.no_check {
        Some("not checked".into())
    } else {
        proof::prove(package, problem, &text, site)?
    };
    let Some(proven) = proven else {
        return Ok(Status::SolutionAtFault);
    };
    let for_site = match (site.name, site.max_bytes) {
        ("", _) => String::new(),
        (name, None) => format!(" for {name} (its size limit is unknown)"),
        (name, Some(_)) => format!(" for {name}"),
    };
    destination.write(&text, &format!("{size} bytes{for_site}, {proven}"))?;
    if args.copy {
        crate::process::clean_up();
        destination::copy_to_clipboard(&text)?;
        note("copied to the clipboard");
    }
    Ok(Status::Success)
}
