//! `extern crate` lines, which become `use` lines, and the macros that they bring in.

use super::macros::{conditions, wrapper_name};
use super::units::{Unit, Units};
use crate::crates::SOLUTION;
use crate::text::scopes::{Import, imports};
use crate::text::syntax::{Edits, Names, name, walk};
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
    let aliases = dependencies.iter().map(|(alias, unit)| (alias.clone(), unit.path())).collect();
    let mut definitions = Vec::new();
    walk(unit.file.to_token_stream(), &mut |tokens, at| {
        let name = tokens.word(at + 2).filter(|_| tokens.is(at, "macro_rules"));
        definitions.extend(name.map(|name| (tokens.range(at, at).start, name)));
    });
    let mut rewriter = Rewriter {
        unit,
        is_solution: index == SOLUTION,
        dependencies,
        aliases,
        edits,
        macros: BTreeMap::new(),
        definitions,
        units,
        depth: 0,
    };
    for item in &unit.file.items {
        if let syn::Item::ExternCrate(line) = item {
            rewriter.visit_item_extern_crate(line);
        }
    }
    // At the root the imports go last, which leaves the solution's opening as it is.
    let lines = rewriter.macro_imports(&unit.file.items, unit.text.len());
    rewriter.edits.insert(unit.text.len(), lines);
    rewriter.depth = 1;
    unit.file
        .items
        .iter()
        .filter(|item| !matches!(item, syn::Item::ExternCrate(_)))
        .for_each(|item| rewriter.visit_item(item));
    rewriter.aliases
}

struct Rewriter<'a> {
    units: &'a Units,
    unit: &'a Unit,
    is_solution: bool,
    dependencies: BTreeMap<String, &'a Unit>,
    aliases: Aliases,
    edits: &'a mut Edits,
    /// The name and the path of each macro that `#[macro_use]` makes visible everywhere.
    macros: BTreeMap<String, String>,
    /// Where each of the crate's own macros is defined.
    definitions: Vec<(usize, String)>,
    depth: usize,
}

impl Rewriter<'_> {
    /// Takes the macros that this crate names, and those that they name in turn.
    fn use_macros(&mut self, dependency: &Unit) {
        let passed_on = dependency.source.dependencies.values().filter_map(|at| self.units.get(at));
        let owners: Vec<&Unit> =
            passed_on.filter(|owner| dependency.reexports_from(owner)).collect();
        let mut wanted: Vec<&String> = self.unit.words.iter().collect();
        while let Some(word) = wanted.pop() {
            let has_it = |owner: &&Unit| owner.exported.contains_key(word);
            let owner = std::iter::once(dependency).chain(owners.iter().copied()).find(has_it);
            if let Some(owner) = owner.filter(|_| !self.macros.contains_key(word)) {
                let is_wrapped = !owner.stays_a_crate;
                let wrapper = if is_wrapped { wrapper_name(word) + "::" } else { String::new() };
                let root = if dependency.stays_a_crate { dependency } else { owner }.path();
                self.macros.insert(word.clone(), format!("{root}::{wrapper}{word}"));
                wanted.extend(&owner.exported[word]);
            }
        }
    }

    /// The imports for a module with these `items`, which ends at the offset `end`.
    fn macro_imports(&self, items: &[syn::Item], end: usize) -> String {
        // The crate's own macros come before any from `#[macro_use]`, once they are defined.
        let defined = self.definitions.iter().filter(|(start, _)| *start < end);
        let mut taken: Names = defined.map(|(_, name)| name.clone()).collect();
        for item in items {
            if let syn::Item::Use(line) = item {
                let is_foreign = |import: &Import| {
                    import.path.first().is_some_and(|root| self.aliases.contains_key(root))
                };
                taken.extend(
                    imports(&line.tree)
                        .into_iter()
                        .filter(is_foreign)
                        .filter_map(|import| import.name),
                );
            }
        }
        let missing = self.macros.iter().filter(|(name, _)| !taken.contains(*name));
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
        if let Some(dependency) = dependency
            .filter(|_| line.attrs.iter().any(|attribute| attribute.path().is_ident("macro_use")))
        {
            self.use_macros(dependency);
        }
        let conditions = conditions(&line.attrs);
        let is_there_already = self.is_solution && is_root && path == format!("crate::{alias}");
        let allow = if self.is_solution { "#[allow(unused_imports)] " } else { "" };
        let text =
            format!("{allow}{conditions}{} use {path} as {alias};", line.vis.to_token_stream());
        self.edits
            .replace(line.span().byte_range(), if is_there_already { String::new() } else { text });
        if is_root && alias != "_" && path != format!("::{alias}") {
            self.aliases.insert(alias, path);
        }
    }

    /// A macro such as `cfg_if!` may be given whole modules.
    fn visit_item_macro(&mut self, call: &syn::ItemMacro) {
        if self.macros.is_empty() || call.ident.is_some() {
            return;
        }
        walk(call.mac.tokens.clone(), &mut |tokens, at| {
            let Some(body) = tokens.group(at + 2).filter(|_| tokens.is(at, "mod")) else { return };
            if let Ok(file) = syn::parse2::<syn::File>(body.stream()) {
                let end = body.span_close().byte_range().start;
                self.edits.insert(end, self.macro_imports(&file.items, end));
            }
        });
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if let Some((braces, items)) = &module.content {
            let end = braces.span.close().byte_range().start;
            self.edits.insert(end, self.macro_imports(items, end));
        }
        visit::visit_item_mod(self, module);
    }
}
