//! `extern crate` lines, which become `use` lines, and the macros that they bring in.

use super::macros::wrapper_name;
use super::syntax::{Edits, Names, imports, name};
use super::units::{SOLUTION, Unit, Units};
use quote::ToTokens;
use std::collections::BTreeMap;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// The path in the bundle for each name by which a crate knows another.
pub type Aliases = BTreeMap<String, String>;

pub fn rewrite(units: &Units, index: usize, edits: &mut Edits) -> Aliases {
    let unit = &units[&index];
    let dependencies = unit
        .source
        .dependencies
        .iter()
        .filter_map(|(alias, at)| Some((alias.clone(), units.get(at)?)));
    let dependencies: BTreeMap<String, &Unit> = dependencies.collect();
    let aliases = dependencies.iter().map(|(alias, it)| (alias.clone(), it.path())).collect();
    let mut rewriter = Rewriter {
        unit,
        is_solution: index == SOLUTION,
        dependencies,
        aliases,
        edits,
        macros: Vec::new(),
        depth: 0,
    };
    for item in &unit.file.items {
        if let syn::Item::ExternCrate(line) = item {
            rewriter.visit_item_extern_crate(line);
        }
    }
    // At the root the imports go last, which leaves the solution's opening as it is.
    let lines = rewriter.macro_imports(&unit.file.items);
    rewriter.edits.insert(unit.text.len(), lines);
    rewriter.depth = 1;
    unit.file
        .items
        .iter()
        .filter(|it| !matches!(it, syn::Item::ExternCrate(_)))
        .for_each(|it| rewriter.visit_item(it));
    rewriter.aliases
}

struct Rewriter<'a> {
    unit: &'a Unit,
    is_solution: bool,
    dependencies: BTreeMap<String, &'a Unit>,
    aliases: Aliases,
    edits: &'a mut Edits,
    /// The name and the path of each macro that `#[macro_use]` makes visible everywhere.
    macros: Vec<(String, String)>,
    depth: usize,
}

impl Rewriter<'_> {
    /// Takes the macros that this crate names, and those that they name in turn.
    fn use_macros(&mut self, dependency: &Unit) {
        let mut wanted: Vec<&String> = self.unit.words.iter().collect();
        while let Some(word) = wanted.pop() {
            let is_new = !self.unit.macros.contains(word)
                && self.macros.iter().all(|known| known.0 != *word);
            if let Some(words) = dependency.exported.get(word).filter(|_| is_new) {
                let wrapper = if dependency.stays_a_crate {
                    String::new()
                } else {
                    wrapper_name(word) + "::"
                };
                self.macros.push((word.clone(), format!("{}::{wrapper}{word}", dependency.path())));
                wanted.extend(words);
            } else if is_new
                && dependency.source.is_proc_macro
                && dependency.words.contains(word)
                && !["pub", "fn"].contains(&word.as_str())
            {
                self.macros.push((word.clone(), format!("{}::{word}", dependency.path())));
            }
        }
    }

    fn macro_imports(&self, items: &[syn::Item]) -> String {
        let mut imported = Names::new();
        for item in items {
            if let syn::Item::Use(line) = item {
                let from_others = imports(&line.tree).into_iter().filter(|it| {
                    it.path.first().is_some_and(|root| self.aliases.contains_key(root))
                });
                imported.extend(from_others.filter_map(|it| it.name));
            }
        }
        let missing = self.macros.iter().filter(|(name, _)| !imported.contains(name));
        missing.map(|(_, path)| format!("\n#[allow(unused_imports)]\nuse {path};\n")).collect()
    }
}

impl Visit<'_> for Rewriter<'_> {
    fn visit_item_extern_crate(&mut self, line: &syn::ItemExternCrate) {
        let (original, is_root) = (name(&line.ident), self.depth == 0);
        let alias = line.rename.as_ref().map_or(original.clone(), |(_, alias)| name(alias));
        let dependency = self.dependencies.get(&original).copied();
        let path = match (dependency, original.as_str()) {
            (Some(it), _)
                if !(self.is_solution && it.stays_a_crate && original == it.source.name) =>
            {
                it.path()
            }
            _ if self.is_solution => return,
            (_, "self") => self.unit.path(),
            (_, "core") => "::core".into(),
            (_, "std" | "alloc") => "::std".into(),
            _ => return,
        };
        if let Some(dependency) =
            dependency.filter(|_| line.attrs.iter().any(|it| it.path().is_ident("macro_use")))
        {
            self.use_macros(dependency);
        }
        let conditions = line.attrs.iter().filter(|it| it.path().is_ident("cfg"));
        let conditions: String =
            conditions.map(|it| format!("{} ", it.to_token_stream())).collect();
        let is_there_already = self.is_solution && is_root && path == format!("crate::{alias}");
        let text = format!(
            "#[allow(unused_imports)] {conditions}{} use {path} as {alias};",
            line.vis.to_token_stream()
        );
        self.edits
            .replace(line.span().byte_range(), if is_there_already { String::new() } else { text });
        if is_root && alias != "_" && path != format!("::{alias}") {
            self.aliases.insert(alias, path);
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if let Some((braces, items)) = &module.content {
            self.edits.insert(braces.span.close().byte_range().start, self.macro_imports(items));
        }
        visit::visit_item_mod(self, module);
    }
}
