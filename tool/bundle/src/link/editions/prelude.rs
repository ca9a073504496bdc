//! Imports what the prelude of a crate's own edition has, and that of an earlier bundle lacks.

use crate::crates::Crate;
use crate::crates::sources::Texts;
use crate::text::scopes::{declared, modules};
use crate::text::syntax::{Edits, Names, lex, words, words_after};
use anyhow::Result;
use cargo_metadata::Edition;

/// The edition that added a trait, its module, its name, and the method that needs it in scope.
const ADDED: [(Edition, &str, &str, &str); 5] = [
    (Edition::E2021, "convert", "TryFrom", "try_from"),
    (Edition::E2021, "convert", "TryInto", "try_into"),
    (Edition::E2021, "iter", "FromIterator", "from_iter"),
    (Edition::E2024, "future", "Future", "poll"),
    (Edition::E2024, "future", "IntoFuture", "into_future"),
];

pub fn import_missing(crates: &[Crate], texts: &mut Texts, edition: Edition) -> Result<()> {
    if texts.keys().all(|&index| crates[index].edition <= edition) {
        return Ok(());
    }
    // A macro brings its words to every module that calls it.
    let (mut used, mut defined) = (Names::new(), Names::new());
    for text in texts.values() {
        let stream = lex(text)?;
        for keyword in ["trait", "struct", "enum", "type"] {
            defined.extend(words_after(keyword, stream.clone()));
        }
        used.extend(words(stream));
    }
    for (&index, text) in texts.iter_mut().filter(|entry| !entry.1.trim().is_empty()) {
        let mut edits = Edits::default();
        let is_missing = |since: Edition| edition < since && since <= crates[index].edition;
        for (tokens, end) in modules(text)? {
            let taken = declared(&tokens);
            for (_, module, name, method) in ADDED.into_iter().filter(|added| is_missing(added.0)) {
                let is_named = used.contains(name);
                let is_free = !taken.contains(name) && !defined.contains(name);
                let rename = if is_named && is_free { "" } else { " as _" };
                if is_named || used.contains(method) {
                    let import = format!("use ::std::{module}::{name}{rename};");
                    edits.insert(end, format!("\n#[allow(unused_imports)]\n{import}\n"));
                }
            }
        }
        *text = edits.apply(text);
    }
    Ok(())
}
