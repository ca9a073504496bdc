//! Rewrites paths for a crate's new life as a module: `crate::x` becomes `crate::lib::x`, and
//! `other::x` becomes `crate::other::x`. It works on tokens, so it reaches into macros.

use super::arguments;
use super::externs::{self, Aliases};
use super::units::{Unit, Units};
use crate::crates::SOLUTION;
use crate::text::scopes::{imports_at, is_std};
use crate::text::syntax::{Edits, Names, Tokens, lex, words, words_after};
use anyhow::Result;
use cargo_metadata::Edition;
use proc_macro2::{Delimiter, TokenStream};
use std::ops::Range;

pub fn relocate(units: &Units, index: usize, path_makers: &Names) -> Result<String> {
    let unit = &units[&index];
    let mut edits = Edits::default();
    let aliases = externs::rewrite(units, index, &mut edits);
    if !unit.words.is_disjoint(path_makers) {
        arguments::import_crates(index, &unit.text, &aliases, path_makers, &mut edits)?;
    }
    let stream = lex(&unit.text)?;
    let modules = words_after("mod", stream.clone());
    let mut relocator =
        Relocator { units, unit, is_solution: index == SOLUTION, aliases, modules, edits };
    let scope = relocator.scope(stream.clone(), true);
    relocator.group(stream, &scope, Context::default());
    Ok(relocator.edits.apply(&unit.text))
}

struct Relocator<'a> {
    units: &'a Units,
    unit: &'a Unit,
    is_solution: bool,
    aliases: Aliases,
    modules: Names,
    edits: Edits,
}

/// One module.
struct Scope {
    is_root: bool,
    /// Names of crates that mean something of the module's own here.
    shadowed: Names,
    /// The names that its `use` lines bring in.
    imported: Names,
}

#[derive(Clone, Copy, Default)]
struct Context {
    in_use: bool,
    /// Inside the braces of `use a::{...}`.
    after_prefix: bool,
    in_macro: bool,
    /// Such a macro calls others by what their names mean to its caller.
    in_exported_macro: bool,
    /// There a plain `crate`, and any crate's name, mean what they do in the solution.
    in_macro_for_solution: bool,
    /// Another crate calls this macro, and what it makes there belongs to that crate.
    in_macro_for_others: bool,
    has_local_inner_macros: bool,
    /// Inside a macro's body or arguments, whose tokens may end up in any module.
    may_move: bool,
    /// The modules around it.
    depth: usize,
}

