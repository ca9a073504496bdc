//! The loop of `--watch`: waiting until a problem's files change.

use crate::commands::choosing;
use crate::status::Status;
use anyhow::Result;
use beeline_judge::cargo::{Package, naming};
use beeline_judge::files::{Snapshot, is_left_by_a_tool};
use beeline_judge::problem::layouts::usual_places;
use beeline_judge::process;
use beeline_judge::terminal::{note, print_error};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;
use walkdir::DirEntry;

const PAUSE: Duration = Duration::from_millis(150);

/// For each problem, the files that all share and its own.
type Stamps = BTreeMap<String, [Snapshot; 2]>;

/// Calls `work` with all the chosen problems, and then with those that change, until Ctrl-C.
pub fn watch(
    typed: Option<&str>,
    cases: Option<&Path>,
    work: &dyn Fn(&Package, &[String]) -> Result<Status>,
) -> Result<Status> {
    let (mut package, mut problems) = choosing::problems(typed)?;
    let mut judged = Stamps::new();
    loop {
        let watched = Watched::new(&package, &problems, typed.is_some(), cases);
        // Taken first, so that a save while the judge runs is not missed.
        let stamps = watched.stamps();
        let is_changed = |name: &&String| judged.get(*name) != stamps.get(*name);
        let changed: Vec<String> = problems.iter().filter(is_changed).cloned().collect();
        if !changed.is_empty() {
            match work(&package, &changed) {
                Err(error) if process::interrupted() || is_broken_pipe(&error) => {
                    return Err(error);
                }
                Err(error) => print_error(&error),
                Ok(_) => {}
            }
            note("watching for changes; Ctrl-C stops\n");
        }
        judged = stamps;
        let mut seen = judged.clone();
        (package, problems) = loop {
            seen = watched.wait_for_change(&seen)?;
            // Cargo.toml may be half edited, or the solution gone for a moment.
            match choosing::problems(typed) {
                Ok(chosen) => break chosen,
                Err(error) => print_error(&error),
            }
            judged.clear();
        };
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}

struct Watched {
    /// What every solution may use.
    shared: Vec<PathBuf>,
    /// What is no part of `shared` though it lies in it: the solutions and Cargo's output.
    apart: Vec<PathBuf>,
    /// The folder of lone files may be a large one, such as a home folder.
    depth: usize,
    own: Vec<(String, Vec<PathBuf>)>,
}

impl Watched {
    fn new(
        package: &Package,
        problems: &[String],
        is_chosen: bool,
        cases: Option<&Path>,
    ) -> Watched {
        let mut shared = vec![package.root.clone(), package.workspace.join("Cargo.toml")];
        shared.extend(package.local_dependencies());
        let sources =
            package.problems().into_iter().map(|name| naming::own_sources(package, &name));
        let own = |name: &String| {
            let solution = choosing::solution(package, name, is_chosen);
            let mut files = usual_places(&solution);
            files.retain(|place| *place != package.root);
            files.extend([
                naming::own_sources(package, name),
                solution.own.source.with_file_name(".cph"),
            ]);
            files.extend(cases.map(PathBuf::from));
            (name.clone(), files)
        };
        let mut apart: Vec<PathBuf> = sources.chain([package.target.clone()]).collect();
        apart.extend(package.problems().iter().map(|name| package.inputs(name)));
        Watched {
            shared,
            apart,
            depth: if package.is_lone { 2 } else { usize::MAX },
            own: problems.iter().map(own).collect(),
        }
    }

    fn stamps(&self) -> Stamps {
        let is_shared = |entry: &DirEntry| {
            let is_hidden =
                entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
            !is_hidden
                && entry.file_name() != "target"
                && !self.apart.iter().any(|place| place == entry.path())
        };
        let walk = |place: &PathBuf| walkdir::WalkDir::new(place).follow_links(true);
        let shared = self.shared.iter().flat_map(|place| {
            walk(place).max_depth(self.depth).into_iter().filter_entry(is_shared).flatten()
        });
        let shared = Snapshot::of(shared.map(DirEntry::into_path).filter(|file| is_source(file)));
        let of_problem = |(name, places): &(String, Vec<PathBuf>)| {
            let files = places.iter().flat_map(|place| walk(place).into_iter().flatten());
            let files = files.filter(|file| file.file_type().is_file() && counts(file.path()));
            (name.clone(), [shared.clone(), Snapshot::of(files.map(DirEntry::into_path))])
        };
        self.own.iter().map(of_problem).collect()
    }

    /// Returns when the files differ from `before` and have come to rest, as a save takes steps.
    fn wait_for_change(&self, before: &Stamps) -> Result<Stamps> {
        let mut last = before.clone();
        loop {
            std::thread::sleep(PAUSE);
            process::stop_if_interrupted()?;
            let now = self.stamps();
            if now != *before && now == last {
                return Ok(now);
            }
            last = now;
        }
    }
}

fn is_source(file: &Path) -> bool {
    file.extension().is_some_and(|end| end == "rs" || end == "toml")
}

/// cph's files are hidden, as an editor's swap files are.
fn counts(file: &Path) -> bool {
    !is_left_by_a_tool(file) || file.extension().is_some_and(|end| end == "prob")
}
