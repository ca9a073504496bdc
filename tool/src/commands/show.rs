//! `bee show`: draw the graph or the grid of a case.

use super::choosing;
use crate::browser;
use crate::report::picture::{self, MOST_FIGURES, excess};
use crate::status::Status;
use crate::stress::{Drawers, Figure, case_or_file};
use anyhow::{Context, Result, bail, ensure};
use beeline_judge::files::{Mapped, replace, shown};
use beeline_judge::problem::find_helper;
use beeline_judge::terminal::{note, quoted};
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    problem: String,
    /// One of its cases, or an input file
    case: String,
    /// Write the SVG here (`-` is stdout), and do not open it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Status> {
    let (package, name) = &choosing::one_problem(Some(&args.problem))?;
    let problem = &choosing::open_quietly(package, name, None)?;
    let case = case_or_file(&problem.cases, &args.case)?;
    let drawers =
        Drawers { package, problem, reference: find_helper(&problem.folder, "reference")? };
    let figures =
        drawers.figures(&case.input).with_context(|| format!("cannot show {}", case.name))?;

    let (fit, large): (Vec<&Figure>, Vec<_>) = figures.iter().partition(|it| excess(it).is_none());
    match large.first().and_then(|it| excess(it)) {
        Some(excess) if fit.is_empty() => bail!(
            "{excess}\nif the solution fails on it, this makes it smaller: {} stress {} --from {}",
            package.bee(),
            quoted(name),
            quoted(&args.case)
        ),
        Some(excess) => note(format_args!("note: {} left out: {excess}", large.len())),
        None => {}
    }
    if fit.len() > MOST_FIGURES {
        note(format_args!("note: these are the first {MOST_FIGURES} of {}", fit.len()));
    }
    let svg = picture::svg(&fit[..fit.len().min(MOST_FIGURES)]);

    let stem = case.input.file_stem().unwrap_or_default().to_string_lossy();
    let usual = package.target.join("bee").join("pictures").join(format!("{name}-{stem}.svg"));
    let file = args.output.as_deref().unwrap_or(&usual);
    if file == Path::new("-") {
        std::io::stdout().write_all(svg.as_bytes())?;
        return Ok(Status::Success);
    }
    let is_replaceable =
        || Mapped::open(file).is_ok_and(|it| it.is_empty() || picture::is_picture(&it));
    ensure!(
        file.symlink_metadata().map_or(true, |it| it.is_file() && is_replaceable()),
        "{} exists and is no picture of bee's, so it is left alone; choose another name",
        shown(file)
    );
    replace(file, svg.as_bytes())?;
    writeln!(std::io::stdout(), "wrote {}", shown(file))?;
    if args.output.is_none() {
        browser::open_file(file)?;
    }
    Ok(Status::Success)
}