impl Relocator<'_> {
    fn scope(&self, body: TokenStream, is_root: bool) -> Scope {
        let tokens = Tokens::new(body);
        let (mut shadowed, mut imported) = (Names::new(), Names::new());
        for at in 0..tokens.0.len() {
            if tokens.is(at, "mod") {
                shadowed.extend(tokens.word(at + 1));
            } else if tokens.is(at, "use") {
                for import in imports_at(&tokens, at) {
                    imported.extend(import.name.clone());
                    let is_own =
                        import.path.first().is_some_and(|root| !self.aliases.contains_key(root));
                    let is_module =
                        |name: &String| self.modules.contains(name) || import.is_from_std();
                    let is_renamed = |name: &String| import.path.last() != Some(name);
                    shadowed.extend(
                        import
                            .name
                            .clone()
                            .filter(|name| is_renamed(name) || is_own && is_module(name)),
                    );
                }
            }
        }
        Scope { is_root, shadowed, imported }
    }

    fn group(&mut self, stream: TokenStream, scope: &Scope, outer: Context) {
        let tokens = Tokens::new(stream);
        let (mut context, mut attributes) = (outer, Names::new());
        for at in 0..tokens.0.len() {
            context.in_use = outer.in_use
                || (context.in_use || tokens.is(at, "use") && !tokens.is(at + 1, "<"))
                    && !tokens.is(at, ";");
            let Some(group) = tokens.group(at) else {
                self.word(&tokens, at, scope, context);
                continue;
            };
            let mut inner = Context {
                may_move: context.may_move
                    || tokens.was(at, 1, "!")
                    || tokens.was(at, 3, "macro_rules"),
                after_prefix: outer.after_prefix || context.in_use && tokens.was(at, 2, "::"),
                ..context
            };
            if tokens.was(at, 1, "#") {
                attributes.extend(words(group.stream()));
            } else {
                let attributes = std::mem::take(&mut attributes);
                if tokens.was(at, 3, "macro_rules") {
                    inner.in_macro = true;
                    inner.in_exported_macro |= attributes.contains("macro_export");
                    let is_called = |name| self.units[&SOLUTION].words.contains(&name);
                    inner.in_macro_for_solution |=
                        inner.in_exported_macro && tokens.word(at - 1).is_some_and(is_called);
                    let others =
                        self.units.values().filter(|other| !std::ptr::eq(*other, self.unit));
                    let is_called_by_others =
                        |name| others.clone().any(|other| other.words.contains(&name));
                    inner.in_macro_for_others |= inner.in_exported_macro
                        && tokens.word(at - 1).is_some_and(is_called_by_others);
                    inner.has_local_inner_macros |= attributes.contains("local_inner_macros");
                }
            }
            let is_module = tokens.was(at, 2, "mod") && group.delimiter() == Delimiter::Brace;
            let is_visibility = tokens.was(at, 1, "pub") && group.stream().into_iter().count() == 1;
            if is_module {
                inner.depth += 1;
                self.group(group.stream(), &self.scope(group.stream(), false), inner);
            } else if !is_visibility {
                self.group(group.stream(), scope, inner);
            } else if words(group.stream()).contains("crate") {
                self.confine(tokens.range(at - 1, at), context);
            }
        }
    }

    /// Makes a `pub(crate)` reach no further than it did.
    fn confine(&mut self, range: Range<usize>, context: Context) {
        if self.is_solution || context.in_macro_for_others {
            return;
        }
        let visibility = match context.depth {
            0 if !context.may_move => String::new(),
            1 if !context.may_move => "pub(super)".into(),
            _ => format!("pub(in {})", self.unit.path()),
        };
        self.edits.replace(range, visibility);
    }

    fn word(&mut self, tokens: &Tokens, at: usize, scope: &Scope, context: Context) {
        let Some(word) = tokens.word(at) else { return };
        let range = tokens.range(at, at);
        if word == "crate" {
            let is_solutions =
                self.is_solution || context.in_macro_for_solution && !tokens.was(at, 1, "$");
            if !is_solutions && !tokens.was(at, 1, "extern") {
                self.edits.replace(range, self.unit.path());
            }
            return;
        }
        let follows_colons = tokens.was(at, 2, "::");
        let continues = tokens.is(at + 1, "::") && !tokens.is(at + 3, "<");
        let is_global = follows_colons && !continues_a_path(tokens, at - 2, continues);
        let starts_a_path = is_global
            || !follows_colons
                && !context.after_prefix
                && !tokens.was(at, 1, "$")
                && !tokens.was(at, 1, "as");
        let is_prefix = continues && (starts_a_path || !follows_colons && tokens.was(at, 1, "as"))
            || starts_a_path && context.in_use;

        let callers = self.units[&SOLUTION]
            .source
            .dependencies
            .get(&word)
            .filter(|_| context.in_macro_for_solution);
        let path = callers.and_then(|index| self.units.get(index)).map(Unit::path);
        if let Some(path) = &path.or(self.aliases.get(&word).cloned()).filter(|_| is_prefix) {
            let at_home =
                self.is_solution && scope.is_root && (!context.in_macro || self.modules.is_empty());
            let is_right = *path == format!("::{word}")
                || at_home && !is_global && *path == format!("crate::{word}");
            if !is_right && (is_global || !scope.shadowed.contains(&word)) {
                self.edits.replace(tokens.range(if is_global { at - 2 } else { at }, at), path);
                if context.in_use && !path.ends_with(&format!("::{word}")) {
                    self.keep_name(tokens, at);
                }
            }
        } else if self.is_solution {
            // Nothing else in the solution changes.
        } else if self.unit.source.edition == Edition::E2015
            && starts_a_path
            && (is_global || context.in_use)
        {
            // In that edition such paths start at the crate's root.
            if !is_std(&word) && !["use", "as", "self", "super"].contains(&word.as_str()) {
                let whole = tokens.range(if is_global { at - 2 } else { at }, at);
                self.edits.replace(whole, format!("{}::{}", self.unit.path(), tokens.0[at]));
            }
        } else if tokens.call(at).is_some()
            && starts_a_path
            && syn::parse_str::<syn::Ident>(&word).is_ok()
            && let Some(owner) = self.macro_owner(&word, scope, context)
        {
            self.edits.insert(range.start, owner + "::");
        }
    }

    /// An import of the crate at `at` keeps its name, though its module has another.
    fn keep_name(&mut self, tokens: &Tokens, at: usize) {
        let name = format!(" as {}", tokens.0[at]);
        if tokens.is(at + 1, "::") {
            for part in
                tokens.list(at + 3).iter().filter(|part| part.is(0, "self") && part.0.len() == 1)
            {
                self.edits.insert(part.range(0, 0).end, &name);
            }
        } else if !tokens.is(at + 1, "as") {
            self.edits.insert(tokens.range(at, at).end, name);
        }
    }

    /// The path to call a macro by, where its bare name would not do. The solution's own macros
    /// stand above the library's code, where they would clash with an imported one.
    fn macro_owner(&self, name: &String, scope: &Scope, context: Context) -> Option<String> {
        if context.has_local_inner_macros {
            return Some(self.unit.path());
        }
        if context.in_exported_macro || !self.units[&SOLUTION].macros.contains(name) {
            return None;
        }
        if self.unit.macros.contains(name) && !self.unit.exported.contains_key(name) {
            return scope.imported.contains(name).then(|| "self".into());
        }
        let dependencies =
            self.unit.source.dependencies.values().filter_map(|index| self.units.get(index));
        let mut owners = std::iter::once(self.unit).chain(dependencies);
        let exporter = owners.find(|owner| owner.exported.contains_key(name)).map(Unit::path);
        exporter.or(scope.imported.contains(name).then(|| "self".into()))
    }
}

/// Whether the `::` at `at` follows a part of the same path, as in `a::b` and `<T>::b`.
fn continues_a_path(tokens: &Tokens, at: usize, more_follows: bool) -> bool {
    let Some(before) = at.checked_sub(1) else { return false };
    match tokens.word(before) {
        Some(_) if tokens.was(before, 1, "'") => false,
        Some(word) => {
            ["crate", "self", "Self", "super"].contains(&word.as_str())
                || syn::parse2::<syn::Ident>(tokens.0[before].clone().into()).is_ok()
        }
        None => tokens.is(before, ">") && !more_follows,
    }
}
