//! What the migration lints cannot know, as they see one crate at a time.

use crate::text::syntax::{Edits, Tokens, walk};
use proc_macro2::TokenStream;

#[derive(Default)]
pub struct Oddities {
    pub implements_drop: bool,
    /// A macro is given `_` or `const { .. }`, which only the 2024 edition takes as an `expr`.
    pub passes_new_expressions: bool,
    /// A macro's pattern has the word `gen`, which `r#gen` does not match.
    pub matches_gen: bool,
}

impl Oddities {
    pub fn note(&mut self, tokens: &Tokens, at: usize) {
        self.implements_drop |= tokens.is(at, "Drop") && tokens.is(at + 1, "for");
        if let Some((_, rules)) = tokens.macro_definition(at) {
            let rules = Tokens::new(rules.stream());
            for pattern in (0..rules.0.len())
                .filter(|at| rules.is(at + 1, "=>"))
                .filter_map(|at| rules.group(at))
            {
                walk(pattern.stream(), &mut |inner, at| {
                    self.matches_gen |= inner.is(at, "gen") && !inner.was(at, 1, "$")
                });
            }
        } else if tokens.call(at).is_some() {
            let is_new = |inner: &Tokens| {
                inner.is(0, "_") && inner.0.len() == 1
                    || inner.is(0, "const") && inner.group(1).is_some()
            };
            self.passes_new_expressions |= tokens.list(at + 2).iter().any(is_new);
        }
    }
}

/// `gen` is a keyword since the 2024 edition. rustc's own remedy changes which arm a macro takes.
pub fn escape_gen(stream: TokenStream, in_call: bool, is_matched: bool, edits: &mut Edits) {
    let tokens = Tokens::new(stream);
    for at in 0..tokens.0.len() {
        if let Some(group) = tokens.group(at) {
            let is_call = at >= 2 && tokens.call(at - 2).is_some();
            if !(is_call && tokens.was(at, 2, "stringify")) {
                escape_gen(
                    group.stream(),
                    in_call || is_call || tokens.is(at + 1, "=>"),
                    is_matched,
                    edits,
                );
            }
        } else if tokens.is(at, "gen") {
            let is_a_name = [".", "$", "fn", "let"].iter().any(|word| tokens.was(at, 1, word))
                || tokens.was(at, 2, "::");
            if is_a_name || !(in_call && is_matched) {
                edits.replace(tokens.range(at, at), "r#gen");
            }
        }
    }
}
