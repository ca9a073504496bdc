//! `stringify!` shows how its argument was spaced, so printing must not respace such arguments.

use super::print::minified;
use super::syntax::{Edits, Names, add_users, lex, walk, words};
use anyhow::Result;
use proc_macro2::Group;
use std::collections::BTreeMap;

pub struct Spellings {
    /// `stringify`, and the macros that may pass their arguments on to it.
    macros: Names,
    /// Each call's arguments as written, by their minified form.
    written: BTreeMap<String, String>,
}

impl Spellings {
    pub fn in_texts(texts: &[&str]) -> Result<Spellings> {
        let mut definitions = Vec::new();
        for text in texts {
            walk(lex(text)?, &mut |tokens, at| {
                definitions.extend(
                    tokens.macro_definition(at).map(|(name, body)| (name, words(body.stream()))),
                );
            });
        }
        let mut macros = Names::from(["stringify".into()]);
        add_users(&mut macros, definitions);
        let mut written = BTreeMap::new();
        for text in texts {
            each_call(text, &macros, |arguments| {
                written.insert(minified(arguments.stream()), text[inside(arguments)].to_owned());
            })?;
        }
        Ok(Spellings { macros, written })
    }

    pub fn restore(&self, printed: &str) -> Result<String> {
        let mut edits = Edits::default();
        each_call(printed, &self.macros, |arguments| {
            if let Some(written) = self.written.get(&minified(arguments.stream())) {
                edits.replace(inside(arguments), written);
            }
        })?;
        Ok(edits.apply(printed))
    }
}

fn each_call(text: &str, macros: &Names, mut visit: impl FnMut(&Group)) -> Result<()> {
    walk(lex(text)?, &mut |tokens, at| {
        if let Some((_, arguments)) = tokens.call(at).filter(|(name, _)| macros.contains(name)) {
            visit(arguments);
        }
    });
    Ok(())
}

fn inside(group: &Group) -> std::ops::Range<usize> {
    group.span_open().byte_range().end..group.span_close().byte_range().start
}
