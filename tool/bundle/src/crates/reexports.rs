//! Writes out the calls of a macro that imports the crates which it is given, as `all!(a, b)` does
//! for `$(pub use $name::*;)*`. Each is then a `use` like any other, to prune and to relocate.

use super::member::{Crate, SOLUTION};
use super::sources::Sources;
use crate::text::scopes::modules;
use crate::text::syntax::{Edits, Names, Tokens, lex, walk, words_after};
use anyhow::Result;
use proc_macro2::{Group, TokenTree};
use std::collections::BTreeMap;

/// The only arm of a macro, which takes names and nothing else.
struct Arm {
    variable: String,
    body: String,
}

pub fn write_out(crates: &[Crate], sources: &mut Sources) -> Result<()> {
    let has_variable_import = |text: &str| text.contains("use $") || text.contains("use ::$");
    if !sources.values().any(|source| has_variable_import(&source.text)) {
        return Ok(());
    }
    // A name that two macros have is left alone.
    let mut arms = BTreeMap::<String, Option<Arm>>::new();
    for text in
        sources.values().map(|source| &source.text).filter(|text| text.contains("macro_rules"))
    {
        walk(lex(text)?, &mut |tokens, at| {
            let Some((name, rules)) = tokens.macro_definition(at) else { return };
            let arm = only_arm(rules, text).filter(|arm| has_variable_import(&arm.body));
            arms.entry(name).and_modify(|known| *known = None).or_insert(arm);
        });
    }
    arms.retain(|_, arm| arm.is_some());
    for (&index, source) in sources.iter_mut().filter(|entry| *entry.0 != SOLUTION) {
        if !arms.keys().any(|name| source.text.contains(name)) {
            continue;
        }
        let mut edits = Edits::default();
        for (tokens, _) in modules(&source.text)? {
            for at in 0..tokens.0.len() {
                let Some((name, given)) = tokens.call(at) else { continue };
                let Some(Some(arm)) = arms.get(&name) else { continue };
                let (Some(first), Some(names)) = (start_of_item(&tokens, at), names(given)) else {
                    continue;
                };
                if crates[index].named_in(&Names::from_iter(names.clone())).next().is_some() {
                    let last = at + 2 + usize::from(tokens.is(at + 3, ";"));
                    edits.replace(tokens.range(first, last), arm.filled_in(&arm.body, &names)?);
                }
            }
        }
        source.text = edits.apply(&source.text);
    }
    Ok(())
}

fn only_arm(rules: &Group, text: &str) -> Option<Arm> {
    let rules = Tokens::new(rules.stream());
    let (pattern, body) = rules.group(0).zip(rules.group(3)).filter(|_| rules.0.len() <= 5)?;
    let mut variables = words_after("$", pattern.stream());
    variables.extend(words_after("$", body.stream()));
    let has_no_keyword = pattern_words(pattern) == 2;
    let variable = variables.pop_first().filter(|_| variables.is_empty() && has_no_keyword)?;
    let range = body.span().byte_range();
    Some(Arm { variable, body: text[range.start + 1..range.end - 1].into() })
}

/// `$name:ident` has two.
fn pattern_words(pattern: &Group) -> usize {
    let mut count = 0;
    walk(pattern.stream(), &mut |tokens, at| count += usize::from(tokens.word(at).is_some()));
    count
}

/// Where the path of the call at `at` starts, unless an attribute stands before it.
fn start_of_item(tokens: &Tokens, mut at: usize) -> Option<usize> {
    while tokens.was(at, 2, "::") {
        at = at.checked_sub(3).filter(|&at| tokens.word(at).is_some())?;
    }
    (at == 0 || tokens.group(at - 1).is_some() && !tokens.was(at, 2, "#") || tokens.was(at, 1, ";"))
        .then_some(at)
}

/// The arguments, if they are only names.
fn names(given: &Group) -> Option<Vec<String>> {
    let tokens = Tokens::new(given.stream());
    let listed = (0..tokens.0.len()).filter(|&at| !tokens.is(at, ",") && !tokens.is(at, ";"));
    listed.map(|at| tokens.word(at).map(|_| tokens.0[at].to_string())).collect()
}

impl Arm {
    fn filled_in(&self, body: &str, names: &[String]) -> Result<String> {
        let mut edits = Edits::default();
        let mut repetitions = Vec::new();
        walk(lex(body)?, &mut |tokens, at| match tokens.0.get(at + 1) {
            _ if !tokens.is(at, "$") => {}
            Some(TokenTree::Ident(word)) if word == &self.variable => {
                edits.replace(tokens.range(at, at + 1), &names[0]);
            }
            _ if let Some((_, last)) = tokens.repetition(at) => {
                let (inner, end) = (tokens.range(at + 1, at + 1), tokens.range(last, last).start);
                let joint = &body[inner.end..end];
                repetitions.push((tokens.range(at, last), inner.start + 1..inner.end - 1, joint));
            }
            _ => {}
        });
        for (whole, inner, joint) in repetitions {
            let copies = names.chunks(1).map(|name| self.filled_in(&body[inner.clone()], name));
            edits.replace(whole, copies.collect::<Result<Vec<_>>>()?.join(joint));
        }
        Ok(edits.apply(body))
    }
}
