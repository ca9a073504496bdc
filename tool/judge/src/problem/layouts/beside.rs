//! Cases beside the source: `a_1.in` as editors save them, and CompetiTest's `a_input0.txt`.

use super::ownership::{JOINTS, Owners};
use super::solution::Solution;
use crate::files::is_left_by_a_tool;
use crate::problem::roles::RULES;
use crate::problem::suite::Suite;
use std::path::PathBuf;

pub fn read(solution: &Solution) -> Suite {
    Suite::of_files(&solution.folder(), &files(solution))
}

/// They have a number: `a.out` or `output.txt` is as likely a program, or what one wrote.
pub fn files(solution: &Solution) -> Vec<PathBuf> {
    let folder = solution.folder();
    // Nobody asked for this folder, so no broken link in it is an error.
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> =
        entries.filter(|path| path.is_file() && !is_left_by_a_tool(path)).collect();
    files.sort();
    let (owners, is_alone) =
        (Owners::new(solution, &folder, &files), solution.is_alone_in_folder());
    let names = solution.own.names().into_iter().chain(solution.own.stem());
    let names: Vec<String> = names.map(str::to_lowercase).collect();
    let is_case = |file: &&PathBuf| {
        let file_name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let mut rests =
            names.iter().filter_map(|name| file_name.strip_prefix(name)?.strip_prefix(JOINTS));
        // atcoder-tools has a folder for each problem, and so needs no name.
        let is_plain = file_name.starts_with("in_") || file_name.starts_with("out_");
        rests.any(is_numbered) && (is_alone || owners.is_own(file))
            || is_alone && is_plain && is_numbered(&file_name)
    };
    files.iter().filter(is_case).cloned().collect()
}

/// Whether it is the input or an answer of a case whose name is a number.
fn is_numbered(file_name: &str) -> bool {
    let case = RULES.iter().find_map(|rule| rule(file_name));
    case.is_some_and(|(_, name)| name.parse::<u32>().is_ok())
}
