//! From crates to the text of a bundle: load, relocate, shake, print.

use super::crates::Crate;
use super::spelling::Spellings;
use super::syntax::{Names, name};
use super::units::{self, SOLUTION, Unit, Units};
use super::{arms, macros, print, refusals, relocate, shake};
use anyhow::{Context, Result};
use quote::{ToTokens, format_ident, quote};
use syn::{Item, parse_quote};

/// The last line, by which a bundle is told from a file of the user's.
pub const MARK: &str = "// Bundled by bee.\n";

pub fn assemble(crates: &[Crate], keep_proconio: bool, minify: bool) -> Result<String> {
    let units = units::load(crates, keep_proconio)?;
    let mut text = relocate::relocate(&units, SOLUTION)?;
    let solution = units::parse(&text)?;
    refusals::check(&units[&SOLUTION], solution.to_token_stream())?;

    let inlined = || units.iter().skip(1).filter(|(_, unit)| !unit.stays_a_crate);
    let module = |(&index, unit): (&usize, &Unit)| {
        as_module(&units, index).with_context(|| format!("cannot inline {}", unit.source.name))
    };
    let mut modules: Vec<Item> = inlined().map(module).collect::<Result<_>>()?;
    shake::shake(&solution, &mut modules);

    text += if text.ends_with('\n') { "" } else { "\n" };
    let library = print::minified(quote!(#(#modules)*));
    if let Some(library) = arms::prune(&text, &library, crates[SOLUTION].edition.as_str())? {
        modules = units::parse(&library)?.items;
        shake::shake(&solution, &mut modules);
    }

    let spellings =
        Spellings::in_texts(&inlined().map(|(_, unit)| &*unit.text).collect::<Vec<_>>())?;
    let lints = lints_to_allow(&solution);
    for item in modules {
        let Item::Mod(syn::ItemMod { ident, attrs, content: Some((_, items)), .. }) = item else {
            continue;
        };
        let (_, unit) = inlined()
            .find(|(_, unit)| unit.module == name(&ident))
            .context("a module has no crate")?;
        let file = syn::File { shebang: None, attrs, items };
        refusals::check(unit, file.to_token_stream())?;
        let body =
            if minify { print::minified(file.to_token_stream()) } else { print::formatted(&file)? };
        let body = spellings.restore(&body)?;
        let notice = unit.source.notice();
        text += &format!("\n{notice}#[allow({lints})]\nmod {ident} {{\n{body}}}\n");
    }
    Ok(text + MARK)
}

fn as_module(units: &Units, index: usize) -> Result<Item> {
    let unit = &units[&index];
    let mut file = units::parse(&relocate::relocate(units, index)?)?;
    let exported: Names =
        units.values().skip(1).flat_map(|it| it.exported.keys().cloned()).collect();
    macros::localise(&mut file, &exported);
    let is_standard = |name: &&String| units.values().skip(1).all(|it| !it.macros.contains(*name));
    let shields = macros::shields(units[&SOLUTION].macros.iter().filter(is_standard));
    let (ident, syn::File { attrs, items, .. }) = (format_ident!("{}", unit.module), file);
    let mut module: syn::ItemMod = parse_quote!(mod #ident {});
    module.attrs = attrs;
    module.content = Some((Default::default(), shields.into_iter().chain(items).collect()));
    Ok(module.into())
}

/// Cargo silences a dependency's warnings, and does not hold it to the solution's own lints.
fn lints_to_allow(solution: &syn::File) -> String {
    let denied = solution.attrs.iter().filter(|it| it.path().is_ident("deny"));
    let lists = denied.filter_map(|it| Some(it.meta.require_list().ok()?.tokens.to_string()));
    lists.fold("warnings".into(), |all, list| {
        format!("{all}, {}", list.trim_end_matches([',', ' ']))
    })
}
