//! Keeps each crate's macros its own. `#[macro_export]` would put them all in the bundle's root,
//! so an exported macro is instead given a small module, by which paths can name it.

use super::syntax::{Names, imports};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Attribute, Ident, Item, ItemMacro, parse_quote};

pub fn wrapper_name(macro_name: &str) -> String {
    format!("__{macro_name}")
}

fn exported_name(item: &ItemMacro) -> Option<&Ident> {
    item.ident.as_ref().filter(|_| item.attrs.iter().any(|it| it.path().is_ident("macro_export")))
}

pub fn each_exported(items: &[Item], visit: &mut impl FnMut(&Ident, &ItemMacro)) {
    for item in items {
        match item {
            Item::Macro(it) => exported_name(it).into_iter().for_each(|name| visit(name, it)),
            Item::Mod(it) => it.content.iter().for_each(|content| each_exported(&content.1, visit)),
            _ => {}
        }
    }
}

struct Export {
    conditions: Vec<Attribute>,
    wrapper: Ident,
    name: Ident,
}

/// `all_exported` has the exported macros of every crate in the bundle.
pub fn localise(file: &mut syn::File, all_exported: &Names) {
    for Export { conditions, wrapper, name } in wrap(&mut file.items, all_exported) {
        file.items.push(parse_quote!(#(#conditions)* pub(crate) use self::#wrapper::#name;));
    }
}

/// Returns the wrappers that can now be named in this module.
fn wrap(items: &mut Vec<Item>, all_exported: &Names) -> Vec<Export> {
    let (mut exports, mut links) = (Vec::new(), Vec::new());
    for item in items.iter_mut() {
        match item {
            Item::Macro(definition) => {
                let Some(name) = exported_name(definition).cloned() else { continue };
                let conditions = conditions(&definition.attrs);
                let wrapper = format_ident!("{}", wrapper_name(&super::syntax::name(&name)));
                definition.attrs.clear();
                let import = import(definition, &name);
                *item = parse_quote! {
                    #(#conditions)* #[macro_use]
                    pub(crate) mod #wrapper { #definition #import }
                };
                exports.push(Export { conditions, wrapper, name });
            }
            Item::Mod(module) => {
                let inner = module
                    .content
                    .iter_mut()
                    .flat_map(|content| wrap(&mut content.1, all_exported));
                for mut export in inner {
                    export.conditions.extend(conditions(&module.attrs));
                    let (conditions, child, wrapper) =
                        (&export.conditions, &module.ident, &export.wrapper);
                    links
                        .push(parse_quote!(#(#conditions)* pub(crate) use self::#child::#wrapper;));
                    exports.push(export);
                }
            }
            // A macro that is not exported cannot be passed on as `pub`.
            Item::Use(line) if passes_on_a_macro(line, all_exported) => {
                line.vis = parse_quote!(pub(crate))
            }
            _ => {}
        }
    }
    items.extend(links);
    exports
}

/// A `use` cannot tell a macro from a built-in attribute of its name, so it then takes a copy.
fn import(definition: &ItemMacro, name: &Ident) -> TokenStream {
    const ATTRIBUTES: [&str; 14] = [
        "allow", "cfg", "cold", "deny", "doc", "expect", "forbid", "ignore", "inline", "link",
        "path", "repr", "used", "warn",
    ];
    if !ATTRIBUTES.iter().any(|attribute| name == attribute) {
        return quote!(pub(crate) use #name;);
    }
    let copy = ItemMacro { ident: Some(format_ident!("__copy_{name}")), ..definition.clone() };
    let ident = &copy.ident;
    quote!(#copy pub(crate) use #ident as #name;)
}

fn passes_on_a_macro(line: &syn::ItemUse, all_exported: &Names) -> bool {
    let targets = imports(&line.tree).into_iter().filter_map(|mut it| it.path.pop());
    matches!(line.vis, syn::Visibility::Public(_)) && !all_exported.is_disjoint(&targets.collect())
}

/// The `cfg` attributes, as they would stand before another item.
pub fn conditions(attributes: &[Attribute]) -> Vec<Attribute> {
    let conditions = attributes.iter().filter(|it| it.path().is_ident("cfg"));
    conditions.map(|it| Attribute { style: syn::AttrStyle::Outer, ..it.clone() }).collect()
}

/// A macro of the solution's, such as its own `println!`, is in scope in all code below it.
/// These definitions give such names back their standard meaning.
pub fn shields<'a>(names: impl Iterator<Item = &'a String>) -> Vec<Item> {
    let shield = |text: &String| {
        let ident: Ident = syn::parse_str(text).ok()?;
        syn::parse2(quote!(macro_rules! #ident { ($($t:tt)*) => { ::std::#ident!($($t)*) }; })).ok()
    };
    names.filter_map(shield).collect()
}
