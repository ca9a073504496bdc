//! Keeps each crate's macros its own. `#[macro_export]` would put them all in the bundle's root,
//! so an exported macro is instead given a small module, by which paths can name it.

use crate::text::scopes::imports;
use crate::text::syntax::{Edits, Names};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Attribute, Ident, Item, ItemMacro};

pub fn wrapper_name(macro_name: &str) -> String {
    format!("__{macro_name}")
}

fn exported_name(item: &ItemMacro) -> Option<&Ident> {
    item.ident
        .as_ref()
        .filter(|_| item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_export")))
}

pub fn each_exported(items: &[Item], visit: &mut impl FnMut(&Ident, &ItemMacro)) {
    for item in items {
        match item {
            Item::Macro(item) => exported_name(item).into_iter().for_each(|name| visit(name, item)),
            Item::Mod(item) => {
                item.content.iter().for_each(|content| each_exported(&content.1, visit))
            }
            _ => {}
        }
    }
}

struct Export {
    /// Its `cfg` attributes, and those of the modules that it is in.
    conditions: String,
    wrapper: String,
    name: Ident,
}

/// `file` is the syntax of `text`.
pub fn localise(file: &syn::File, text: &str, edits: &mut Edits) {
    for Export { conditions, wrapper, name } in wrap(&file.items, text, text.len(), edits) {
        edits
            .insert(text.len(), format!("\n{conditions}pub(crate) use self::{wrapper}::{name};\n"));
    }
}

/// Returns the wrappers that can now be named in this module, which ends at the offset `end`.
fn wrap(items: &[Item], text: &str, end: usize, edits: &mut Edits) -> Vec<Export> {
    let mut exports = Vec::new();
    for item in items {
        match item {
            Item::Macro(definition) if let Some(name) = exported_name(definition) => {
                let (conditions, wrapper) =
                    (conditions(&definition.attrs), wrapper_name(&crate::text::syntax::name(name)));
                let range = item.span().byte_range();
                let rules = &text[name.span().byte_range().end..range.end];
                let import = import(name, rules);
                let module = format!(
                    "pub(crate) mod {wrapper} {{\nmacro_rules! {name}{rules}\n{import}\n}}"
                );
                edits.replace(range, format!("{conditions}#[macro_use]\n{module}"));
                exports.push(Export { conditions, wrapper, name: name.clone() });
            }
            Item::Mod(syn::ItemMod { attrs, ident, content: Some((braces, items)), .. }) => {
                for mut export in wrap(items, text, braces.span.close().byte_range().start, edits) {
                    export.conditions += &conditions(attrs);
                    let Export { conditions, wrapper, .. } = &export;
                    edits.insert(
                        end,
                        format!("\n{conditions}pub(crate) use self::{ident}::{wrapper};\n"),
                    );
                    exports.push(export);
                }
            }
            _ => {}
        }
    }
    exports
}

/// A `use` cannot tell a macro from a built-in attribute of its name, so it then takes a copy.
fn import(name: &Ident, rules: &str) -> String {
    const ATTRIBUTES: [&str; 14] = [
        "allow", "cfg", "cold", "deny", "doc", "expect", "forbid", "ignore", "inline", "link",
        "path", "repr", "used", "warn",
    ];
    if !ATTRIBUTES.iter().any(|attribute| name == attribute) {
        return format!("pub(crate) use {name};");
    }
    format!("macro_rules! __copy_{name}{rules}\npub(crate) use __copy_{name} as {name};")
}

/// Neither an inlined crate nor its macros are `pub` any more, so they cannot be passed on as such.
/// `narrow` has their names, and gains those that they are passed on with.
pub fn narrow_reexports(items: &[Item], narrow: &mut Names, edits: &mut Edits) {
    for item in items {
        match item {
            Item::Use(line) if matches!(line.vis, syn::Visibility::Public(_)) => {
                let named = imports(&line.tree)
                    .into_iter()
                    .filter_map(|mut import| import.path.pop().zip(import.name));
                let (targets, names): (Names, Names) = named.unzip();
                if !targets.is_disjoint(narrow) {
                    edits.replace(line.vis.span().byte_range(), "pub(crate)");
                    narrow.extend(names);
                }
            }
            Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) => {
                narrow_reexports(items, narrow, edits)
            }
            _ => {}
        }
    }
}

/// The `cfg` attributes, as they would stand before another item.
pub fn conditions(attributes: &[Attribute]) -> String {
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.map(|attribute| format!("#[{}] ", attribute.meta.to_token_stream())).collect()
}

/// A macro of the solution's, such as its own `println!`, is in scope in all code below it.
/// This definition gives such a name back its standard meaning.
pub fn shield(name: &str) -> Option<String> {
    syn::parse_str::<Ident>(name).ok()?;
    Some(format!("\nmacro_rules! {name} {{ ($($t:tt)*) => {{ ::std::{name}!($($t)*) }}; }}\n"))
}
