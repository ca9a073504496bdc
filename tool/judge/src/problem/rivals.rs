//! Where several files could be a case's answer, and one may be what the user's own program wrote.

use super::cases::Case;
use crate::files::text::same_lines;
use crate::files::{Mapped, decode, shown};
use anyhow::{Result, ensure};

/// A warning if a file that differs from an answer is passed over. It is an error if their names
/// do not tell which of the two is the answer.
pub fn settle(cases: &[Case]) -> Result<Option<String>> {
    let mut passed_over = Vec::new();
    for case in cases {
        let Some(answer) = &case.answer else { continue };
        for rival in &case.rivals {
            if same_lines(&decode(&Mapped::open(answer)?), &decode(&Mapped::open(&rival.file)?)) {
                continue;
            }
            let [input, answer, other] = [&case.input, answer, &rival.file].map(|file| shown(file));
            ensure!(
                rival.yields,
                "{answer} and {other} differ, and either could be the answer to {input}; keep one"
            );
            passed_over
                .push(format!("{answer} is taken as the answer, not {other}, which differs"));
        }
    }
    Ok(match &passed_over[..] {
        [] => None,
        [one] => Some(one.clone()),
        [first, more @ ..] => Some(format!("{first}; so are {} more", more.len())),
    })
}
