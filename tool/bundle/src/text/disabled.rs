//! Finds the code under a `cfg` that can never hold.

use super::cfg::never_holds;
use super::syntax::{Edits, Tokens, parse};
use anyhow::Result;
use quote::ToTokens;
use syn::visit::{self, Visit};

/// The text with spaces in place of that code, so that all else stays where it is.
pub fn blanked(text: &str) -> Result<String> {
    if !text.contains("cfg") {
        return Ok(text.into());
    }
    let (file, mut blanker) = (parse(text)?, Blanker { text, edits: Edits::default() });
    if has_false_cfg(&file.attrs) {
        return Ok(String::new());
    }
    blanker.visit_file(&file);
    Ok(blanker.edits.apply(text))
}

fn has_false_cfg(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|attribute| never_holds(attribute.meta.to_token_stream()))
}

struct Blanker<'a> {
    text: &'a str,
    edits: Edits,
}

impl Blanker<'_> {
    /// Blanks the node if it is disabled, and says whether it was.
    fn blanks(&mut self, node: &dyn ToTokens, is_disabled: bool) -> bool {
        let tokens = Tokens::new(node.to_token_stream());
        let mut attributes = (0..).step_by(2).map_while(|at| tokens.attribute(at));
        if !is_disabled && !attributes.any(|(brackets, _)| never_holds(brackets.stream())) {
            return false;
        }
        let mut range = tokens.range(0, tokens.0.len() - 1);
        if let Some(rest) = self.text[range.end..].trim_start().strip_prefix(',') {
            range.end = self.text.len() - rest.len();
        }
        let blank = |byte| if byte == b'\n' { '\n' } else { ' ' };
        self.edits.replace(range.clone(), self.text[range].bytes().map(blank).collect::<String>());
        true
    }
}

macro_rules! blank_or_visit {
    ($($visit:ident($type:ident))*) => {$(
        fn $visit(&mut self, node: &syn::$type) {
            if !self.blanks(node, false) {
                visit::$visit(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Blanker<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        // A module's file may start with `#![cfg(test)]`.
        if !self
            .blanks(item, matches!(item, syn::Item::Mod(module) if has_false_cfg(&module.attrs)))
        {
            visit::visit_item(self, item);
        }
    }

    blank_or_visit! {
        visit_impl_item(ImplItem)
        visit_trait_item(TraitItem)
        visit_variant(Variant)
        visit_field(Field)
        visit_stmt(Stmt)
        visit_arm(Arm)
        visit_field_value(FieldValue)
    }
}
