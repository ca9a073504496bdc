//! The names in a run of tokens, for the code of which the compiler can tell nothing.

use super::words::{ANY, ITEM, MEMBER, PREFIX, Roles, Words};
use crate::text::cfg::{Condition, never_holds};
use crate::text::syntax::{Names, Tokens, words};
use proc_macro2::{Delimiter, TokenTree};
use std::ops::Range;

/// With these attributes the linker uses an item that no code names.
const LINKED: [&str; 5] = ["no_mangle", "export_name", "used", "global_allocator", "link_section"];
const DEFINERS: [&str; 9] =
    ["fn", "struct", "enum", "union", "trait", "type", "const", "static", "mod"];

#[derive(Default)]
pub struct Summary {
    pub words: Words,
    /// The words that stand under a `cfg` which is left to the judge.
    pub unseen: Words,
    /// The names after `fn`, `struct` and the like.
    pub defined: Names,
    /// Those of them that are macros.
    pub macros: Names,
    /// Whether a macro's argument stands after such a keyword.
    pub defines_an_argument: bool,
    /// The words in the headers of `impl`s, which hold outside the item that they are in.
    pub in_impls: Names,
    pub has_use: bool,
    pub is_linked: bool,
    /// The variables that are in scope at the token being read. They hide items of their names.
    locals: Vec<String>,
}

#[derive(Clone, Copy)]
struct Within<'a> {
    is_unseen: bool,
    /// A macro may make anything of a word.
    is_argument: bool,
    /// At the top level of a function that has a node, and in the list of its parameters.
    is_signature: bool,
    is_parameter: bool,
    conditional_macros: &'a Names,
}

/// The condition of a `cfg(...)` that starts at `at`.
pub fn condition(tokens: &Tokens, at: usize) -> Option<Condition> {
    let list = tokens.group(at + 1).filter(|_| tokens.is(at, "cfg"))?;
    Some(Condition::of(&Tokens::new(list.stream()), &Names::new()))
}

fn is_open(tokens: &Tokens, at: usize) -> bool {
    matches!(condition(tokens, at), Some(Condition::Open(_)))
}

fn is_disabled_block(tokens: &Tokens, at: usize) -> bool {
    let attribute = at.checked_sub(2).and_then(|start| tokens.attribute(start));
    tokens.group_in(at, Delimiter::Brace).is_some()
        && attribute
            .is_some_and(|(brackets, last)| last + 1 == at && never_holds(brackets.stream()))
}

impl Summary {
    /// What `conditional_macros` are given may go under a `cfg`.
    pub fn add(&mut self, tokens: &Tokens, places: Range<usize>, conditional_macros: &Names) {
        let is_signature = tokens.was(places.start, 2, "fn");
        self.add_run(
            tokens,
            places,
            Within {
                is_unseen: false,
                is_argument: false,
                is_signature,
                is_parameter: false,
                conditional_macros,
            },
        );
        self.locals.clear();
    }

    fn add_run(&mut self, tokens: &Tokens, places: Range<usize>, within: Within) {
        let mut unseen_until = if within.is_unseen { usize::MAX } else { 0 };
        let mut declared = None;
        for at in places {
            match &tokens.0[at] {
                TokenTree::Group(_) if is_disabled_block(tokens, at) => {}
                TokenTree::Ident(_) if tokens.was(at, 1, "$") => {}
                TokenTree::Ident(_) => {
                    let word = tokens.word(at).unwrap_or_default();
                    if tokens.is(at + 1, "!") && within.conditional_macros.contains(&word) {
                        unseen_until = unseen_until.max(at + 3);
                    } else if is_open(tokens, at) {
                        unseen_until = usize::MAX;
                    }
                    self.add_keyword(tokens, at, &word);
                    if tokens.was(at, 1, "let")
                        || tokens.was(at, 1, "mut") && tokens.was(at, 2, "let")
                    {
                        declared = Some(word.clone()).filter(|_| is_plain_let(tokens, at));
                    }
                    let is_label = !within.is_argument
                        && tokens.is(at + 1, ":")
                        && !tokens.is(at + 1, "::")
                        && !tokens.was(at, 1, ":");
                    if is_label && within.is_parameter {
                        self.locals.push(word.clone());
                    }
                    let roles = match roles(tokens, at) {
                        ITEM if word.starts_with(char::is_lowercase)
                            && (is_label
                                || declared.as_ref() == Some(&word) && tokens.is(at + 1, "=")
                                || self.locals.contains(&word) && !tokens.is(at + 1, "!")) =>
                        {
                            if within.is_argument {
                                MEMBER
                            } else {
                                0
                            }
                        }
                        _ if within.is_argument => ANY,
                        roles => roles,
                    };
                    self.add_word(&word, roles, at < unseen_until);
                }
                TokenTree::Group(group) => {
                    let inner = Tokens::new(group.stream());
                    let is_attribute = group.delimiter() == Delimiter::Bracket
                        && (tokens.was(at, 1, "#") || tokens.was(at, 2, "#"));
                    if is_attribute && is_open(&inner, 0) {
                        unseen_until = unseen_until.max(end_of_cfg(tokens, at));
                        continue;
                    }
                    if is_attribute {
                        let words = words(group.stream());
                        self.is_linked |= LINKED.iter().any(|&word| words.contains(word))
                            && !tokens.was(at, 1, "!");
                    } else if inner.0.is_empty() {
                        // It may be the unit type.
                        self.words.add("()", ITEM);
                    }
                    let is_argument =
                        within.is_argument || at >= 2 && tokens.call(at - 2).is_some();
                    let is_parameter =
                        within.is_signature && group.delimiter() == Delimiter::Parenthesis;
                    let (is_unseen, outer) = (at < unseen_until, self.locals.len());
                    self.add_run(
                        &inner,
                        0..inner.0.len(),
                        Within {
                            is_unseen,
                            is_argument,
                            is_parameter,
                            is_signature: false,
                            ..within
                        },
                    );
                    if !is_parameter {
                        self.locals.truncate(outer);
                    }
                }
                TokenTree::Literal(literal) => {
                    for word in words_in_format_string(&literal.to_string()) {
                        self.add_word(word, ITEM, at < unseen_until);
                    }
                }
                TokenTree::Punct(_) if tokens.is(at, ";") => self.locals.extend(declared.take()),
                TokenTree::Punct(_) => {}
            }
        }
    }

