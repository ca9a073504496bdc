//! Looking at tokens, and changing source text at their places so that the rest stays as written.

use anyhow::Result;
use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;

pub type Names = BTreeSet<String>;

/// The tokens of one group. Every question about a place outside it is answered with no.
pub struct Tokens(pub Vec<TokenTree>);

impl Tokens {
    pub fn new(stream: TokenStream) -> Tokens {
        Tokens(stream.into_iter().collect())
    }

    pub fn word(&self, at: usize) -> Option<String> {
        match self.0.get(at)? {
            TokenTree::Ident(ident) => Some(name(ident)),
            _ => None,
        }
    }

    /// Whether the word or the operator `text` starts at `at`.
    pub fn is(&self, at: usize, text: &str) -> bool {
        match self.0.get(at) {
            Some(TokenTree::Ident(ident)) => ident == text,
            Some(TokenTree::Punct(punct)) => {
                text.strip_prefix(punct.as_char()).is_some_and(|rest| {
                    rest.is_empty() || punct.spacing() == Spacing::Joint && self.is(at + 1, rest)
                })
            }
            _ => false,
        }
    }

    /// Whether `text` starts `back` places before `at`.
    pub fn was(&self, at: usize, back: usize, text: &str) -> bool {
        at >= back && self.is(at - back, text)
    }

    pub fn group(&self, at: usize) -> Option<&Group> {
        match self.0.get(at)? {
            TokenTree::Group(group) => Some(group),
            _ => None,
        }
    }

    pub fn group_in(&self, at: usize, delimiter: Delimiter) -> Option<&Group> {
        self.group(at).filter(|group| group.delimiter() == delimiter)
    }

    /// The name and the arguments of a macro call that starts at `at`.
    pub fn call(&self, at: usize) -> Option<(String, &Group)> {
        self.word(at).zip(self.group(at + 2)).filter(|_| self.is(at + 1, "!"))
    }

    /// The name and the body of a `macro_rules!` that starts at `at`.
    pub fn macro_definition(&self, at: usize) -> Option<(String, &Group)> {
        self.word(at + 2).zip(self.group(at + 3)).filter(|_| self.is(at, "macro_rules"))
    }

    /// The brackets of an attribute that starts at `at`, and their place.
    pub fn attribute(&self, at: usize) -> Option<(&Group, usize)> {
        let place = at + 1 + usize::from(self.is(at + 1, "!"));
        Some((self.group_in(place, Delimiter::Bracket).filter(|_| self.is(at, "#"))?, place))
    }

    /// The contents of a `$( ... )*` at `at`, and the place of its last token.
    pub fn repetition(&self, at: usize) -> Option<(Tokens, usize)> {
        let group = self.group_in(at + 1, Delimiter::Parenthesis).filter(|_| self.is(at, "$"))?;
        let last =
            (at + 2..at + 5).find(|&at| ["*", "+", "?"].iter().any(|mark| self.is(at, mark)))?;
        Some((Tokens::new(group.stream()), last))
    }

    pub fn string(&self, at: usize) -> Option<String> {
        syn::parse2::<syn::LitStr>(self.0.get(at)?.clone().into()).ok().map(|text| text.value())
    }

    /// The bytes from the token at `first` through the one at `last`.
    pub fn range(&self, first: usize, last: usize) -> Range<usize> {
        self.0[first].span().byte_range().start..self.0[last].span().byte_range().end
    }

    /// The comma-separated parts of the group at `at`. Anything else has none.
    pub fn list(&self, at: usize) -> Vec<Tokens> {
        self.group(at).map_or(Vec::new(), |group| Tokens::new(group.stream()).split_at_commas())
    }

    pub fn split_at_commas(&self) -> Vec<Tokens> {
        let parts =
            self.0.split(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ','));
        parts.filter(|part| !part.is_empty()).map(|part| Tokens(part.to_vec())).collect()
    }
}

/// Calls `visit` at every token, inside groups too.
pub fn walk(stream: TokenStream, visit: &mut impl FnMut(&Tokens, usize)) {
    let tokens = Tokens::new(stream);
    for at in 0..tokens.0.len() {
        visit(&tokens, at);
        if let Some(group) = tokens.group(at) {
            walk(group.stream(), visit);
        }
    }
}

pub fn words(stream: TokenStream) -> Names {
    let mut words = Names::new();
    walk(stream, &mut |tokens, at| words.extend(tokens.word(at)));
    words
}

/// The words that come right after `keyword`, such as the names of modules.
pub fn words_after(keyword: &str, stream: TokenStream) -> Names {
    let mut words = Names::new();
    walk(stream, &mut |tokens, at| {
        if tokens.is(at, keyword) {
            words.extend(tokens.word(at + 1 + usize::from(tokens.is(at + 1, "!"))));
        }
    });
    words
}

/// Adds the names of those `definitions` whose words lead to one of `found`, however indirectly.
pub fn add_users(found: &mut Names, mut definitions: Vec<(String, Names)>) {
    while let Some(at) = definitions.iter().position(|definition| !definition.1.is_disjoint(found))
    {
        found.insert(definitions.swap_remove(at).0);
    }
}

pub fn name(ident: &syn::Ident) -> String {
    syn::ext::IdentExt::unraw(ident).to_string()
}

/// Source text that is not Rust.
#[derive(Debug)]
pub struct Unreadable(pub String);

impl std::fmt::Display for Unreadable {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Unreadable {}

pub fn lex(text: &str) -> Result<TokenStream> {
    text.parse().map_err(|error: proc_macro2::LexError| {
        Unreadable(format!(
            "line {}: a bracket, string or comment is not closed",
            error.span().start().line
        ))
        .into()
    })
}

pub fn parse(text: &str) -> Result<syn::File> {
    syn::parse2(lex(text)?).map_err(|error| {
        let line = text.lines().nth(error.span().start().line.saturating_sub(1));
        Unreadable(format!("{error}, in `{}`", line.unwrap_or_default().trim())).into()
    })
}

#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    /// Replaces a range together with the edits already made in it.
    pub fn replace_all(&mut self, range: Range<usize>, text: String) {
        self.0.retain(|(earlier, _)| !range.contains(&earlier.start));
        self.replace(range, text);
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// An edit inside one that was made earlier is dropped.
    pub fn apply(self, text: &str) -> String {
        self.apply_with(text, false)
    }

    /// The same, but each line that no edit touches keeps its number.
    pub fn apply_keeping_lines(self, text: &str) -> String {
        self.apply_with(text, true)
    }

    fn apply_with(mut self, text: &str, keeps_lines: bool) -> String {
        self.0.sort_by_key(|(range, _)| (range.start, !range.is_empty()));
        self.insert(text.len(), "");
        let (mut edited, mut done, mut owed) = (String::new(), 0, 0);
        for (range, replacement) in self.0 {
            let Some(unchanged) = text.get(done..range.start) else { continue };
            // Removed line ends come back at the next one, where they change no layout.
            match unchanged.split_once('\n') {
                Some((line, rest)) if keeps_lines => {
                    edited.extend([line, &"\n".repeat(1 + std::mem::take(&mut owed)), rest]);
                }
                _ => edited += unchanged,
            }
            edited += &replacement;
            done = range.end;
            owed += if keeps_lines { text[range].matches('\n').count() } else { 0 };
        }
        edited
    }
}
