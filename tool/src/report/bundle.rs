//! What became of a bundle.

use beeline_bundle::{Blame, Bundle, Coarse, Crate, SOLUTION};
use beeline_judge::problem::judges::Site;
use beeline_judge::terminal::{note, window};
use console::Term;
use std::time::{Duration, Instant};

/// Where there is no terminal, the steps are written out once a bundle has taken this long.
const PATIENCE: Duration = Duration::from_secs(4);
const MAX_DIFFERENCES: usize = 8;
const MAX_PARTS: usize = 8;
const MAX_CAUSES: usize = 3;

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
    pub is_minified: bool,
}

impl Told<'_> {
    pub fn warnings(&self) -> Vec<String> {
        let Bundle { edition, differences, calls_dbg, coarse, .. } = self.bundle;
        let mut all = Vec::new();
        for difference in differences.iter().take(MAX_DIFFERENCES) {
            let (name, own) = (self.named(difference.index), self.crates[difference.index].edition);
            let (cause, code) = (&difference.cause, window(difference.code.as_bytes(), 0, 100));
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
        all.extend(self.features());
        all.extend(self.bundle.kept.iter().filter_map(|&index| self.other_version(index)));
        all
    }

    fn features(&self) -> Option<String> {
        let own = &self.crates[SOLUTION];
        let plural = if self.bundle.features.len() > 1 { "s" } else { "" };
        let names = listed(&self.bundle.features)?;
        let defaults = own.features.contains("default");
        let advice =
            if defaults { "; --no-default-features turns off the default ones" } else { "" };
        Some(format!(
            "note: the feature{plural} {names} of {} decided what went in{advice}",
            own.package.name
        ))
    }

    fn other_version(&self, index: usize) -> Option<String> {
        let (theirs, own) =
            (self.crates[index].other_version(self.site)?, &self.crates[index].package);
        Some(format!(
            "note: the bundle uses {}'s {} {theirs} in place of your {}",
            self.site.name, own.name, own.version
        ))
    }

    /// `None` if it fits, or the limit is unknown.
    pub fn too_large(&self) -> Option<String> {
        let (Told { problem, bundle, site, .. }, size) = (self, self.bundle.text.len());
        let limit = site.max_bytes.filter(|&limit| size > limit)?;
        let mut parts = vec![(bundle.solution_bytes, "the solution, with its comments".to_owned())];
        for weight in &bundle.weights {
            // An exported macro has a module to itself.
            let name = |cause: &String| {
                cause.strip_prefix("__").map_or(cause.clone(), |name| format!("{name}!"))
            };
            let path = Vec::from_iter(weight.module.iter().map(name)).join("::");
            let causes = listed(&weight.causes[..weight.causes.len().min(MAX_CAUSES)]);
            let causes =
                causes.map(|causes| format!(", for the solution's {causes}")).unwrap_or_default();
            parts.push((weight.bytes, path + &causes));
        }
        parts.sort_by_key(|part| std::cmp::Reverse(part.0));
        let mut text = format!(
            "error: the bundle of {problem} has {size} bytes, and {} takes at most {limit}. Its largest parts:",
            site.name
        );
        for (bytes, part) in parts.iter().take(MAX_PARTS).filter(|part| part.0 >= size / 100) {
            text += &format!("\n{bytes:>9} bytes  {part}");
        }
        if !self.is_minified && !site.forbids_obfuscation {
            text += "\n--minify shortens the library part";
        }
        Some(text)
    }

    /// Why a bundle may fail where Cargo's build does not.
    pub fn conditions(&self) -> Option<String> {
        let names = listed(&self.bundle.conditions)?;
        Some(format!(
            "note: the solution has a `cfg` on {names}. A bundle is built with the judge's flags, and with none of your rustflags"
        ))
    }

    pub fn obfuscation(&self) -> Option<String> {
        let rule = "forbid obfuscated code, which minified code may count as";
        (self.is_minified && self.site.forbids_obfuscation)
            .then(|| format!("note: contests on {} {rule}", self.site.name))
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
            Blame::OtherVersion => "it needs changes for the judge's versions of its crates".into(),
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

/// "`a`, `b` and `c`", unless there are none.
fn listed(names: &[String]) -> Option<String> {
    Some(match names.split_last()? {
        (only, []) => format!("`{only}`"),
        (last, others) => format!("`{}` and `{last}`", others.join("`, `")),
    })
}
