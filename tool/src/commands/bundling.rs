//! The steps that `bee bundle` and `bee submit` share: assemble, prove, write.

use crate::report;
use anyhow::{Context, Result, bail, ensure};
use beeline_bundle::{Destination, Options, Resolution, SOLUTION, Unreadable, proof};
use beeline_judge::cargo::{self, Package, Profile};
use beeline_judge::files::shown;
use beeline_judge::problem::judges::{self, Site};
use beeline_judge::problem::{Problem, SETTINGS_FILE};
use beeline_judge::report::build;
use beeline_judge::terminal::note;
use std::io::{Write, stdout};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Flags {
    #[arg(long, value_name = "NAME", help = format!("{} [default: from problem.toml]", judges::names()))]
    judge: Option<String>,
    /// Leave this crate a crate, because the judge has it
    #[arg(long, value_name = "CRATE", value_delimiter = ',')]
    keep: Vec<String>,
    /// Shorten the library part
    #[arg(long)]
    minify: bool,
    /// Keep the checks of the input, which cfg(bee_lean) leaves out
    #[arg(long)]
    checked: bool,
    /// Write the bundle without proving it
    #[arg(long)]
    no_check: bool,
    /// Prove it on the cases in this folder or file, not on those in inputs/PROBLEM
    #[arg(long, value_name = "PATH")]
    pub cases: Option<PathBuf>,
}

impl Flags {
    pub fn chosen_site(&self) -> Result<Option<Site>> {
        self.judge.as_deref().map(judges::find).transpose()
    }

    /// The judge that the flag names, or else the problem's settings.
    pub fn site(&self, problem: &Problem) -> Result<Option<Site>> {
        let Some(name) = problem.settings.judge.as_ref().filter(|_| self.judge.is_none()) else {
            return self.chosen_site();
        };
        judges::find(name)
            .map(Some)
            .with_context(|| format!("{}: judge", shown(&problem.folder.join(SETTINGS_FILE))))
    }
}

/// Returns the bundle's text, or `None` if the solution is at fault, which stderr then shows.
pub fn write_bundle(
    package: &Package,
    resolution: &Resolution,
    problem: &Problem,
    site: Site,
    destination: &Destination,
    flags: &Flags,
) -> Result<Option<String>> {
    let name = &problem.name;
    let crates = resolution.crates(package.solution(name)?, !flags.checked)?;
    let edition = site.edition(crates[SOLUTION].edition.as_str());
    let progress = report::bundle::Progress::new(name);
    let options = Options {
        toolchain: &resolution.toolchain,
        edition: serde_json::from_value(edition.into())?,
        kept: beeline_bundle::kept_crates(&crates, site, &flags.keep)?,
        minify: flags.minify,
        is_forced: flags.no_check,
        progress: &|step| progress.show(step),
    };
    let assembled = beeline_bundle::assemble(package, &crates, &options);
    progress.clear();
    // The compiler explains a fault of the solution better, and at the user's own lines.
    let cargo_builds = || -> Result<bool> {
        Ok(build::announced(name, cargo::build(package, problem, Profile::Release)?).is_some())
    };
    let bundle = match assembled {
        Ok(Some(bundle)) => bundle,
        Err(error) if !error.is::<Unreadable>() || cargo_builds()? => return Err(error),
        Ok(None) if cargo_builds()? => bail!("{name} changed while it was bundled"),
        _ => return Ok(None),
    };
    report::bundle::warnings(&bundle, &crates, edition).iter().for_each(note);
    if let Some(failure) = &bundle.failure {
        let culprit = bundle.culprit(&failure.messages);
        let summary = report::bundle::failure(name, &crates, culprit, edition);
        if flags.no_check {
            note(format_args!("warning: {summary}"));
        } else {
            if cargo_builds()? {
                note(failure.messages.trim_end());
                let summary = format!("{summary}. Cargo builds it; --no-check writes it anyway");
                ensure!(culprit == SOLUTION && !failure.solution_is_sound, summary);
                note(summary);
            }
            return Ok(None);
        }
    }
    let size = bundle.text.len();
    if let Some(limit) = site.max_bytes.filter(|&limit| size > limit) {
        note(report::bundle::too_large(name, size, site, limit, flags.minify));
        return Ok(None);
    }
    report::bundle::advice(site, flags.minify).iter().for_each(note);

    let mut proven = "not checked".to_owned();
    if !flags.no_check {
        progress.show("compiling it, and running its cases");
        let kept = bundle.kept.iter().map(|&index| &crates[index]).collect::<Vec<_>>();
        let proof = proof::prove(package, problem, &bundle.text, site, &kept);
        progress.clear();
        let proof = proof?;
        let Some(shown) = report::proof::announced(problem, &proof)? else {
            ensure!(
                proof.differs_from_cargo.is_empty(),
                "the bundle of {name} is at fault, not the solution"
            );
            let culprit = bundle.culprit(&proof.messages);
            ensure!(
                proof.compiled || culprit == SOLUTION,
                report::bundle::failure(name, &crates, culprit, edition)
            );
            return Ok(None);
        };
        proven = shown;
    }
    destination.write(&bundle.text)?;
    let summary = report::bundle::summary(&bundle, &crates, site, &proven);
    match destination {
        Destination::Stdout => note(summary),
        Destination::File(path) => writeln!(stdout(), "{}: {summary}", shown(path))?,
    }
    Ok(Some(bundle.text))
}
