//! `bee show`: draw the graph or the grid of a case.

use super::choosing;
use super::readers::readers;
use crate::browser;
use crate::report::picture::{self, MOST_FIGURES, excess};
use crate::status::Status;
use anyhow::{Context, Result, bail};
use beeline_bundle::seal::{self, Comment};
use beeline_judge::files::shown;
use beeline_judge::terminal::{note, quoted};
use beeline_stress::{Figure, case_or_file};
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
    let figures = readers(package, problem)
        .and_then(|readers| readers.figures(&case.input))
        .with_context(|| format!("cannot show {}", case.name))?;

    let (shown_figures, large): (Vec<&Figure>, Vec<_>) =
        figures.iter().partition(|figure| excess(figure).is_none());
    match large.first().and_then(|figure| excess(figure)) {
        Some(excess) if shown_figures.is_empty() => bail!(
            "{excess}\nif the solution fails on it, this makes it smaller: {} stress {} --from {}",
            package.bee(),
            quoted(name),
            quoted(&args.case)
        ),
        Some(excess) => note(format_args!("note: {} left out: {excess}", large.len())),
        None => {}
    }
    if shown_figures.len() > MOST_FIGURES {
        note(format_args!("note: these are the first {MOST_FIGURES} of {}", shown_figures.len()));
    }
    let svg = picture::svg(&shown_figures[..shown_figures.len().min(MOST_FIGURES)]);

    let stem = case.input.file_stem().unwrap_or_default().to_string_lossy();
    let usual = package.target.join("bee").join("pictures").join(format!("{name}-{stem}.svg"));
    let file = args.output.as_deref().unwrap_or(&usual);
    if file == Path::new("-") {
        std::io::stdout().write_all(svg.as_bytes())?;
        return Ok(Status::Success);
    }
    seal::write(file, &svg, Comment::Xml)?;
    writeln!(std::io::stdout(), "wrote {}", shown(file))?;
    if args.output.is_none() {
        browser::open_file(file)?;
    }
    Ok(Status::Success)
}
