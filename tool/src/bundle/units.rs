//! The crates that a solution names, directly or not, each read into one text and given a place.

use super::crates::Crate;
use super::syntax::{Names, Tokens, Unreadable, imports, lex, name, walk, words, words_after};
use super::{expand, strip};
use anyhow::{Context, Result};
use quote::ToTokens;
use std::collections::BTreeMap;

pub const SOLUTION: usize = 0;

pub struct Unit {
    pub source: Crate,
    pub text: String,
    /// The syntax of `text`, without its disabled code.
    pub file: syn::File,
    pub words: Names,
    /// The module that it becomes.
    pub module: String,
    /// Whether the judge has it as a crate.
    pub stays_a_crate: bool,
    /// The words in each macro that other crates can call.
    pub exported: BTreeMap<String, Names>,
    /// Every `macro_rules!`, exported or not.
    pub macros: Names,
}

/// By the crates' places in their list.
pub type Units = BTreeMap<usize, Unit>;

pub fn load(crates: &[Crate], keep_proconio: bool) -> Result<Units> {
    let (mut units, mut wanted) = (Units::new(), vec![SOLUTION]);
    while let Some(index) = wanted.pop() {
        if units.contains_key(&index) {
            continue;
        }
        let source = &crates[index];
        let mut unit = Unit::read(source, units.get(&SOLUTION))
            .with_context(|| format!("cannot read {}", source.name))?;
        unit.stays_a_crate =
            keep_proconio && index != SOLUTION && source.package.name == "proconio";
        let named = source
            .dependencies
            .iter()
            .filter(|(alias, _)| unit.words.contains(*alias) && !unit.stays_a_crate);
        wanted.extend(named.map(|(_, &index)| index));
        units.insert(index, unit);
    }
    name_modules(&mut units);
    Ok(units)
}

pub fn parse(text: &str) -> Result<syn::File> {
    let mut file: syn::File = syn::parse2(lex(text)?).map_err(|error| {
        let line =
            text.lines().nth(error.span().start().line.saturating_sub(1)).unwrap_or_default();
        Unreadable(format!("{error}, in `{}`", line.trim()))
    })?;
    strip::remove_disabled(&mut file);
    Ok(file)
}

impl Unit {
    fn read(source: &Crate, solution: Option<&Unit>) -> Result<Unit> {
        let mut text = expand::expand(source, solution)?;
        if source.is_proc_macro {
            text = stand_ins(&text)?;
        } else if solution.is_some() {
            text = strip::remove_inert(&text)?;
        }
        let file = parse(&text)?;
        let stream = file.to_token_stream();
        let mut exported = BTreeMap::<String, Names>::new();
        super::macros::each_exported(&file.items, &mut |macro_name, item| {
            exported.entry(name(macro_name)).or_default().extend(words(item.mac.tokens.clone()));
        });
        if source.is_proc_macro {
            exported
                .extend(words_after("fn", stream.clone()).into_iter().map(|it| (it, Names::new())));
        }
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
        self.file.items.iter().any(|item| match item {
            syn::Item::Use(line) if matches!(line.vis, syn::Visibility::Public(_)) => {
                imports(&line.tree).iter().any(|it| it.path.first() == Some(&other.source.name))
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

/// An empty function for each procedural macro. One that survives the shaking is in use.
fn stand_ins(text: &str) -> Result<String> {
    let mut names = Names::new();
    walk(lex(text)?, &mut |tokens, at| {
        let Some((brackets, last)) = tokens.attribute(at) else { return };
        let attribute = Tokens::new(brackets.stream());
        if attribute.is(0, "proc_macro_derive") {
            names.extend(attribute.group(1).and_then(|it| Tokens::new(it.stream()).word(0)));
        } else if attribute.is(0, "proc_macro") || attribute.is(0, "proc_macro_attribute") {
            names.extend(
                (last..tokens.0.len())
                    .find(|&at| tokens.is(at, "fn"))
                    .and_then(|at| tokens.word(at + 1)),
            );
        }
    });
    Ok(names.iter().map(|name| format!("pub fn r#{name}() {{}}\n")).collect())
}

/// A crate takes the name that the solution calls it by, so that the solution needs no change.
fn name_modules(units: &mut Units) {
    let solution = &units[&SOLUTION];
    let mut taken: Names = ["std", "core", "alloc"].map(String::from).into();
    for item in &solution.file.items {
        match item {
            syn::Item::Use(it) => {
                taken.extend(imports(&it.tree).into_iter().filter_map(|it| it.name))
            }
            syn::Item::Mod(it) => taken.extend([name(&it.ident)]),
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
