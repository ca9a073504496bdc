//! What became of a bundle.

use beeline_bundle::{Bundle, Crate, SOLUTION};
use beeline_judge::problem::judges::Site;
use beeline_judge::terminal::{note, window};
use console::Term;
use std::time::{Duration, Instant};

/// Where there is no terminal, the steps are written out once a bundle has taken this long.
const PATIENCE: Duration = Duration::from_secs(4);
const MAX_DIFFERENCES: usize = 8;

/// One line on stderr that names the current step.
pub struct Progress<'a> {
    problem: &'a str,
    start: Instant,
    terminal: Term,
}

impl Progress<'_> {
    pub fn new(problem: &str) -> Progress<'_> {
        Progress { problem, start: Instant::now(), terminal: Term::stderr() }
    }

    pub fn show(&self, step: &str) {
        let line = format!("bundling {}: {step}", self.problem);
        if self.terminal.is_term() {
            self.clear();
            let width = usize::from(self.terminal.size().1).saturating_sub(1);
            let _ = self.terminal.write_str(&console::truncate_str(&line, width, ""));
        } else if self.start.elapsed() > PATIENCE {
            note(line);
        }
    }

    pub fn clear(&self) {
        if self.terminal.is_term() {
            let _ = self.terminal.clear_line();
        }
    }
}

pub fn warnings(bundle: &Bundle, crates: &[Crate], edition: &str) -> Vec<String> {
    let differences = bundle.differences.iter().take(MAX_DIFFERENCES).map(|it| {
        format!(
            "warning: {} is written for edition {}, and may behave differently under edition {edition}: {}\n  {}",
            named(crates, it.index),
            crates[it.index].edition,
            it.cause,
            window(it.code.as_bytes(), 0, 100)
        ).trim_end().to_owned()
    });
    let mut all: Vec<String> = differences.collect();
    if let more @ 1.. = bundle.differences.len() - all.len() {
        all.push(format!("warning: and {more} more such places"));
    }
    if bundle.calls_dbg {
        all.push(
            "warning: the solution still calls dbg!, which prints on the judge too, and takes time"
                .into(),
        );
    }
    if bundle.is_coarse {
        all.push(
            "note: the smallest bundle did not compile, so more of the library is left in".into(),
        );
    }
    all
}

fn named(crates: &[Crate], index: usize) -> String {
    match (index, &crates[index].package) {
        (SOLUTION, _) => "the solution".into(),
        (_, package) => format!("the crate {} {}", package.name, package.version),
    }
}

pub fn failure(problem: &str, crates: &[Crate], culprit: usize, edition: &str) -> String {
    let place = named(crates, culprit);
    let written_for = match crates[culprit].edition.as_str() {
        own if own == edition => String::new(),
        own => format!(", which is written for edition {own}"),
    };
    format!(
        "the bundle of {problem} does not compile under edition {edition}: the first error is in {place}{written_for}"
    )
}

pub fn too_large(
    problem: &str,
    size: usize,
    site: Site,
    limit: usize,
    is_minified: bool,
) -> String {
    let advice = if is_minified { "" } else { "; --minify shortens the library part" };
    format!(
        "error: the bundle of {problem} has {size} bytes, and {} takes at most {limit}{advice}",
        site.name
    )
}

pub fn advice(site: Site, is_minified: bool) -> Option<String> {
    (is_minified && site.forbids_obfuscation).then(|| {
        format!(
            "note: contests on {} forbid obfuscated code, which minified code may count as",
            site.name
        )
    })
}

pub fn summary(bundle: &Bundle, crates: &[Crate], site: Site, proven: &str) -> String {
    let for_site = match (site.name, site.max_bytes) {
        ("", _) => String::new(),
        (name, None) => format!(" for {name} (its size limit is unknown)"),
        (name, Some(_)) => format!(" for {name}"),
    };
    let kept = Vec::from_iter(bundle.kept.iter().map(|&index| crates[index].package.name.as_str()));
    let kept = if kept.is_empty() {
        String::new()
    } else {
        format!(", with the judge's {}", kept.join(" and "))
    };
    format!("{} bytes{for_site}{kept}, {proven}", bundle.text.len())
}
