//! Recognises an item by its tokens, which also works in the body of a macro.

use super::node::{Header, Kind, METAVARIABLE};
use super::summary::condition;
use crate::text::cfg::Condition;
use crate::text::syntax::{Names, Tokens, words, words_after};
use proc_macro2::Delimiter;

/// The places are those of tokens.
pub struct Item {
    pub kind: Kind,
    pub name: String,
    /// The first token after the attributes.
    pub head: usize,
    pub keyword: usize,
    pub last: usize,
    pub is_public: bool,
    pub conditions: Vec<Condition>,
}

/// `visibilities` are the metavariables that stand for one.
pub fn at(tokens: &Tokens, start: usize, visibilities: &Names) -> Option<Item> {
    let (mut head, mut conditions) = (start, Vec::new());
    loop {
        if let Some((brackets, last)) = tokens.attribute(head) {
            conditions.extend(condition(&Tokens::new(brackets.stream()), 0));
            head = last + 1;
        } else if let Some((inner, last)) = tokens.repetition(head)
            && inner.attribute(0).is_some_and(|(_, last)| last + 1 == inner.0.len())
        {
            head = last + 1;
        } else {
            break;
        }
    }
    let mut keyword = head;
    if tokens.is(head, "pub") {
        keyword += 1 + usize::from(tokens.group_in(head + 1, Delimiter::Parenthesis).is_some());
    } else if tokens.is(head, "$")
        && tokens.word(head + 1).is_some_and(|word| visibilities.contains(&word))
    {
        keyword += 2;
    }
    let is_public = keyword > head;
    while is_qualifier(tokens, keyword) {
        keyword += 1;
    }
    let until = |ends_in_braces: bool| {
        (keyword..tokens.0.len())
            .find(|&at| tokens.is(at, ";") || ends_in_braces && is_body(tokens, at))
    };
    let mut name = keyword + 1;
    let (kind, last) = match tokens.word(keyword).unwrap_or_default().as_str() {
        "macro_rules" if tokens.macro_definition(keyword).is_some() => {
            name += 1;
            (Kind::Macro, keyword + 3 + usize::from(tokens.is(keyword + 4, ";")))
        }
        _ if let Some(called) = called_macro(tokens, keyword) => {
            name = called;
            (Kind::Call, called + 2 + usize::from(tokens.is(called + 3, ";")))
        }
        "mod" => (Kind::Module, until(true)?),
        "struct" | "enum" | "union" => (Kind::Type, until(true)?),
        "trait" => (Kind::Trait, until(true)?),
        "impl" => (Kind::Impl, until(true)?),
        "fn" => (Kind::Value, until(true)?),
        "const" | "static" => {
            name += usize::from(tokens.is(name, "mut"));
            (Kind::Value, until(false)?)
        }
        "type" => (Kind::Alias, until(false)?),
        "use" => (Kind::Use, until(false)?),
        "extern" if tokens.is(name, "crate") => {
            let last = until(false)?;
            name = last - 1;
            (Kind::ExternCrate, last)
        }
        _ => return None,
    };
    let name = match kind {
        Kind::Impl | Kind::Use => String::new(),
        _ if tokens.is(name, "$") || tokens.was(name, 1, "$") => METAVARIABLE.into(),
        _ => tokens.word(name)?,
    };
    Some(Item { kind, name, head, keyword, last, is_public, conditions })
}

fn is_qualifier(tokens: &Tokens, at: usize) -> bool {
    let is = |at: usize, words: &[&str]| words.iter().any(|word| tokens.is(at, word));
    is(at, &["unsafe", "async"])
        || tokens.is(at, "const") && is(at + 1, &["fn", "unsafe", "async", "extern"])
        || tokens.is(at, "extern") && !tokens.is(at + 1, "crate")
        || tokens.was(at, 1, "extern") && tokens.string(at).is_some()
}

/// Braces also hold a constant argument, as in `Matrix<{ N + 1 }>`.
fn is_body(tokens: &Tokens, at: usize) -> bool {
    tokens.group_in(at, Delimiter::Brace).is_some()
        && !tokens.is(at + 1, ">")
        && !tokens.is(at + 1, ",")
}

/// The place of the macro's name, if a call that is a whole item starts at `start`.
fn called_macro(tokens: &Tokens, start: usize) -> Option<usize> {
    let mut at = start + 2 * usize::from(tokens.is(start, "::"));
    loop {
        at += usize::from(tokens.is(at, "$"));
        tokens.word(at)?;
        if !tokens.is(at + 1, "::") {
            break;
        }
        at += 3;
    }
    let (_, arguments) = tokens.call(at)?;
    let is_whole = arguments.delimiter() == Delimiter::Brace
        || tokens.is(at + 3, ";")
        || at + 3 == tokens.0.len();
    is_whole.then_some(at)
}

pub fn header(tokens: &Tokens, item: &Item) -> Header {
    let (mut first, mut end, mut of_trait) = (item.keyword + 1, item.last, None);
    let mut trait_arguments_at = None;
    let bytes =
        |first: usize, end: usize| if first < end { tokens.range(first, end - 1) } else { 0..0 };
    if item.kind == Kind::Alias {
        first = (first..end).rfind(|&at| tokens.is(at, "=")).map_or(end, |at| at + 1);
    } else {
        let (mut depth, mut in_generics) = (0, tokens.is(first, "<"));
        for at in item.keyword + 1..item.last {
            depth += i32::from(tokens.is(at, "<"));
            depth -= i32::from(tokens.is(at, ">") && !tokens.was(at, 1, "->"));
            if depth > 0 {
                continue;
            } else if std::mem::take(&mut in_generics) {
                first = at + 1;
            } else if tokens.is(at, "where") {
                end = at;
                break;
            } else if tokens.is(at, "for") && of_trait.is_none() && at > first {
                of_trait = Some(bytes(first, at));
                trait_arguments_at = (first..at).find(|&at| tokens.is(at, "<"));
                first = at + 1;
            }
        }
    }
    let part = |first: usize| tokens.0[first.min(end)..end].iter().cloned().collect();
    let spelled = proc_macro2::TokenStream::to_string(&part(first));
    let words = words(part(item.keyword));
    Header {
        of_trait,
        trait_arguments_at: trait_arguments_at.map(|at| tokens.range(at, at).start),
        for_type: bytes(first, end),
        metavariables: words_after("$", part(first)),
        is_computed: words.contains("as") || spelled.contains(['!', '{', ';']),
        words,
    }
}

/// The part of a function or a constant before its body. Its words matter only under a `cfg`.
pub fn signature(tokens: &Tokens, item: &Item, with_words: bool) -> Header {
    let is_function = tokens.is(item.keyword, "fn");
    let end = (item.keyword..item.last)
        .find(|&at| !is_function && tokens.is(at, "="))
        .unwrap_or(item.last);
    let types = tokens.0[item.keyword..end].iter().skip(2).filter(|_| with_words);
    Header {
        for_type: tokens.range(item.keyword, end - 1),
        words: words(types.cloned().collect()),
        ..Header::default()
    }
}
