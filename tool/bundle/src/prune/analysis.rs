//! Asks the compiler what is used, crate by crate as Cargo would build them, and removes the rest.

use super::liveness;
use super::outline::Outline;
use super::references::{Marked, References, USES};
use super::removal::{distrust, prune};
use super::state::Surroundings;
use crate::crates::sources::{Role, Sources, Texts};
use crate::crates::{SOLUTION, dependencies_first};
use crate::rustc::compiler::{Check, Compiler};
use crate::text::syntax::Names;
use anyhow::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Pruning {
    Exact,
    /// Keeps whatever shares a name with live code.
    ByName,
    None,
}

/// What the compiler has said of the crates that are inlined.
pub struct Analysis<'a> {
    /// The crate and the text of each file of the outline.
    indices: Vec<usize>,
    texts: Vec<&'a str>,
    outline: Outline,
    references: References,
    surroundings: Surroundings,
    pub solution_compiles: bool,
}

impl<'a> Analysis<'a> {
    pub fn of(
        compiler: &mut Compiler,
        sources: &'a Sources,
        progress: &dyn Fn(&str),
    ) -> Result<Analysis<'a>> {
        let crates = compiler.crates;
        let inlined = sources.iter().filter(|(_, source)| source.role == Role::Inlined);
        let (indices, texts): (Vec<usize>, Vec<&str>) =
            inlined.map(|(&index, source)| (index, &*source.text)).unzip();
        let mut outline = Outline::of(&texts)?;
        let mut references = References::none(&outline);
        let mut solution_compiles = true;
        for index in dependencies_first(crates, indices.clone()) {
            let file = indices.partition_point(|&other| other < index);
            let marked = Marked::new(&outline, file, texts[file], Vec::new());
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
                compiler.builds_with_cargo()?;
            }
        }

        let aliases = |index: &usize| -> Names {
            let all = indices.iter().flat_map(|&user| &crates[user].dependencies);
            all.filter(|(_, target)| *target == index).map(|(alias, _)| alias.clone()).collect()
        };
        let procedural = sources.iter().filter(|(index, _)| crates[**index].is_proc_macro);
        let procedural = procedural.flat_map(|(index, source)| {
            aliases(index).into_iter().map(|alias| (alias, source.macros.clone()))
        });
        let surroundings = Surroundings {
            aliases: indices.iter().map(aliases).collect(),
            procedural: procedural.collect(),
        };
        Ok(Analysis { indices, texts, outline, references, surroundings, solution_compiles })
    }

    /// Once it has pruned by name, it can no longer prune exactly.
    pub fn pruned(&mut self, pruning: Pruning) -> Texts {
        if pruning == Pruning::ByName {
            (0..self.texts.len()).for_each(|file| distrust(&mut self.outline, file));
        }
        let texts = match pruning {
            Pruning::None => self.texts.iter().map(|&text| text.into()).collect(),
            _ => prune(
                &self.texts,
                &liveness::solve(&self.outline, &self.references, &self.surroundings),
            ),
        };
        self.indices.iter().copied().zip(texts).collect()
    }
}
