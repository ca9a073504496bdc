//! Adding cases beside the user's own.

use super::cases::Case;
use super::listing::find_cases;
use crate::files::text::{line_bytes, same_lines};
use crate::files::{Mapped, create_all, decode, hash};
use anyhow::Result;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub enum Saved {
    New(PathBuf),
    /// A case with this input was there already. If it had no answer, it has the new one now.
    Known(Case),
}

/// Saves a case as `PREFIX-N` with the first free N, unless the folder has its input already.
pub fn save_case(
    folder: &Path,
    prefix: &str,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<Saved> {
    CaseSaver::new(folder, prefix)?.save(input, answer)
}

/// Saves many cases, and reads the folder only once. Two of them that differ only in their answers
/// are both saved, as a statement may show two right answers to one input.
pub struct CaseSaver<'a> {
    folder: &'a Path,
    prefix: &'a str,
    last_number: usize,
    by_outline: HashMap<String, Vec<Case>>,
    /// The answer that was given to this saver for each input file.
    given: HashMap<PathBuf, Vec<u8>>,
}

impl<'a> CaseSaver<'a> {
    pub fn new(folder: &'a Path, prefix: &'a str) -> Result<CaseSaver<'a>> {
        let mut by_outline: HashMap<String, Vec<Case>> = HashMap::new();
        for case in find_cases(folder)? {
            // A missing answer can be added only beside an `.in` file, as its `.out`.
            if case.answer.is_some() || case.input.extension().is_some_and(|end| end == "in") {
                let outline = outline(&decode(&Mapped::open(&case.input)?));
                by_outline.entry(outline).or_default().push(case);
            }
        }
        Ok(CaseSaver { folder, prefix, last_number: 0, by_outline, given: HashMap::new() })
    }

    pub fn save(&mut self, input: &[u8], answer: Option<&[u8]>) -> Result<Saved> {
        let text = decode(input);
        let alike = self.by_outline.entry(outline(&text)).or_default();
        let given = answer.unwrap_or_default();
        for case in alike.iter_mut() {
            let is_free = self.given.get(&case.input).is_none_or(|other| same_lines(other, given));
            if is_free && same_lines(&decode(&Mapped::open(&case.input)?), &text) {
                self.given.insert(case.input.clone(), given.into());
                if let (None, Some(answer)) = (&case.answer, answer) {
                    let file = case.input.with_extension("out");
                    create_all(&[(&file, answer)])?;
                    case.answer = Some(file);
                }
                return Ok(Saved::Known(case.clone()));
            }
        }
        loop {
            self.last_number += 1;
            let name = format!("{}-{}", self.prefix, self.last_number);
            let [new_input, new_answer, other_answer] =
                ["in", "out", "ans"].map(|end| self.folder.join(format!("{name}.{end}")));
            let mut files = vec![(new_input.as_path(), input)];
            files.extend(answer.map(|answer| (new_answer.as_path(), answer)));
            let is_taken =
                [&new_input, &new_answer, &other_answer].iter().any(|file| file.exists());
            if !is_taken && create_all(&files)? {
                self.given.insert(new_input.clone(), given.into());
                alike.push(Case::new(name, new_input.clone(), answer.map(|_| new_answer)));
                return Ok(Saved::New(new_input));
            }
        }
    }
}

/// A hash of a text's two ends. It is equal for inputs with the same lines, and quick for a huge one.
fn outline(text: &[u8]) -> String {
    let start: Vec<u8> = line_bytes(text).take(4096).map(|(_, byte)| byte).collect();
    let end = text.iter().rev().filter(|byte| !byte.is_ascii_whitespace()).take(4096);
    hash((start, end.copied().collect::<Vec<u8>>()))
}
