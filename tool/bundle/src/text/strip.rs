//! Removes what no judge needs: docs and lint settings.

use super::syntax::{Edits, Names, Tokens, lex, walk};
use anyhow::Result;
use proc_macro2::{Group, TokenStream, TokenTree};

/// Attributes that change no behaviour.
const INERT: [&str; 6] = ["doc", "must_use", "warn", "deny", "forbid", "rustfmt"];

/// Works on tokens, so that it reaches into macros too. Also gives the words of the text.
pub fn remove_inert(text: &str) -> Result<(String, Names)> {
    let stream = lex(text)?;
    // A macro that matches on docs, or on a fixed number of attributes, must still be given them.
    let (mut docs_are_matched, mut words) = (false, Names::new());
    walk(stream.clone(), &mut |tokens, at| {
        words.extend(tokens.word(at));
        let is_pattern = tokens.group(at).is_some() && tokens.is(at + 1, "=>");
        docs_are_matched |= is_pattern && tokens.group(at).is_some_and(needs_attributes);
    });
    let mut edits = Edits::default();
    remove_in(stream, false, docs_are_matched, &mut edits);
    Ok((edits.apply(text), words))
}

fn needs_attributes(pattern: &Group) -> bool {
    let tokens = Tokens::new(pattern.stream());
    let is_optional = |at: usize, group: &Group| {
        let inner = Tokens::new(group.stream());
        let takes_any = inner.attribute(0).is_some_and(|(brackets, last)| {
            last + 1 == inner.0.len() && Tokens::new(brackets.stream()).is(0, "$")
        });
        takes_any && tokens.is(at + 1, "*")
    };
    (0..tokens.0.len()).any(|at| {
        tokens.attribute(at).is_some()
            || tokens
                .group(at)
                .is_some_and(|group| !is_optional(at, group) && needs_attributes(group))
    })
}

fn remove_in(stream: TokenStream, in_macro: bool, docs_are_matched: bool, edits: &mut Edits) {
    let tokens = Tokens::new(stream);
    for at in 0..tokens.0.len() {
        if let Some((brackets, last)) = tokens.attribute(at) {
            let attribute = Tokens::new(brackets.stream());
            let must_stay = || in_macro && (docs_are_matched || brackets.to_string().contains('$'));
            // An item takes one `deprecated`, and pruning needs that one.
            if is_inert(&attribute) && !must_stay() || attribute.is(0, "deprecated") {
                edits.replace(tokens.range(at, last), "");
            }
        } else if let TokenTree::Group(group) = &tokens.0[at] {
            let is_macro =
                at >= 2 && (tokens.call(at - 2).is_some() || tokens.was(at, 3, "macro_rules"));
            remove_in(group.stream(), in_macro || is_macro, docs_are_matched, edits);
        }
    }
}

fn is_inert(attribute: &Tokens) -> bool {
    let parts = attribute.list(1);
    match attribute.word(0).unwrap_or_default().as_str() {
        // Another `allow` may be for a lint that is an error by default.
        "allow" | "expect" => parts.iter().all(|lint| {
            ["clippy", "rustdoc", "reason", "missing_docs"].iter().any(|word| lint.is(0, word))
        }),
        "cfg_attr" => parts.iter().skip(1).all(is_inert),
        word => word == "deprecated" || INERT.contains(&word),
    }
}
