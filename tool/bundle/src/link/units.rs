//! The pruned crates, each given its place in the bundle.

use crate::crates::sources::Texts;
use crate::crates::sources::{Role, Sources};
use crate::crates::{Crate, SOLUTION};
use crate::text::disabled;
use crate::text::scopes::imports;
use crate::text::syntax::{Names, lex, name, parse, words, words_after};
use anyhow::{Context, Result};
use std::collections::BTreeMap;

pub struct Unit {
    pub source: Crate,
    pub text: String,
    /// The syntax of `text`, without its disabled code.
    pub file: syn::File,
    pub words: Names,
    /// The module that it becomes.
    pub module: String,
    /// Whether it is named as a crate, and not inlined.
    pub stays_a_crate: bool,
    /// The words in each macro that other crates can call.
    pub exported: BTreeMap<String, Names>,
    /// Every `macro_rules!`, exported or not.
    pub macros: Names,
}

/// By the crates' places in their list.
pub type Units = BTreeMap<usize, Unit>;

/// Leaves out the crates that are empty, unless a path still names them.
pub fn still_named(crates: &[Crate], mut texts: Texts) -> Result<Texts> {
    let mut named = Names::new();
    for text in texts.values() {
        named.extend(words(lex(text)?));
    }
    let named: Vec<usize> =
        texts.keys().flat_map(|&index| crates[index].named_in(&named)).collect();
    texts.retain(|index, _| *index == SOLUTION || named.contains(index));
    Ok(texts)
}

pub fn place(crates: &[Crate], sources: &Sources, texts: Texts) -> Result<Units> {
    let mut units = Units::new();
    for (index, text) in texts {
        let unit = Unit::new(&crates[index], text);
        units.insert(index, unit.with_context(|| format!("cannot read {}", crates[index].name))?);
    }
    for (&index, source) in sources.iter().filter(|(_, source)| source.role != Role::Inlined) {
        let exported = source.macros.iter().map(|name| (name.clone(), Names::new())).collect();
        let named = Crate { name: source.extern_name(crates, index), ..crates[index].clone() };
        let empty = Unit::new(&named, String::new())?;
        units.insert(index, Unit { stays_a_crate: true, exported, ..empty });
    }
    name_modules(&mut units);
    Ok(units)
}

impl Unit {
    fn new(source: &Crate, text: String) -> Result<Unit> {
        let enabled = disabled::blanked(&text)?;
        let (file, stream) = (parse(&enabled)?, lex(&enabled)?);
        // The solution keeps its tests.
        let text = if source.target.is_bin() { text } else { enabled };
        let mut exported = BTreeMap::<String, Names>::new();
        super::macros::each_exported(&file.items, &mut |macro_name, item| {
            exported.entry(name(macro_name)).or_default().extend(words(item.mac.tokens.clone()));
        });
        Ok(Unit {
            source: source.clone(),
            words: words(stream.clone()),
            macros: words_after("macro_rules", stream),
            module: String::new(),
            stays_a_crate: false,
            text,
            file,
            exported,
        })
    }

    /// Whether this crate's root has a `pub use` of something in `other`.
    pub fn reexports_from(&self, other: &Unit) -> bool {
        let library = other.source.target.name.replace('-', "_");
        // The text of a crate that stays one is not at hand.
        self.stays_a_crate && other.source.is_proc_macro
            || self.file.items.iter().any(|item| match item {
                syn::Item::Use(line) if matches!(line.vis, syn::Visibility::Public(_)) => {
                    imports(&line.tree).iter().any(|import| import.path.first() == Some(&library))
                }
                _ => false,
            })
    }

    /// The path by which any module of the bundle reaches this crate.
    pub fn path(&self) -> String {
        if self.stays_a_crate {
            format!("::{}", self.source.name)
        } else {
            format!("crate::{}", self.module)
        }
    }
}

/// A crate takes the name that the solution calls it by, so that the solution needs no change.
fn name_modules(units: &mut Units) {
    let solution = &units[&SOLUTION];
    let mut taken: Names = ["std", "core", "alloc"].map(String::from).into();
    for item in &solution.file.items {
        match item {
            syn::Item::Use(item) => {
                taken.extend(imports(&item.tree).into_iter().filter_map(|import| import.name))
            }
            syn::Item::Mod(item) => taken.extend([name(&item.ident)]),
            _ => {}
        }
    }
    let (aliases, in_solution) = (solution.source.dependencies.clone(), solution.words.clone());
    for (index, unit) in units.iter_mut().skip(1) {
        let alias = aliases.iter().find(|(_, target)| *target == index).map(|(alias, _)| alias);
        unit.module = alias.unwrap_or(&unit.source.name).clone();
        let is_anothers = |module: &String| {
            alias != Some(module) && (in_solution.contains(module) || aliases.contains_key(module))
        };
        while taken.contains(&unit.module) || is_anothers(&unit.module) {
            unit.module.push('_');
        }
        taken.insert(unit.module.clone());
    }
}
