//! Asks the compiler what is used, and removes the rest: first crate by crate, as Cargo would
//! build them, and then from the bundle, again and again while it compiles.

use super::outline::Outline;
use super::program::Program;
use super::references::{Marked, References, USES};
use super::removal::{distrust, prune};
use super::state::Surroundings;
use crate::crates::sources::{Role, Sources, Texts};
use crate::crates::{SOLUTION, dependencies_first};
use crate::rustc::compiler::{Check, Compiler};
use crate::text::syntax::Names;
use anyhow::Result;
use cargo_metadata::Edition;

/// Each round removes at least one link of a chain of imports, and few chains are this long.
const MAX_ROUNDS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Pruning {
    Exact,
    /// Keeps whatever shares a name with live code.
    ByName,
    None,
}

/// What the compiler has said of the crates that are inlined.
pub struct Survey<'a> {
    /// The crate and the text of each file of the outline.
    indices: Vec<usize>,
    texts: Vec<&'a str>,
    outline: Outline,
    references: References,
    surroundings: Surroundings,
    pub solution_compiles: bool,
}

impl<'a> Survey<'a> {
    pub fn of(
        compiler: &mut Compiler,
        sources: &'a Sources,
        progress: &dyn Fn(&str),
    ) -> Result<Survey<'a>> {
        let crates = compiler.crates;
        let inlined = sources.iter().filter(|(_, it)| it.role == Role::Inlined);
        let (indices, texts): (Vec<usize>, Vec<&str>) =
            inlined.map(|(&index, it)| (index, &*it.text)).unzip();
        let mut outline = Outline::of(&texts)?;
        let mut references = References::none(&outline);
        let mut solution_compiles = true;
        for index in dependencies_first(crates, indices.clone()) {
            let file = indices.partition_point(|&it| it < index);
            let marked = Marked::new(&outline, file, texts[file]);
            progress(&format!("checking {}", crates[index].name));
            let edition = crates[index].edition;
            let check = Check {
                text: &marked.text,
                index: Some(index),
                edition,
                lints: &[USES],
                format: "short",
            };
            let checked = if index == SOLUTION {
                compiler.check(&check)?
            } else {
                compiler.add(index, &check)?
            };
            if checked.compiles {
                for (offset, message) in checked.warnings(&marked.text) {
                    references.add(&outline, &marked, offset, message);
                }
                continue;
            }
            // It may be for another platform, or have a macro that the marks upset.
            distrust(&mut outline, file);
            solution_compiles &= index != SOLUTION;
            let unmarked = Check { text: texts[file], lints: &[], ..check };
            if index != SOLUTION && !compiler.add(index, &unmarked)?.compiles {
                compiler.cargos_report()?;
            }
        }

        let aliases = |index: &usize| -> Names {
            let all = indices.iter().flat_map(|&user| &crates[user].dependencies);
            all.filter(|(_, target)| *target == index).map(|(alias, _)| alias.clone()).collect()
        };
        let procedural = sources.iter().filter(|(index, _)| crates[**index].is_proc_macro);
        let procedural = procedural.flat_map(|(index, it)| {
            aliases(index).into_iter().map(|alias| (alias, it.macros.clone()))
        });
        let surroundings = Surroundings {
            aliases: indices.iter().map(aliases).collect(),
            procedural: procedural.collect(),
        };
        Ok(Survey { indices, texts, outline, references, surroundings, solution_compiles })
    }

    /// Once it has pruned by name, it can no longer prune exactly.
    pub fn pruned(&mut self, pruning: Pruning) -> Texts {
        if pruning == Pruning::ByName {
            (0..self.texts.len()).for_each(|file| distrust(&mut self.outline, file));
        }
        let texts = match pruning {
            Pruning::None => self.texts.iter().map(|&text| text.into()).collect(),
            _ => prune(&self.texts, &self.outline, &self.references, &self.surroundings),
        };
        self.indices.iter().copied().zip(texts).collect()
    }
}

/// The last version of `library` that is known to compile after `solution`.
pub fn thin_out(
    compiler: &Compiler,
    solution: &str,
    library: &str,
    edition: Edition,
) -> Result<Option<String>> {
    let (mut proven, mut library, mut has_tried_impls) = (None, library.to_owned(), false);
    for _ in 0..MAX_ROUNDS {
        let program = Program::checked(compiler, [solution, &library], edition)?;
        if !program.compiles {
            break;
        }
        let mut thinner = program.thinner_library();
        if thinner == library && !std::mem::replace(&mut has_tried_impls, true) {
            thinner = program.without_unchosen_impls(compiler, edition)?;
        }
        if thinner == library {
            return Ok(Some(library));
        }
        proven = Some(std::mem::replace(&mut library, thinner));
    }
    Ok(proven)
}
