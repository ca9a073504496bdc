//! When each kind of item is needed. Every rule errs towards keeping.

use super::catalogue::{Catalogue, type_name};
use super::liveness::Rule;
use super::mentions::Role;
use crate::bundle::syntax::{Import, Names, is_std, name, walk, words, words_after};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Item, ItemImpl};

/// With these attributes the linker uses an item that no code names.
const LINKED: [&str; 5] = ["no_mangle", "export_name", "used", "global_allocator", "link_section"];
const DEFINERS: [&str; 9] =
    ["fn", "struct", "enum", "union", "type", "const", "static", "mut", "mod"];

fn mentioned(roles: &[Role], names: impl IntoIterator<Item = String>) -> Rule {
    let each = |name: String| roles.iter().map(move |&role| Rule::Mentioned(role, name.clone()));
    Rule::Any(names.into_iter().flat_map(each).collect())
}

fn when_open(rule: Rule) -> Rule {
    Rule::All(vec![Rule::Open, rule])
}

/// Whether a trait with these members, or with any, may be needed in scope though never named.
fn in_scope_for(members: Option<Names>, is_private: bool) -> Rule {
    let (here, anywhere) = match members {
        Some(members) => (
            Rule::Any(members.iter().cloned().map(Rule::CalledHere).collect()),
            mentioned(&[Role::Member], members),
        ),
        None => (Rule::Always, Rule::Always),
    };
    let elsewhere = (!is_private).then(|| Rule::All(vec![Rule::Globbed, anywhere]));
    Rule::Any([Rule::All(vec![Rule::HasCode, here])].into_iter().chain(elsewhere).collect())
}

pub fn module(name: String) -> Rule {
    when_open(Rule::Mentioned(Role::Import, name))
}

/// The rule of any item but a module, a `use` or an `impl`, and the types and traits it defines.
pub fn item(item: &Item, catalogue: &Catalogue) -> (Rule, Names) {
    let stream = item.to_token_stream();
    let value =
        |ident: &syn::Ident| (when_open(mentioned(&[Role::Item], [name(ident)])), Names::new());
    let named_type = |name: String| mentioned(&[Role::Item, Role::Prefix], [name]);
    let (rule, defines) = match item {
        Item::Macro(syn::ItemMacro { ident: Some(ident), .. }) => {
            return (Rule::Mentioned(Role::Macro, name(ident)), Names::new());
        }
        Item::Macro(call) => return macro_call(call, catalogue),
        Item::Const(it) if it.ident == "_" => {
            return (Rule::Any(vec![Rule::HasCode, implements(stream, catalogue)]), Names::new());
        }
        Item::Const(it) => value(&it.ident),
        Item::Static(it) => value(&it.ident),
        Item::Fn(it) => value(&it.sig.ident),
        Item::Type(it) => (when_open(named_type(name(&it.ident))), Names::new()),
        Item::Trait(it) => {
            let called = in_scope_for(catalogue.traits[&name(&it.ident)].clone(), false);
            (
                when_open(Rule::Any(vec![named_type(name(&it.ident)), called])),
                [name(&it.ident)].into(),
            )
        }
        _ => (
            type_name(item).map_or(Rule::Open, |name| when_open(named_type(name))),
            type_name(item).into_iter().collect(),
        ),
    };
    let mut is_linked = false;
    walk(stream.clone(), &mut |tokens, at| {
        is_linked |= tokens
            .attribute(at)
            .is_some_and(|(it, _)| LINKED.iter().any(|&word| words(it.stream()).contains(word)));
    });
    let mut nested = NestedImpls(TokenStream::new());
    nested.visit_item(item);
    (
        Rule::Any(vec![
            if is_linked { Rule::Always } else { rule },
            implements(nested.0, catalogue),
        ]),
        defines,
    )
}

/// The headers of the `impl`s inside an item, which hold outside it too.
struct NestedImpls(TokenStream);

impl Visit<'_> for NestedImpls {
    fn visit_item_impl(&mut self, block: &ItemImpl) {
        ItemImpl { items: Vec::new(), ..block.clone() }.to_tokens(&mut self.0);
        visit::visit_item_impl(self, block);
    }
}

/// Whether an `impl` somewhere in these tokens may matter. By the orphan rule it names a type or a
/// trait of the bundle, and matters only if that is live.
fn implements(stream: TokenStream, catalogue: &Catalogue) -> Rule {
    let words = words(stream);
    if !words.contains("impl") {
        return Rule::Any(Vec::new());
    }
    if words
        .iter()
        .any(|word| catalogue.type_aliases.contains(word) || catalogue.renames.contains_key(word))
    {
        return Rule::Always;
    }
    Rule::Any(words.into_iter().map(Rule::Defined).collect())
}

