//! The names that a piece of code uses.

use crate::scaffold::template::NAMES;
use proc_macro2::{Spacing, TokenTree};
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::Item;

pub type Names = BTreeSet<String>;

pub fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => return Some(format!("{}!", item.ident.as_ref()?)),
        Item::Mod(item) => &item.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

/// The name at `at`, a macro's with its `!`. A method, a field or an `is` rule names no item.
pub fn name_at(tokens: &[TokenTree], at: usize) -> Option<String> {
    let TokenTree::Ident(name) = &tokens[at] else { return None };
    let is_dot =
        |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.as_char() == '.');
    match (&tokens[..at], tokens.get(at + 1)) {
        ([.., before, dot], _) if is_dot(dot) && !is_dot(before) => None,
        ([.., TokenTree::Ident(word)], _)
            if NAMES.keywords.iter().any(|keyword| word == keyword) =>
        {
            None
        }
        (_, Some(TokenTree::Punct(mark)))
            if mark.as_char() == '!' && mark.spacing() == Spacing::Alone =>
        {
            Some(format!("{name}!"))
        }
        _ => Some(name.to_string()),
    }
}

/// Calls `visit` with each token's place among its neighbours, in the order of the text.
pub fn walk(code: &dyn ToTokens, visit: &mut dyn FnMut(&[TokenTree], usize)) {
    let tokens: Vec<TokenTree> = code.to_token_stream().into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        visit(&tokens, at);
        if let TokenTree::Group(group) = token {
            walk(&group.stream(), visit);
        }
    }
}

pub fn in_order(code: &dyn ToTokens) -> Vec<String> {
    let mut found = Vec::new();
    walk(code, &mut |tokens, at| found.extend(name_at(tokens, at)));
    found
}

pub fn names(code: &dyn ToTokens) -> Names {
    in_order(code).into_iter().collect()
}

/// The names inside the calls that read or state a rule.
pub fn in_declarations(code: &dyn ToTokens) -> Names {
    let mut found = Names::new();
    walk(code, &mut |tokens, at| {
        let Some(name) = name_at(tokens, at) else { return };
        if NAMES.reading.contains(&name) || NAMES.rules.contains(&name) {
            let arguments = tokens.get(at + 1 + usize::from(name.ends_with('!')));
            found.extend(names(&arguments));
        }
    });
    found
}

/// `called`, and the functions that call one of those, however indirectly.
pub fn with_callers(items: &[Item], called: &[String]) -> Names {
    let mut all: Names = called.iter().cloned().collect();
    while let Some(caller) = items.iter().find_map(|item| {
        let name =
            name_of(item).filter(|name| matches!(item, Item::Fn(_)) && !all.contains(name))?;
        (!names(item).is_disjoint(&all)).then_some(name)
    }) {
        all.insert(caller);
    }
    all
}
