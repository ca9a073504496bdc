//! The names that a piece of code may refer to. Without types this can only be too many.

use crate::bundle::syntax::{Import, imports, name, walk};
use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// The last part of a path: anything but a member or a macro.
    Item,
    /// An earlier part of a path: a module, a type or a trait.
    Prefix,
    /// A method or an associated item.
    Member,
    Macro,
    /// The target of a `use`, which must exist even if it is an empty module.
    Import,
    /// A module whose traits a glob brings into scope elsewhere.
    Glob,
}

#[derive(Clone, Default)]
pub struct Mentions(pub Vec<(Role, String)>);

impl Mentions {
    pub fn of(visit: impl FnOnce(&mut Mentions)) -> Mentions {
        let mut mentions = Mentions::default();
        visit(&mut mentions);
        mentions
    }

    pub fn add(&mut self, roles: &[Role], name: &str) {
        self.0.extend(roles.iter().map(|&role| (role, name.to_owned())));
    }

    pub fn add_import(&mut self, import: &Import) {
        let Some((last, prefix)) = import.path.split_last().filter(|_| !import.is_from_std())
        else {
            return;
        };
        prefix.iter().for_each(|part| self.add(&[Role::Prefix], part));
        let is_glob = import.name.is_none();
        self.add(
            if is_glob {
                &[Role::Prefix, Role::Import, Role::Glob]
            } else {
                &[Role::Item, Role::Macro, Role::Import]
            },
            last,
        );
    }

    fn add_path(&mut self, path: &syn::Path, last_role: Role) {
        for (at, segment) in path.segments.iter().enumerate() {
            let word = name(&segment.ident);
            self.add(
                &[if at + 1 == path.segments.len() { last_role } else { Role::Prefix }],
                &word,
            );
            if at > 0 || path.leading_colon.is_some() {
                self.add(&[Role::Member], &word);
            }
            self.visit_path_arguments(&segment.arguments);
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_ident(&mut self, ident: &syn::Ident) {
        self.add(&[Role::Item], &name(ident));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(path, Role::Item);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add_path(&call.path, Role::Macro);
        self.visit_token_stream(&call.tokens);
    }

    /// A macro may make anything of a word, and a format string may hold names.
    fn visit_token_stream(&mut self, stream: &TokenStream) {
        walk(stream.clone(), &mut |tokens, at| {
            if let Some(word) = tokens.word(at).filter(|_| !tokens.was(at, 1, "$")) {
                self.add(&[Role::Item, Role::Member, Role::Macro], &word);
                if tokens.is(at + 1, "::")
                    && (tokens.is(at + 3, "*") || tokens.group(at + 3).is_some())
                {
                    self.add(&[Role::Glob], &word);
                }
                let line = (0..at).rev().take_while(|&at| !tokens.is(at, ";"));
                if line.take(64).any(|at| tokens.is(at, "use")) {
                    self.add(&[Role::Import], &word);
                }
            } else if let (TokenTree::Literal(_), Some(text)) = (&tokens.0[at], tokens.string(at)) {
                let holes = text.split('{').skip(1).filter_map(|rest| rest.split('}').next());
                let words = holes.flat_map(|hole| {
                    hole.split(|c: char| c.is_ascii() && !c.is_alphanumeric() && c != '_')
                });
                // A width may follow a zero, as in `{:0WIDTH$}`.
                words.for_each(|word| self.add(&[Role::Item], word.trim_start_matches('0')));
            }
        });
    }

    fn visit_item_use(&mut self, line: &syn::ItemUse) {
        imports(&line.tree).iter().for_each(|import| self.add_import(import));
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.add(&[Role::Member], &name(&call.method));
        visit::visit_expr_method_call(
            self,
            &syn::ExprMethodCall { method: unnamed(), ..call.clone() },
        );
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        visit::visit_signature(self, &syn::Signature { ident: unnamed(), ..signature.clone() });
    }

    fn visit_field(&mut self, field: &syn::Field) {
        visit::visit_field(self, &syn::Field { ident: None, ..field.clone() });
    }

    fn visit_member(&mut self, _: &syn::Member) {}

    fn visit_lifetime(&mut self, _: &syn::Lifetime) {}
}

fn unnamed() -> syn::Ident {
    quote::format_ident!("_")
}
