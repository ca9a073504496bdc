//! Makes one text of a crate's files: modules and includes are put in, features are resolved.
//!
//! What cannot be put in is left as it stands. If it turns out to be needed, `refusals` says so.

mod builtins;
mod place;

use super::member::Crate;
use crate::text::cfg::{Condition, SWITCHES, must_be_resolved};
use crate::text::syntax::{Edits, Names, Tokens, lex, walk, words};
use anyhow::{Context, Result, ensure};
use beeline_judge::files::shown;
use builtins::Builtins;
use place::{Pending, Place};
use proc_macro2::{Delimiter, TokenStream};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::path::{Path, PathBuf};

const MAX_NESTING: usize = 64;

/// The solution, as the caller of other crates' macros.
pub struct Caller<'a> {
    pub words: Names,
    pub features: &'a Names,
}

/// One crate as one text.
#[derive(Default, Serialize, Deserialize)]
pub struct Expanded {
    pub text: String,
    /// The features and the switches that its `cfg`s ask about.
    pub tested: Names,
    /// The modules at its root that ask about a switch, or stand under one.
    pub switched: Names,
    /// The exported macros that ask about a feature, which may be the solution's.
    pub macros_with_features: Names,
    /// Those that were read, or looked for in vain.
    pub files: Vec<PathBuf>,
}

/// `solution` is `None` while that itself is read. It keeps, as written, every condition that
/// means the same on the judge. `features` are those that are on.
pub fn expand(source: &Crate, features: &Names, solution: Option<&Caller>) -> Result<Expanded> {
    let folder = source.root_file.with_file_name("");
    let expander = Expander { source, features, solution, found: RefCell::default() };
    expander.finds(&source.root_file);
    let text = expander.file(&source.root_file, &folder, 0)?;
    Ok(Expanded { text, ..expander.found.take() })
}

struct Expander<'a> {
    source: &'a Crate,
    features: &'a Names,
    solution: Option<&'a Caller<'a>>,
    found: RefCell<Expanded>,
}

