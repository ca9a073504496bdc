//! A solution and its library as one program, of which the compiler also knows what is unused.

use super::outline::Outline;
use super::references::{Marked, References, UNUSED, USES};
use super::removal::prune;
use super::state::Surroundings;
use crate::rustc::compiler::{Check, Compiler};
use crate::text::syntax::Names;
use anyhow::Result;
use cargo_metadata::Edition;

pub struct Program<'a> {
    /// The solution, and the modules that follow it.
    pub(super) texts: [&'a str; 2],
    pub(super) outline: Outline,
    pub(super) references: References,
    /// With its items marked.
    pub(super) compiles: bool,
}

impl<'a> Program<'a> {
    pub fn checked(
        compiler: &Compiler,
        texts: [&'a str; 2],
        edition: Edition,
    ) -> Result<Program<'a>> {
        let outline = Outline::of(&texts)?;
        let marked = [0, 1].map(|file| Marked::new(&outline, file, texts[file]));
        let text = format!("{}{}", texts[0], marked[1].text);
        let lints = [USES, UNUSED[0], UNUSED[1]];
        let check = Check { text: &text, index: None, edition, lints: &lints, format: "short" };
        let checked = compiler.check(&check)?;
        let mut references = References { knows_unused: true, ..References::none(&outline) };
        for (offset, message) in checked.warnings(&text) {
            match offset.and_then(|offset| offset.checked_sub(texts[0].len())) {
                Some(offset) => references.add(&outline, &marked[1], Some(offset), message),
                None => references.add(&outline, &marked[0], offset, message),
            }
        }
        Ok(Program { texts, outline, references, compiles: checked.compiles })
    }

    pub fn thinner_library(&self) -> String {
        let surroundings = Surroundings { aliases: vec![Names::new(); 2], ..Default::default() };
        prune(&self.texts, &self.outline, &self.references, &surroundings).swap_remove(1)
    }
}
