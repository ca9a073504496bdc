//! The standard macros that read the machine which compiles them: its files, its variables and
//! the features that are on.

use super::place::Place;
use crate::crates::member::Crate;
use crate::text::cfg::{Condition, must_be_resolved};
use crate::text::syntax::{Edits, Tokens, lex, words};
use anyhow::{Context, Result};
use beeline_judge::files::shown;
use proc_macro2::{Group, Literal, TokenTree};
use std::path::Path;

pub struct Builtins<'a> {
    pub source: &'a Crate,
    pub is_solution: bool,
    /// Gives the expanded text of a file.
    pub include: &'a dyn Fn(&Path) -> Result<String>,
    /// Whether a file exists.
    pub finds: &'a dyn Fn(&Path) -> bool,
}

impl Builtins<'_> {
    /// Resolves a call of `cfg!`, `env!` or the `include!` family. Returns the tokens to skip.
    pub fn resolve(
        &self,
        tokens: &Tokens,
        at: usize,
        holds_items: bool,
        place: &Place,
        edits: &mut Edits,
    ) -> Result<usize> {
        resolve_passed_condition(tokens, at, place, edits);
        let Some((name, arguments)) = tokens.call(at) else { return Ok(1) };
        let is_std = tokens.was(at, 3, "std") || tokens.was(at, 3, "core");
        let first = match tokens.was(at, 2, "::") {
            true if is_std => at - 3 - 2 * usize::from(tokens.was(at, 5, "::")),
            true => return Ok(1),
            false => at,
        };
        let file = || {
            self.constant(arguments, true)
                .map(|path| place.file.with_file_name("").join(path))
                .filter(|file| (self.finds)(file))
        };
        let mut last = at + 2;
        let text = match (name.as_str(), name.starts_with("include").then(file).flatten()) {
            ("cfg", _) if !self.is_solution || must_be_resolved(&words(arguments.stream())) => {
                match &Tokens::new(arguments.stream()).split_at_commas()[..] {
                    [only] => Some(format!("cfg!({})", Condition::of(only, place.features))),
                    _ => None,
                }
            }
            ("env", _) => {
                self.variable(arguments, false).map(|value| Literal::string(&value).to_string())
            }
            ("option_env", _) => self
                .variable(arguments, false)
                .map(|value| format!("Some({})", Literal::string(&value))),
            ("include_str", Some(file)) => {
                let text = std::fs::read_to_string(&file).with_context(|| shown(&file))?;
                Some(Literal::string(&text).to_string())
            }
            ("include_bytes", Some(file)) => {
                Some(Literal::byte_string(&std::fs::read(file)?).to_string())
            }
            ("include", Some(file)) => {
                let text = (self.include)(&file)?;
                let starts_statement =
                    first == 0 || tokens.was(first, 1, ";") || tokens.group(first - 1).is_some();
                if holds_items && starts_statement && syn::parse_file(&text).is_ok() {
                    last += usize::from(tokens.is(last + 1, ";"));
                    Some(text + "\n")
                } else if Tokens::new(lex(&text)?).0.len() == 1 {
                    Some(text + "\n")
                } else {
                    Some(format!("({text}\n)"))
                }
            }
            _ => None,
        };
        let Some(text) = text else { return Ok(1) };
        edits.replace(tokens.range(first, last), text);
        Ok(last + 1 - at)
    }

    /// The value of a string made of literals, `concat!` and `env!`.
    fn constant(&self, arguments: &Group, is_path: bool) -> Option<String> {
        let part = |part: &Tokens| match (part.call(0), &part.0[..]) {
            (Some((name, inner)), _) if name == "concat" => self.constant(inner, is_path),
            (Some((name, inner)), _) if name == "env" => self.variable(inner, is_path),
            (_, [TokenTree::Literal(_)]) => part.string(0),
            _ => None,
        };
        Tokens::new(arguments.stream()).split_at_commas().iter().map(part).collect()
    }

    /// A variable that Cargo sets. The package's folder may find a file, but never enters a bundle.
    fn variable(&self, arguments: &Group, is_path: bool) -> Option<String> {
        let package = &self.source.package;
        Some(match Tokens::new(arguments.stream()).string(0)?.as_str() {
            "CARGO_MANIFEST_DIR" if is_path => package.manifest_path.parent()?.to_string(),
            "CARGO_PKG_NAME" => package.name.to_string(),
            "CARGO_PKG_VERSION" => package.version.to_string(),
            "CARGO_PKG_VERSION_MAJOR" => package.version.major.to_string(),
            "CARGO_PKG_VERSION_MINOR" => package.version.minor.to_string(),
            "CARGO_PKG_VERSION_PATCH" => package.version.patch.to_string(),
            "CARGO_CRATE_NAME" => self.source.name.clone(),
            _ => return None,
        })
    }
}

/// A macro may be given `cfg(feature = "x")` without brackets, and make an attribute of it.
fn resolve_passed_condition(tokens: &Tokens, at: usize, place: &Place, edits: &mut Edits) {
    let list = tokens.group(at + 1).filter(|_| tokens.is(at, "cfg") || tokens.is(at, "cfg_attr"));
    let Some(list) = list.filter(|group| must_be_resolved(&words(group.stream()))) else { return };
    if let Some(first) = Tokens::new(list.stream()).split_at_commas().first() {
        edits.replace(
            first.range(0, first.0.len() - 1),
            Condition::of(first, place.features).to_string(),
        );
    }
}