impl Expander<'_> {
    fn file(&self, file: &Path, modules: &Path, nesting: usize) -> Result<String> {
        ensure!(nesting < MAX_NESTING, "{} includes itself", shown(file));
        // rustc makes the same two changes before it reads a file.
        let text = beeline_judge::files::read_text(file)?.replace("\r\n", "\n");
        let has_shebang =
            text.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('['));
        let text = if has_shebang { &text[text.find('\n').unwrap_or(text.len())..] } else { &text };
        let (paths, features) = (file.with_file_name(""), self.features);
        let place = Place {
            file,
            text,
            modules: modules.into(),
            paths,
            features,
            nesting,
            is_argument: false,
        };
        let mut edits = Edits::default();
        let stream = lex(text).with_context(|| shown(file))?;
        if text.contains("feature") || SWITCHES.iter().any(|switch| text.contains(switch)) {
            walk(stream.clone(), &mut |tokens, at| {
                if let Some(switch) = SWITCHES.iter().find(|switch| tokens.is(at, switch)) {
                    self.found.borrow_mut().tested.insert(switch.to_string());
                    self.note_switch_in(modules);
                }
                if tokens.is(at, "feature") && tokens.is(at + 1, "=") && !tokens.was(at, 1, "let") {
                    self.found.borrow_mut().tested.extend(tokens.string(at + 2));
                }
            });
        }
        self.group(stream, true, &place, &mut edits)?;
        Ok(edits.apply(text))
    }

    fn finds(&self, file: &Path) -> bool {
        self.found.borrow_mut().files.push(file.into());
        file.is_file()
    }

    /// `folder` is where a module keeps the modules inside it.
    fn note_switch_in(&self, folder: &Path) {
        let below = folder.strip_prefix(self.source.root_file.with_file_name(""));
        let outermost = below.ok().and_then(|path| path.iter().next()?.to_str());
        self.found.borrow_mut().switched.extend(outermost.map(String::from));
    }

    fn group(
        &self,
        stream: TokenStream,
        holds_items: bool,
        place: &Place,
        edits: &mut Edits,
    ) -> Result<()> {
        let tokens = Tokens::new(stream);
        let (mut at, mut pending) = (0, Pending::default());
        while at < tokens.0.len() {
            let start = *pending.start.get_or_insert(at);
            if let Some((brackets, last)) = tokens.attribute(at) {
                let (range, inner) = (tokens.range(at, last), tokens.is(at + 1, "!"));
                let resolved = place.attribute(
                    &Tokens::new(brackets.stream()),
                    Condition::Known(true),
                    &mut pending,
                );
                let text: String = resolved
                    .iter()
                    .map(|attribute| format!("#{}[{attribute}]", if inner { "!" } else { "" }))
                    .collect();
                let words = words(brackets.stream());
                let is_conditional = words.contains("cfg") || words.contains("cfg_attr");
                let must_resolve =
                    is_conditional && (self.solution.is_some() || must_be_resolved(&words));
                pending.is_switched |= SWITCHES.iter().any(|&switch| words.contains(switch));
                let is_path = words.contains("path") && !pending.paths.is_empty();
                if is_path {
                    edits.replace(range, "");
                } else if must_resolve {
                    edits.replace(range, &text);
                } else {
                    self.group(brackets.stream(), false, place, edits)?;
                }
                pending.prefix += if is_path { "" } else { &text };
                pending = if inner { Pending::default() } else { pending };
                at = last + 1;
                continue;
            }
            if tokens.is(at, "pub") {
                let last = at
                    + usize::from(
                        tokens.group_in(at + 1, Delimiter::Parenthesis).is_some()
                            && tokens.is(at + 2, "mod"),
                    );
                pending.prefix += &format!("{} ", &place.text[tokens.range(at, last)]);
                at = last + 1;
                continue;
            }
            let pending = std::mem::take(&mut pending);
            at += if let Some(name) = tokens.word(at + 1).filter(|_| tokens.is(at, "mod")) {
                self.module(&tokens, (start, at), &name, pending, place, edits)?;
                3
            } else if let Some((name, body)) = tokens.macro_definition(at) {
                // A condition in a macro is about the features of the crate that calls it.
                let is_exported = pending.prefix.contains("macro_export");
                if is_exported && place.text[body.span().byte_range()].contains("feature") {
                    self.found.borrow_mut().macros_with_features.insert(name.clone());
                }
                let is_called = |caller: &&Caller| is_exported && caller.words.contains(&name);
                let features = self
                    .solution
                    .filter(is_called)
                    .map_or(place.features, |caller| caller.features);
                self.group(body.stream(), true, &Place { features, ..place.clone() }, edits)?;
                4
            } else if let Some(group) = tokens.group(at) {
                let is_call = at >= 2 && tokens.call(at - 2).is_some();
                let inner = is_call.then(|| Place { is_argument: true, ..place.clone() });
                let holds_items = group.delimiter() == Delimiter::Brace;
                self.group(group.stream(), holds_items, inner.as_ref().unwrap_or(place), edits)?;
                1
            } else if pending.disabled {
                1
            } else {
                let include =
                    |file: &Path| self.file(file, &file.with_file_name(""), place.nesting + 1);
                let is_solution = self.solution.is_none();
                Builtins {
                    source: self.source,
                    is_solution,
                    include: &include,
                    finds: &|file| self.finds(file),
                }
                .resolve(&tokens, at, holds_items, place, edits)?
            };
        }
        Ok(())
    }

    fn module(
        &self,
        tokens: &Tokens,
        (start, at): (usize, usize),
        name: &str,
        pending: Pending,
        place: &Place,
        edits: &mut Edits,
    ) -> Result<()> {
        if pending.disabled {
            return Ok(());
        }
        if pending.is_switched {
            self.note_switch_in(&place.modules.join(name));
        }
        if let Some(body) = tokens.group(at + 2) {
            let folder = pending
                .paths
                .first()
                .map_or(place.modules.join(name), |path| place.paths.join(&path.1));
            return self.group(
                body.stream(),
                true,
                &Place { modules: folder.clone(), paths: folder, ..place.clone() },
                edits,
            );
        }
        if !tokens.is(at + 2, ";") {
            return Ok(());
        }
        let body = |path: Option<&String>| -> Result<Option<String>> {
            let folder = place.modules.join(name);
            let (file, folder) = match path.map(|path| place.paths.join(path)) {
                Some(file) => (file.clone(), file.with_file_name("")),
                None if folder.join("mod.rs").is_file() => (folder.join("mod.rs"), folder),
                None => (folder.with_extension("rs"), folder),
            };
            let text = self
                .finds(&file)
                .then(|| self.file(&file, &folder, place.nesting + 1))
                .transpose()?;
            Ok(text.map(|text| format!(" {{\n{}\n}}", text.trim_end())))
        };
        if pending.paths.first().is_none_or(|first| first.0 == Condition::Known(true)) {
            if let Some(body) = body(pending.paths.first().map(|first| &first.1))? {
                edits.replace(tokens.range(at + 2, at + 2), body);
            }
            return Ok(());
        }
        // The file depends on the platform, so each is put in under its own condition.
        let (mut versions, mut earlier) = (String::new(), String::new());
        let choices = pending.paths.iter().map(|(condition, path)| (condition, Some(path)));
        for (condition, path) in choices.chain([(&Condition::Known(true), None)]) {
            if let Some(body) = body(path)? {
                versions += &format!(
                    "#[cfg(all({earlier}{condition}))]\n{}mod {}{body}\n",
                    pending.prefix,
                    tokens.0[at + 1]
                );
            }
            earlier += &format!("{}, ", condition.negated());
        }
        edits.replace_all(tokens.range(start, at + 2), versions);
        Ok(())
    }
}
