//! `bee import`: start problems from their saved or copied pages.

use crate::clipboard;
use crate::report::import::announce_import;
use crate::scaffold::import;
use crate::status::Status;
use anyhow::{Context, Result, ensure};
use beeline_import::{MAX_PAGE_BYTES, PageError, Statement, statements};
use beeline_judge::cargo::Package;
use beeline_judge::files::{decode, shown};
use beeline_judge::terminal::print_error;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Saved pages of AtCoder, Codeforces or BOJ, or `-` for stdin [default: the page on the clipboard]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The page's address, if it does not say
    #[arg(long, value_name = "ADDRESS")]
    url: Option<String>,
    /// The problem's name, in place of the one that its address gives
    #[arg(long)]
    name: Option<String>,
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(
        args.files.len() < 2 || args.url.is_none() && args.name.is_none(),
        "--url and --name are for one page, and {} were given",
        args.files.len()
    );
    let folder = std::env::current_dir()?;
    let mut package = Package::around(&folder)?;
    let url = args.url.as_deref();
    let mut pages: Vec<_> = args.files.iter().map(|file| saved(file, url)).collect();
    if pages.is_empty() {
        pages.push(copied(url).context("cannot import what is on the clipboard"));
    }
    let mut status = Status::Success;
    let mut fail = |error: anyhow::Error| {
        print_error(&error);
        status = Status::SetupAtFault;
    };
    for page in pages {
        let problems = page.map_err(&mut fail).unwrap_or_default();
        ensure!(
            problems.len() < 2 || args.name.is_none(),
            "--name is for one problem, and the page has {}",
            problems.len()
        );
        for statement in &problems {
            match import::save(&package, statement, args.name.as_deref()) {
                Ok(imported) => announce_import(&package, &imported),
                Err(error) => fail(error),
            }
        }
        if args.files.len() > 1 {
            package = Package::around(&folder)?;
        }
    }
    Ok(status)
}

fn saved(file: &Path, url: Option<&str>) -> Result<Vec<Statement>> {
    let is_stdin = file == Path::new("-");
    let read = || -> Result<_> {
        let mut bytes = Vec::new();
        let source: Box<dyn Read> =
            if is_stdin { Box::new(std::io::stdin()) } else { Box::new(File::open(file)?) };
        source.take(MAX_PAGE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MAX_PAGE_BYTES, PageError::TooLarge);
        let text = decode(&bytes);
        let html =
            str::from_utf8(&text).context("it is neither UTF-8 nor UTF-16; save the page as HTML");
        Ok(statements(html?, url)?)
    };
    let name = if is_stdin { "stdin".into() } else { shown(file).to_string() };
    read().with_context(|| format!("cannot import {name}"))
}

fn copied(url: Option<&str>) -> Result<Vec<Statement>> {
    // Text may be a page's source.
    let text = clipboard::paste()?;
    Ok(statements(&text, url)?)
}
