//! What became of a bundle.

use beeline_bundle::{Blame, Bundle, Coarse, Crate, SOLUTION};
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

/// One bundle, and what it was made of and for.
pub struct Told<'a> {
    pub problem: &'a str,
    pub crates: &'a [Crate],
    pub bundle: &'a Bundle,
    pub site: Site,
}

impl Told<'_> {
    pub fn warnings(&self) -> Vec<String> {
        let Bundle { edition, differences, calls_dbg, coarse, .. } = self.bundle;
        let mut all = Vec::new();
        for it in differences.iter().take(MAX_DIFFERENCES) {
            let (name, own) = (self.named(it.index), self.crates[it.index].edition);
            let (cause, code) = (&it.cause, window(it.code.as_bytes(), 0, 100));
            let warning = format!(
                "warning: {name} is written for edition {own}, and may behave differently under edition {edition}: {cause}\n  {code}"
            );
            all.push(warning.trim_end().to_owned());
        }
        if let more @ 1.. = differences.len() - all.len() {
            all.push(format!("warning: and {more} more such places"));
        }
        let dbg = "the solution still calls dbg!, which prints on the judge too, and takes time";
        all.extend(calls_dbg.then(|| format!("warning: {dbg}")));
        let cause = coarse.map(|coarse| match coarse {
            Coarse::SmallestFails => "the smallest bundle did not compile",
            Coarse::UnknownWording => "bee cannot read this compiler's warnings",
        });
        all.extend(cause.map(|cause| format!("note: {cause}, so more of the library is left in")));
        all
    }

    fn named(&self, index: usize) -> String {
        match (index, &self.crates[index].package) {
            (SOLUTION, _) => "the solution".into(),
            (_, package) => format!("the crate {} {}", package.name, package.version),
        }
    }

    /// Of a bundle that does not compile.
    pub fn failure(&self, blame: Blame) -> String {
        let (problem, edition) = (self.problem, self.bundle.edition);
        let place = |index: usize| match self.crates[index].edition {
            own if own == edition => self.named(index),
            own => format!("{}, which is written for edition {own}", self.named(index)),
        };
        let cause = match blame {
            Blame::Solution => format!("the first error is in {}", place(SOLUTION)),
            Blame::Crate(index) => format!("the first error is in {}", place(index)),
            Blame::Bundler => "the solution does by itself, so bee is at fault".into(),
        };
        format!("the bundle of {problem} does not compile under edition {edition}: {cause}")
    }

    pub fn summary(&self, proven: &str) -> String {
        let for_site = match (self.site.name, self.site.max_bytes) {
            ("", _) => String::new(),
            (name, None) => format!(" for {name} (its size limit is unknown)"),
            (name, Some(_)) => format!(" for {name}"),
        };
        let kept = self.bundle.kept.iter().map(|&index| self.crates[index].package.name.as_str());
        let kept = match Vec::from_iter(kept).join(" and ") {
            none if none.is_empty() => none,
            names => format!(", with the judge's {names}"),
        };
        format!("{} bytes{for_site}{kept}, {proven}", self.bundle.text.len())
    }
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
