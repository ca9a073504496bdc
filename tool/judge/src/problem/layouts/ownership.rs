//! Whose files are whose, in a folder that holds the cases of several problems.

use super::solution::Solution;
use crate::files::real;
use std::path::{Path, PathBuf};

pub const JOINTS: [char; 4] = ['_', '-', '.', ' '];
/// Other problems may be solved in other languages.
const SOURCE_ENDS: [&str; 8] = ["rs", "cpp", "cc", "c", "py", "java", "kt", "go"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Owner {
    /// A solution whose source is elsewhere, or in another language.
    Other,
    /// One whose source is in or below the folder.
    Neighbour,
    Own,
}

/// The names that the files of a folder may start with, in lower case.
pub struct Owners<'a> {
    folder: &'a Path,
    names: Vec<(String, Owner)>,
}

impl<'a> Owners<'a> {
    /// `files` lie below `folder`.
    pub fn new(solution: &Solution, folder: &'a Path, files: &[PathBuf]) -> Owners<'a> {
        let (mut names, place) = (Vec::new(), real(folder));
        let others = solution.others.iter().map(|other| (other, false));
        for (named, is_own) in others.chain([(&solution.own, true)]) {
            let is_here = real(&named.source).starts_with(&place);
            let owner = match (is_own, is_here) {
                (true, _) => Owner::Own,
                (_, true) => Owner::Neighbour,
                _ => Owner::Other,
            };
            // Anywhere else, `2.in` is the second case, and not that of `2.rs`.
            let is_telling = |name: &&str| is_here || name.parse::<u64>().is_err();
            let own_names = named.names().into_iter().filter(is_telling);
            names.extend(own_names.map(|name| (name.to_lowercase(), owner)));
        }
        let is_source = |file: &&PathBuf| {
            file.parent() == Some(folder)
                && file.extension().is_some_and(|end| SOURCE_ENDS.iter().any(|known| end == *known))
        };
        if real(&solution.folder()) == place {
            let stems =
                files.iter().filter(is_source).filter_map(|file| file.file_stem()?.to_str());
            names.extend(stems.map(|stem| (stem.to_lowercase(), Owner::Other)));
        }
        Owners { folder, names }
    }

    /// By the first part of its path that starts with a name. Of `a` and `a_2`, the file `a_2.in`
    /// is the second case of `a`, and `a_2_1.in` is the first of `a_2`.
    fn of(&self, file: &Path) -> Option<&(String, Owner)> {
        let path = file.strip_prefix(self.folder).ok()?.with_extension("");
        let parts: Vec<String> =
            path.iter().map(|part| part.to_string_lossy().to_lowercase()).collect();
        parts.iter().enumerate().find_map(|(at, part)| {
            let is_file = at + 1 == parts.len();
            let named =
                self.names.iter().filter_map(|named| Some((named, after_name(part, &named.0)?)));
            let best = named.max_by_key(|((name, owner), rest)| {
                (is_file && rest.starts_with(JOINTS), name.len(), *owner)
            });
            best.map(|(owner, _)| owner)
        })
    }

    pub fn is_own(&self, file: &Path) -> bool {
        self.of(file).is_some_and(|(_, owner)| *owner == Owner::Own)
    }

    pub fn is_anothers(&self, file: &Path) -> bool {
        self.of(file).is_some_and(|(_, owner)| *owner != Owner::Own)
    }

    /// Removes the files of other problems, and returns them. A judge's own cases may have any
    /// names, so a name counts only if that source is here too, or if some `cases` have ours.
    pub fn take_others(&self, files: &mut Vec<PathBuf>, cases: &[PathBuf]) -> Vec<PathBuf> {
        let has_own = cases.iter().any(|file| self.is_own(file));
        let own_names =
            || self.names.iter().filter(|(_, owner)| *owner == Owner::Own).map(|(name, _)| name);
        let folder = self.folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_shared = has_own && !own_names().any(|name| *name == folder);
        let is_anothers = |file: &mut PathBuf| match self.of(file) {
            Some((_, Owner::Other)) => is_shared,
            // `a_brute.rs` is another solution of `a`.
            Some((name, Owner::Neighbour)) => {
                has_own
                    || !own_names()
                        .filter_map(|own| after_name(own, name))
                        .any(|rest| rest.starts_with(JOINTS))
            }
            _ => false,
        };
        files.extract_if(.., is_anothers).collect()
    }
}

/// What follows `name` in `text`, if `text` starts with it as a word.
fn after_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let rest = text.strip_prefix(name)?;
    let is_digit = |c: char| c.is_ascii_digit();
    let starts_a_number = rest.starts_with(is_digit) && !name.ends_with(is_digit);
    (rest.is_empty() || rest.starts_with(JOINTS) || starts_a_number).then_some(rest)
}
