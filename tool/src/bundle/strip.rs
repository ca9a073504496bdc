//! Removes what no judge would compile or read: disabled code, docs and lint settings.

use super::cfg::never_holds;
use super::syntax::{Edits, Tokens, lex, walk};
use anyhow::Result;
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};

/// Attributes that change no behaviour.
const INERT: [&str; 9] = [
    "doc",
    "must_use",
    "deprecated",
    "warn",
    "deny",
    "forbid",
    "no_std",
    "rustfmt",
    "recursion_limit",
];

pub fn remove_disabled(file: &mut syn::File) {
    if file.attrs.iter().any(|it| never_holds(it.meta.to_token_stream())) {
        file.items.clear();
    }
    Disabled.visit_file_mut(file);
}

struct Disabled;

fn is_enabled(node: &impl ToTokens) -> bool {
    let tokens = Tokens::new(node.to_token_stream());
    let mut attributes = (0..).step_by(2).map_while(|at| tokens.attribute(at));
    !attributes.any(|(brackets, _)| never_holds(brackets.stream()))
}

fn retain_enabled<T: ToTokens, P>(list: &mut Punctuated<T, P>) {
    *list = std::mem::take(list).into_pairs().filter(|pair| is_enabled(pair.value())).collect();
}

fn retain_items(items: &mut Vec<syn::Item>) {
    items.retain(|item| match item {
        // A module's file may start with `#![cfg(test)]`.
        syn::Item::Mod(module) => {
            !module.attrs.iter().any(|it| never_holds(it.meta.to_token_stream()))
        }
        _ => is_enabled(item),
    });
}

macro_rules! filter_then_visit {
    ($($visit:ident($node:ident: $type:ident) $filter:expr;)*) => {$(
        fn $visit(&mut self, $node: &mut syn::$type) {
            $filter;
            visit_mut::$visit(self, $node);
        }
    )*};
}

impl VisitMut for Disabled {
    filter_then_visit! {
        visit_file_mut(it: File) retain_items(&mut it.items);
        visit_item_mod_mut(it: ItemMod) it.content.iter_mut().for_each(|content| retain_items(&mut content.1));
        visit_item_impl_mut(it: ItemImpl) it.items.retain(is_enabled);
        visit_item_trait_mut(it: ItemTrait) it.items.retain(is_enabled);
        visit_item_enum_mut(it: ItemEnum) retain_enabled(&mut it.variants);
        visit_fields_named_mut(it: FieldsNamed) retain_enabled(&mut it.named);
        visit_block_mut(it: Block) it.stmts.retain(is_enabled);
        visit_expr_match_mut(it: ExprMatch) it.arms.retain(is_enabled);
        visit_expr_struct_mut(it: ExprStruct) retain_enabled(&mut it.fields);
    }
}

/// Works on tokens, so that it reaches into macros too.
pub fn remove_inert(text: &str) -> Result<String> {
    let stream = lex(text)?;
    // A macro that matches on docs, or on a fixed number of attributes, must still be given them.
    let mut docs_are_matched = false;
    walk(stream.clone(), &mut |tokens, at| {
        let is_pattern = tokens.group(at).is_some() && tokens.is(at + 1, "=>");
        docs_are_matched |= is_pattern && tokens.group(at).is_some_and(needs_attributes);
    });
    let mut edits = Edits::default();
    remove_in(stream, false, docs_are_matched, &mut edits);
    Ok(edits.apply(text))
}

fn needs_attributes(pattern: &Group) -> bool {
    let tokens = Tokens::new(pattern.stream());
    let is_optional = |at: usize, group: &Group| {
        let inner = Tokens::new(group.stream());
        let takes_any = inner.attribute(0).is_some_and(|(it, last)| {
            last + 1 == inner.0.len() && Tokens::new(it.stream()).is(0, "$")
        });
        takes_any && tokens.is(at + 1, "*")
    };
    (0..tokens.0.len()).any(|at| {
        tokens.attribute(at).is_some()
            || tokens.group(at).is_some_and(|it| !is_optional(at, it) && needs_attributes(it))
    })
}

fn remove_in(stream: TokenStream, in_macro: bool, docs_are_matched: bool, edits: &mut Edits) {
    let tokens = Tokens::new(stream);
    for at in 0..tokens.0.len() {
        if let Some((brackets, last)) = tokens.attribute(at) {
            let is_template = brackets.stream().to_string().contains('$') && in_macro;
            if is_inert(&Tokens::new(brackets.stream()))
                && !(in_macro && docs_are_matched)
                && !is_template
            {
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
        "allow" | "expect" => parts
            .iter()
            .all(|lint| lint.is(0, "clippy") || lint.is(0, "rustdoc") || lint.is(0, "reason")),
        "cfg_attr" => parts.iter().skip(1).all(is_inert),
        word => INERT.contains(&word),
    }
}