/// A call may define any word that it is given, and any that its macro writes after a keyword.
fn macro_call(call: &syn::ItemMacro, catalogue: &Catalogue) -> (Rule, Names) {
    let whole = catalogue.with_definitions(call.to_token_stream());
    let all_words = words(whole.clone());
    let mut names = words(call.mac.tokens.clone());
    names.extend(DEFINERS.iter().flat_map(|keyword| words_after(keyword, whole.clone())));
    names.retain(|word| syn::parse_str::<syn::Ident>(word).is_ok() && !is_primitive(word));

    let called = call.mac.path.segments.last().map(|it| name(&it.ident)).unwrap_or_default();
    let is_known = catalogue.macros.contains_key(&called) || called == "thread_local";
    let is_obscure = !is_known || ["use", "trait"].iter().any(|&word| all_words.contains(word));
    let named = if is_obscure {
        Rule::Always
    } else {
        mentioned(&[Role::Item, Role::Prefix], names.clone())
    };
    let mut rules = vec![when_open(named), implements(whole, catalogue)];
    if all_words.contains("macro_rules") {
        rules.push(mentioned(&[Role::Macro], all_words.clone()));
    }
    if LINKED.iter().any(|&word| all_words.contains(word) && word != "used") {
        rules.push(Rule::Always);
    }
    (Rule::Any(rules), names)
}

fn is_primitive(word: &str) -> bool {
    let bits = word.strip_prefix(['i', 'u', 'f']).unwrap_or_default();
    ["8", "16", "32", "64", "128", "size"].contains(&bits)
        || ["bool", "char", "str"].contains(&word)
}

pub fn import(import: &Import, is_private: bool, catalogue: &Catalogue) -> Rule {
    let target = import.path.last().cloned().unwrap_or_default();
    let could_matter = if is_private { Rule::HasCode } else { Rule::Open };
    let Some(name) = import.name.clone() else {
        let may_be_foreign = import.is_from_std()
            || catalogue.from_std.contains(&target)
            || catalogue.renames.contains_key(&target);
        let is_module = catalogue.modules.contains(&target) && !may_be_foreign;
        return Rule::All(vec![
            could_matter,
            if is_module { Rule::Filled(target) } else { Rule::Always },
        ]);
    };
    // `use dijkstra::dijkstra` is not needed for a path that only passes through that module.
    let is_namesake = catalogue.namesakes.contains(&target)
        && import.path.ends_with(&[target.clone(), target.clone()]);
    let roles: &[Role] = if is_namesake {
        &[Role::Item, Role::Macro]
    } else {
        &[Role::Item, Role::Macro, Role::Prefix]
    };
    let members =
        catalogue.members_in_scope(&target).filter(|it| it.is_empty() || !import.is_from_std());
    when_open(Rule::Any(vec![mentioned(roles, [name]), in_scope_for(members, is_private)]))
}

/// An `impl` is of no use unless its trait and its type are live. `local` has the types and traits
/// that its own module defines.
pub fn impl_block(block: &ItemImpl, local: &Names, catalogue: &Catalogue) -> Rule {
    let generic = words(
        block
            .generics
            .params
            .iter()
            .filter_map(|it| match it {
                syn::GenericParam::Type(it) => Some(it.ident.to_token_stream()),
                _ => None,
            })
            .collect(),
    );
    let mut required = Required { local, generic, catalogue, names: Names::new() };
    required.visit_type(&block.self_ty);
    if let Some((_, path, _)) = &block.trait_ {
        // Inference can pick an argument of the library's own trait that no code names.
        if !required.add(path) {
            visit::visit_path(&mut required, path);
        }
    }
    Rule::All(required.names.into_iter().map(Rule::Defined).collect())
}

struct Required<'a> {
    local: &'a Names,
    generic: Names,
    catalogue: &'a Catalogue,
    names: Names,
}

impl Required<'_> {
    /// Adds the path's target if that is surely the bundle's own. Returns whether it may be.
    fn add(&mut self, path: &syn::Path) -> bool {
        const PRELUDE: [&str; 14] = [
            "Box",
            "Vec",
            "String",
            "Option",
            "Result",
            "Default",
            "Drop",
            "Clone",
            "Iterator",
            "IntoIterator",
            "From",
            "Into",
            "Eq",
            "Ord",
        ];
        let parts: Vec<String> = path.segments.iter().map(|it| name(&it.ident)).collect();
        let (first, last, all) = (&parts[0], &parts[parts.len() - 1], self.catalogue);
        let is_defined = all.types.contains(last) || all.traits.contains_key(last);
        let may_be_foreign = is_std(first)
            || all.from_std.contains(first)
            || all.from_std.contains(last)
            || first != "crate" && (all.has_std_glob || PRELUDE.contains(&last.as_str()))
            || all.type_aliases.contains(last)
            || all.renames.contains_key(last)
            || all.renames.contains_key(first);
        let is_local = parts.len() == 1 && self.local.contains(last);
        if !self.generic.contains(first) && (is_local || is_defined && !may_be_foreign) {
            self.names.insert(last.clone());
        }
        is_defined
    }
}

impl Visit<'_> for Required<'_> {
    fn visit_type_path(&mut self, it: &syn::TypePath) {
        let is_alias = it
            .path
            .segments
            .iter()
            .any(|part| self.catalogue.type_aliases.contains(&name(&part.ident)));
        if it.qself.is_none() {
            self.add(&it.path);
            if !is_alias {
                visit::visit_path(self, &it.path);
            }
        }
    }

    fn visit_expr(&mut self, _: &syn::Expr) {}
}

pub fn member(block: Rule, member: &syn::ImplItem) -> Rule {
    let ident = match member {
        syn::ImplItem::Fn(it) => &it.sig.ident,
        syn::ImplItem::Const(it) => &it.ident,
        _ => return block,
    };
    Rule::All(vec![block, Rule::Mentioned(Role::Member, name(ident))])
}