    fn add_word(&mut self, word: &str, roles: Roles, is_unseen: bool) {
        if is_unseen {
            self.unseen.add(word, roles);
        }
        self.words.add(word, roles);
    }

    fn add_keyword(&mut self, tokens: &Tokens, at: usize, word: &str) {
        let until = |end: fn(&Tokens, usize) -> bool| {
            let run = (at..tokens.0.len()).take_while(|&at| !end(tokens, at));
            words(run.map(|at| tokens.0[at].clone()).collect())
        };
        if word == "use" && !tokens.is(at + 1, "<") {
            self.has_use = true;
            self.defined.extend(until(|tokens, at| tokens.is(at, ";")));
        } else if word == "impl" && starts_an_item(tokens, at) {
            self.in_impls
                .extend(until(|tokens, at| tokens.group_in(at, Delimiter::Brace).is_some()));
        } else if word == "macro_rules" || DEFINERS.contains(&word) && !tokens.was(at, 1, "'") {
            let skipped =
                ["!", "mut", "ref", "fn", "unsafe"].iter().any(|mark| tokens.is(at + 1, mark));
            let name = at + 1 + usize::from(skipped);
            self.defines_an_argument |= tokens.is(name, "$");
            self.defined.extend(tokens.word(name));
            self.macros.extend(tokens.word(name).filter(|_| word == "macro_rules"));
        }
    }
}

fn roles(tokens: &Tokens, at: usize) -> Roles {
    if tokens.is(at + 1, "::") && !tokens.is(at + 3, "<") {
        PREFIX
    } else if tokens.was(at, 2, "::") {
        ITEM | MEMBER
    } else if tokens.was(at, 1, ".") && !tokens.was(at, 2, "..") {
        MEMBER
    } else {
        ITEM
    }
}

/// Whether the word at `at` is all that a `let` statement declares, on every platform.
fn is_plain_let(tokens: &Tokens, at: usize) -> bool {
    let back = if tokens.was(at, 1, "let") { 2 } else { 3 };
    let starts_a_statement = at < back
        || tokens.was(at, back, ";")
        || tokens.group_in(at - back, Delimiter::Brace).is_some();
    starts_a_statement
        && (tokens.is(at + 1, "=") || tokens.is(at + 1, ":") && !tokens.is(at + 1, "::"))
}

/// `impl` also starts a type.
fn starts_an_item(tokens: &Tokens, at: usize) -> bool {
    !["->", "&mut"].iter().any(|mark| tokens.was(at, 2, mark))
        && ![":", "&", "<"].iter().any(|mark| tokens.was(at, 1, mark))
}

/// A place that the code under the `cfg` attribute whose brackets are at `at` does not reach.
fn end_of_cfg(tokens: &Tokens, at: usize) -> usize {
    let is_inner = tokens.was(at, 1, "!");
    let is_block = tokens.group_in(at + 1, Delimiter::Brace).is_some();
    if is_block && !is_inner && !tokens.is(at + 2, "else") {
        return at + 2;
    }
    (at..tokens.0.len()).find(|&at| !is_inner && tokens.is(at, ";")).unwrap_or(usize::MAX)
}

fn words_in_format_string(literal: &str) -> impl Iterator<Item = &str> {
    let holes = literal.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    let is_separator = |c: char| c.is_ascii() && !c.is_alphanumeric() && c != '_';
    // A width may follow a zero, as in `{:0WIDTH$}`.
    let words = holes.flat_map(move |hole| hole.split(is_separator));
    words.map(|word| word.trim_start_matches('0')).filter(|word| !word.is_empty())
}
