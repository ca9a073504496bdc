//! Makes one program of the crates: the solution, and after it a module for each crate.

use super::relocate;
use super::units::Units;
use super::{arguments, lints, macros};
use crate::crates::SOLUTION;
use crate::prune::program::Program;
use crate::prune::weights::Weight;
use crate::rustc::compiler::Compiler;
use crate::text::disabled;
use crate::text::print;
use crate::text::spelling::Spellings;
use crate::text::syntax::{Edits, Names, Tokens, lex, parse};
use anyhow::{Context, Result};
use cargo_metadata::Edition;
use proc_macro2::TokenStream;
use std::ops::Range;
use syn::spanned::Spanned;

pub struct Draft {
    pub solution: String,
    /// The modules, not yet formatted.
    pub library: String,
}

/// What is left of one crate.
pub struct Part {
    pub index: usize,
    pub code: TokenStream,
    /// Its module's body in the draft's library.
    range: Range<usize>,
}

pub fn merge(units: &Units) -> Result<Draft> {
    let path_makers = arguments::path_makers(units)?;
    let mut solution = relocate::relocate(units, SOLUTION, &path_makers)?;
    if units.values().skip(1).any(|unit| !unit.stays_a_crate) {
        solution = lints::softened(&solution)?;
    }
    solution += if solution.ends_with('\n') { "" } else { "\n" };
    let mut crates = Vec::new();
    let mut narrow: Names =
        units.values().skip(1).flat_map(|unit| unit.exported.keys().cloned()).collect();
    for (&index, unit) in units.iter().skip(1).filter(|(_, unit)| !unit.stays_a_crate) {
        let text = relocate::relocate(units, index, &path_makers)?;
        let file = parse(&text).with_context(|| format!("cannot inline {}", unit.source.name))?;
        narrow.insert(unit.module.clone());
        crates.push((&unit.module, text, file));
    }
    let mut known = 0;
    while std::mem::replace(&mut known, narrow.len()) < narrow.len() {
        crates.iter().for_each(|member| {
            macros::narrow_reexports(&member.2.items, &mut narrow, &mut Edits::default())
        });
    }
    let is_standard =
        |name: &&String| units.values().skip(1).all(|unit| !unit.macros.contains(*name));
    let shields: String = units[&SOLUTION]
        .macros
        .iter()
        .filter(is_standard)
        .filter_map(|name| macros::shield(name))
        .collect();

    let mut library = String::new();
    for (module, text, file) in crates {
        let mut edits = Edits::default();
        // The other attributes are for a crate only.
        for attribute in file.attrs.iter().filter(|attribute| {
            !attribute.path().is_ident("cfg") && !attribute.path().is_ident("allow")
        }) {
            edits.replace(attribute.span().byte_range(), "");
        }
        edits.insert(
            file.attrs.last().map_or(0, |attribute| attribute.span().byte_range().end),
            &shields,
        );
        macros::narrow_reexports(&file.items, &mut narrow, &mut edits);
        macros::localise(&file, &text, &mut edits);
        library += &format!("mod {module} {{\n{}\n}}\n", edits.apply(&text));
    }
    Ok(Draft { solution, library })
}

impl Draft {
    /// The solution, and each crate of which anything is left.
    pub fn parts(&self, units: &Units) -> Result<Vec<Part>> {
        let code = lex(&disabled::blanked(&self.solution)?)?;
        let mut parts = vec![Part { index: SOLUTION, code, range: 0..0 }];
        let modules = Tokens::new(lex(&self.library)?);
        for (at, body) in (2..modules.0.len()).filter_map(|at| Some((at, modules.group(at)?))) {
            let mut inlined = units.iter().skip(1).filter(|(_, unit)| !unit.stays_a_crate);
            let found = inlined.find(|(_, unit)| modules.was(at, 1, &unit.module));
            let (index, whole) =
                (*found.context("a module has no crate")?.0, modules.range(at, at));
            parts.push(Part { index, code: body.stream(), range: whole.start + 1..whole.end - 1 });
        }
        Ok(parts)
    }

    /// The modules, largest first, each with about the size that it is printed in.
    pub fn weights(
        &self,
        compiler: &Compiler,
        edition: Edition,
        minify: bool,
    ) -> Result<Vec<Weight>> {
        let program = Program::checked(compiler, [&self.solution, &self.library], edition)?;
        let printed =
            |code: &str| if minify { lex(code).map(print::minified) } else { print::tidied(code) };
        Ok(program.weights(|code| printed(code).map_or(code.len(), |text| text.len())))
    }

    /// The text of each of those parts. Together they are the bundle.
    pub fn print(&self, units: &Units, parts: &[Part], minify: bool) -> Result<Vec<String>> {
        let spellings =
            minify.then(|| Spellings::in_texts(&[&self.solution, &self.library])).transpose()?;
        let mut texts = vec![self.solution.clone()];
        for part in &parts[1..] {
            let body = match &spellings {
                Some(spellings) => spellings.restore(&print::minified(part.code.clone()))?,
                None => print::tidied(&self.library[part.range.clone()])?,
            };
            let (notice, module) = (units[&part.index].source.notice(), &units[&part.index].module);
            texts.push(format!("\n{notice}#[allow(warnings)]\nmod {module} {{\n{body}}}\n"));
        }
        Ok(texts)
    }
}
