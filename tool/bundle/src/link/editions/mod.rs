//! Keeps the meaning of code that was written for another edition than the bundle's.
//!
//! rustc's migration lints find the places where two editions differ. Going to a later edition
//! they can fix most. What is left, and all on the way to an earlier one, becomes a warning.

mod oddities;
mod prelude;
mod steps;

use crate::crates::sources::Texts;
use crate::crates::{SOLUTION, dependencies_first};
use crate::rustc::compiler::{Check, Compiler};
use crate::text::syntax::{Edits, lex, walk, words};
use anyhow::Result;
use cargo_metadata::Edition;
use oddities::{Oddities, escape_gen};
use proc_macro2::TokenStream;
use steps::STEPS;

/// A place that may behave differently in the bundle.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Difference {
    pub index: usize,
    pub cause: String,
    /// Its line. There is none if the crate could not be checked.
    pub code: String,
}

pub fn adapt(
    compiler: &mut Compiler,
    texts: &mut Texts,
    edition: Edition,
) -> Result<Vec<Difference>> {
    prelude::import_missing(compiler.crates, texts, edition)?;
    let pruned = texts.clone();
    let differences = adapt_all(compiler, texts, edition)?;
    if differences.iter().all(|difference| !difference.code.is_empty()) {
        return Ok(differences);
    }
    // A pruned `impl` of another crate's trait compiles only against the pruned trait.
    for index in dependencies_first(compiler.crates, pruned.keys().copied().collect()) {
        let edition = compiler.crates[index].edition;
        if index != SOLUTION {
            compiler.add(
                index,
                &Check {
                    text: &pruned[&index],
                    index: Some(index),
                    edition,
                    lints: &[],
                    format: "short",
                },
            )?;
        }
    }
    *texts = pruned;
    adapt_all(compiler, texts, edition)
}

fn adapt_all(compiler: &Compiler, texts: &mut Texts, edition: Edition) -> Result<Vec<Difference>> {
    let (mut differences, mut oddities) = (Vec::new(), Oddities::default());
    if texts.keys().all(|&index| compiler.crates[index].edition == edition) {
        return Ok(differences);
    }
    for text in texts.values() {
        walk(lex(text)?, &mut |tokens, at| oddities.note(tokens, at));
    }
    std::thread::scope(|scope| -> Result<()> {
        let (oddities, written) =
            (&oddities, texts.iter_mut().filter(|entry| !entry.1.trim().is_empty()));
        let threads = written.map(|(&index, text)| {
            scope.spawn(move || adapt_crate(compiler, index, text, edition, oddities))
        });
        for thread in Vec::from_iter(threads) {
            differences.extend(thread.join().expect("adapting a crate does not panic")?);
        }
        Ok(())
    })?;
    differences.sort();
    differences.dedup();
    Ok(differences)
}

fn adapt_crate(
    compiler: &Compiler,
    index: usize,
    text: &mut String,
    edition: Edition,
    oddities: &Oddities,
) -> Result<Vec<Difference>> {
    let (own, mut found) = (compiler.crates[index].edition, Vec::new());
    for step in
        STEPS.iter().filter(|step| own.min(edition) <= step.from && step.to <= own.max(edition))
    {
        found.extend(step.take(compiler, index, text, own < edition, oddities)?);
        if oddities.implements_drop {
            found.extend(step.in_macros(text)?);
        }
    }
    if own < edition && edition == Edition::E2024 && text.contains("gen") {
        let mut edits = Edits::default();
        escape_gen(lex(text)?, false, oddities.matches_gen, &mut edits);
        *text = edits.apply(text);
    }
    Ok(found.into_iter().map(|(cause, code)| Difference { index, cause, code }).collect())
}

impl Difference {
    /// Whether the place may be in what is left of its crate.
    pub fn may_be_in(&self, code: TokenStream) -> bool {
        let (code, is_part) = (words(code), |c: char| c.is_alphanumeric() || c == '_');
        // A comment or a string on its line has no words in the code.
        let start = self.code.split(['"', '\'', '/', '#']).next().unwrap_or_default();
        let own = start.split(|c| !is_part(c)).filter(|word| word.starts_with(char::is_alphabetic));
        own.filter(|word| !["r", "b"].contains(word)).all(|word| code.contains(word))
    }
}
