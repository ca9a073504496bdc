//! The steps that `bee bundle` and `bee submit` share: assemble, prove, write.

use crate::report;
use anyhow::{Context, Result, bail, ensure};
use beeline_bundle::{Blame, Crate, Destination, Made, Options, Resolution, proof};
use beeline_judge::cargo::{Binary, Package, Toolchain};
use beeline_judge::files::shown;
use beeline_judge::problem::judges::{self, Site};
use beeline_judge::problem::{Address, Problem, SETTINGS_FILE};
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
    /// Prove it with no overflow checks, as the judge will run it
    #[arg(long)]
    release: bool,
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

    /// The judge that the flag names, or else the problem's settings, or else `home`. It becomes the
    /// problem's for this run, so that its usual limits hold.
    pub fn choose_site(&self, problem: &mut Problem, home: Option<Site>) -> Result<Site> {
        let site = match self.chosen_site()? {
            None => site_in_settings(problem)?.or(home),
            chosen => chosen,
        };
        problem.settings.judge = site.map(|site| site.name.into());
        Ok(site.unwrap_or(judges::PLAIN))
    }
}

fn site_in_settings(problem: &Problem) -> Result<Option<Site>> {
    let site = problem.settings.judge.as_deref().map(judges::find).transpose();
    site.with_context(|| format!("{}: judge", shown(&problem.folder.join(SETTINGS_FILE))))
}

/// The judge at the problem's address.
pub fn site_at_url(problem: &Problem) -> Option<Site> {
    judges::at_host(&Address::of(problem.settings.url.as_deref()?).host)
}

/// The program that `bee submit` would send, built as its judge would. No case is run, nothing is
/// printed, and an unchanged bundle is not compiled again.
pub fn submitted_form(package: &Package, problem: &Problem) -> Result<Binary> {
    let name = &problem.name;
    let build = || {
        let site = site_in_settings(problem)?.or(site_at_url(problem)).unwrap_or(judges::PLAIN);
        let solution = package.solution(name)?;
        let resolution = Resolution::of(package, &solution.required_features)?;
        let crates = resolution.crates(solution, true)?;
        let options = Options {
            toolchain: &resolution.toolchain,
            site,
            keep: &[],
            minify: false,
            is_forced: false,
            progress: &|_| {},
        };
        let Made::Bundle(bundle) = beeline_bundle::make(package, problem, &crates, &options)?
        else {
            bail!("it does not compile");
        };
        let toolchain = Toolchain::for_site(package, site)?;
        proof::Builder::new(package, problem, &crates, &bundle, site, &toolchain).submitted()
    };
    build().with_context(|| format!("cannot build the submitted form of {name}"))
}

pub struct Written {
    pub text: String,
    /// The libraries in it.
    pub inlined: Vec<Crate>,
}

/// `None` if the solution is at fault, which stderr then shows.
pub fn write_bundle(
    package: &Package,
    resolution: &Resolution,
    problem: &Problem,
    site: Site,
    destination: &Destination,
    flags: &Flags,
) -> Result<Option<Written>> {
    let name = &problem.name;
    let crates = resolution.crates(package.solution(name)?, !flags.checked)?;
    let progress = report::bundle::Progress::new(name);
    let options = Options {
        toolchain: &resolution.toolchain,
        site,
        keep: &flags.keep,
        minify: flags.minify,
        is_forced: flags.no_check,
        progress: &|step| progress.show(step),
    };
    let (made, judges_toolchain) = std::thread::scope(|scope| {
        let toolchain = scope.spawn(|| Toolchain::for_site(package, site));
        let made = beeline_bundle::make(package, problem, &crates, &options);
        (made, toolchain.join().expect("finding a compiler does not panic"))
    });
    progress.clear();
    let judges_toolchain = judges_toolchain?;
    let bundle = match made? {
        Made::Bundle(bundle) => bundle,
        Made::CargosErrors(messages) => {
            note(build::failure(name, &messages));
            return Ok(None);
        }
    };
    let told = report::bundle::Told {
        problem: name,
        crates: &crates,
        bundle: &bundle,
        site,
        is_minified: flags.minify,
    };
    let refuse = |blame: Blame, summary: String| {
        let summary = format!("{summary}; --no-check writes it anyway");
        told.conditions().iter().for_each(note);
        ensure!(blame == Blame::Solution, summary);
        note(summary);
        Ok(None)
    };
    told.warnings().iter().for_each(note);
    if let Some(failure) = &bundle.failure {
        let blame = bundle.blame_for(failure);
        if !flags.no_check {
            note(failure.rendered().trim_end());
            return refuse(blame, told.failure(blame));
        }
        note(format_args!("warning: {}", told.failure(blame)));
    }
    if let Some(error) = told.too_large() {
        note(error);
        return Ok(None);
    }
    told.obfuscation().iter().for_each(note);

    let mut proven = "not checked".to_owned();
    if !flags.no_check {
        progress.show("compiling it, and running its cases");
        let builder =
            proof::Builder::new(package, problem, &crates, &bundle, site, &judges_toolchain);
        let proof = proof::prove(&builder, !flags.release);
        progress.clear();
        let proof = proof?;
        report::proof::show_faults(problem, &proof)?;
        match bundle.blame_after(&proof) {
            Some(blame) if !proof.compilation.compiles => {
                return refuse(blame, told.failure(blame));
            }
            Some(blame) => return refuse(blame, report::proof::failure(problem, &proof)),
            None => report::proof::note_unmatched(package, site, &proof)?,
        }
        proven = report::proof::announced(problem, &proof, bundle.edition.as_str());
    }
    destination.write(&bundle.text)?;
    let summary = told.summary(&proven);
    match destination {
        Destination::Stdout => note(summary),
        Destination::File(path) => writeln!(stdout(), "{}: {summary}", shown(path))?,
    }
    let inlined = bundle.inlined[1..].iter().map(|&index| crates[index].clone()).collect();
    Ok(Some(Written { text: bundle.text, inlined }))
}
