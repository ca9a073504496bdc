//! What the library's crates define, by name.

use crate::bundle::syntax::{Import, Names, imports, name, words};
use proc_macro2::TokenStream;
use std::collections::BTreeMap;
use syn::{Item, TraitItem};

#[derive(Default)]
pub struct Catalogue {
    pub modules: Names,
    /// Structs, enums and unions.
    pub types: Names,
    /// Each trait's members, or `None` if a macro makes some.
    pub traits: BTreeMap<String, Option<Names>>,
    pub constants: Names,
    pub type_aliases: Names,
    /// What each name after an `as` stands for.
    pub renames: BTreeMap<String, Names>,
    /// Names that some module imports from the standard library.
    pub from_std: Names,
    pub has_std_glob: bool,
    /// Functions that are named as their module is.
    pub namesakes: Names,
    pub macros: BTreeMap<String, TokenStream>,
}

impl Catalogue {
    pub fn add(&mut self, module: &str, items: &[Item]) {
        for item in items {
            match item {
                Item::Mod(it) => {
                    self.modules.insert(name(&it.ident));
                    it.content.iter().for_each(|content| self.add(&name(&it.ident), &content.1));
                }
                Item::Trait(it) => {
                    let known = self.traits.entry(name(&it.ident)).or_insert(Some(Names::new()));
                    *known = known.take().zip(members(it)).map(|(known, more)| &known | &more);
                }
                Item::Const(it) => self.constants.extend([name(&it.ident)]),
                Item::Static(it) => self.constants.extend([name(&it.ident)]),
                Item::Type(it) => self.type_aliases.extend([name(&it.ident)]),
                Item::Fn(it) if it.sig.ident == module => {
                    self.namesakes.extend([module.to_owned()])
                }
                Item::Use(it) => {
                    imports(&it.tree).into_iter().for_each(|import| self.add_import(import))
                }
                Item::Macro(syn::ItemMacro { ident: Some(ident), mac, .. }) => {
                    self.macros.entry(name(ident)).or_default().extend(mac.tokens.clone());
                }
                _ => self.types.extend(type_name(item)),
            }
        }
    }

    fn add_import(&mut self, import: Import) {
        self.has_std_glob |= import.is_from_std() && import.name.is_none();
        let (Some(name), Some(last)) = (&import.name, import.path.last()) else { return };
        if import.is_from_std() {
            self.from_std.insert(name.clone());
        } else if name != last && name != "_" {
            self.renames.entry(name.clone()).or_default().insert(last.clone());
        }
    }

    /// The members through which importing `name` may matter though the name is never written.
    /// `None` if it may be a trait with any members.
    pub fn members_in_scope(&self, name: &str) -> Option<Names> {
        if !name.starts_with(char::is_uppercase) && !self.traits.contains_key(name) {
            return Some(Names::new());
        }
        if self.from_std.contains(name) {
            return None;
        }
        if let Some(originals) = self.renames.get(name) {
            let is_plain = |original: &&String| !self.renames.contains_key(*original);
            let members = |original| self.members_in_scope(Some(original).filter(is_plain)?);
            let all: Vec<Names> = originals.iter().map(members).collect::<Option<_>>()?;
            let own = self.traits.get(name).cloned().unwrap_or(Some(Names::new()))?;
            return Some(all.into_iter().flatten().chain(own).collect());
        }
        let is_no_trait =
            [&self.types, &self.constants, &self.type_aliases].iter().any(|all| all.contains(name));
        self.traits.get(name).cloned().unwrap_or(is_no_trait.then(Names::new))
    }

    /// A macro call's tokens, with the definition of each macro that it may come to call.
    pub fn with_definitions(&self, mut stream: TokenStream) -> TokenStream {
        let (mut wanted, mut seen) = (Vec::from_iter(words(stream.clone())), Names::new());
        while let Some(word) = wanted.pop() {
            if let Some(body) = self.macros.get(&word).filter(|_| seen.insert(word)) {
                wanted.extend(words(body.clone()));
                stream.extend(body.clone());
            }
        }
        stream
    }
}

/// The name of a struct, an enum or a union.
pub fn type_name(item: &Item) -> Option<String> {
    match item {
        Item::Struct(syn::ItemStruct { ident, .. })
        | Item::Enum(syn::ItemEnum { ident, .. })
        | Item::Union(syn::ItemUnion { ident, .. }) => Some(name(ident)),
        _ => None,
    }
}

fn members(definition: &syn::ItemTrait) -> Option<Names> {
    let member = |item: &TraitItem| match item {
        TraitItem::Fn(it) => Some(name(&it.sig.ident)),
        TraitItem::Const(it) => Some(name(&it.ident)),
        TraitItem::Type(it) => Some(name(&it.ident)),
        _ => None,
    };
    definition.items.iter().map(member).collect()
}
