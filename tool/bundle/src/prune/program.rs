//! A solution and its library as one program, of which the compiler also knows what is unused.

use super::outline::Outline;
use super::outline::node::Kind;
use super::outline::summary::Summary;
use super::references::{Marked, References, UNUSED, USES};
use super::removal::prune;
use super::state::Surroundings;
use super::{liveness, tags};
use crate::rustc::compiler::{Check, Compiler};
use crate::text::syntax::Names;
use anyhow::Result;
use beeline_judge::files::hash;
use cargo_metadata::Edition;
use std::collections::BTreeSet;

pub struct Program<'a> {
    /// The solution, and the modules that follow it.
    pub(super) texts: [&'a str; 2],
    pub(super) outline: Outline,
    pub(super) references: References,
    /// With its items marked.
    pub(super) compiles: bool,
    /// The lines of the tags that it has code for, if it was tagged.
    pub(super) chosen: Option<Vec<usize>>,
}

impl<'a> Program<'a> {
    pub fn checked(compiler: &Compiler, texts: [&'a str; 2], edition: Edition) -> Result<Self> {
        Program::new(compiler, texts, edition, false)
    }

    /// Also finds which `impl`s it chooses, unless the tags keep it from compiling.
    pub fn tagged(compiler: &Compiler, texts: [&'a str; 2], edition: Edition) -> Result<Self> {
        let program = Program::new(compiler, texts, edition, true)?;
        if program.compiles { Ok(program) } else { Program::checked(compiler, texts, edition) }
    }

    fn new(
        compiler: &Compiler,
        texts: [&'a str; 2],
        edition: Edition,
        has_tags: bool,
    ) -> Result<Self> {
        let outline = Outline::of(&texts)?;
        let tags = if has_tags { tags::insertions(&outline, texts[1]) } else { Vec::new() };
        let solution = Marked::new(&outline, 0, texts[0], Vec::new());
        let library = Marked::new(&outline, 1, texts[1], tags);
        let text = format!("{}{}", texts[0], library.text);
        let lints = [USES, UNUSED[0], UNUSED[1]];
        let check = Check { text: &text, index: None, edition, lints: &lints, format: "short" };
        let (checked, chosen) = if has_tags {
            let (checked, instructions) = compiler.instructions(&check)?;
            (checked, Some(tags::lines_in(&instructions)))
        } else {
            (compiler.check(&check)?, None)
        };
        let mut references = References { knows_unused: true, ..References::none(&outline) };
        for (offset, message) in checked.warnings(&text) {
            match offset.and_then(|offset| offset.checked_sub(texts[0].len())) {
                Some(offset) => references.add(&outline, &library, Some(offset), message),
                None => references.add(&outline, &solution, offset, message),
            }
        }
        Ok(Program { texts, outline, references, compiles: checked.compiles, chosen })
    }

    pub fn thinner_library(&self) -> String {
        self.thinner_library_and_usage().0
    }

    /// The usage stands for all that the library owes to the solution. Two solutions with the same
    /// one end up with the same library.
    pub fn thinner_library_and_usage(&self) -> (String, String) {
        let surroundings = Surroundings { aliases: vec![Names::new(); 2], ..Default::default() };
        let state = liveness::solve(&self.outline, &self.references, &surroundings);
        let thinner = prune(&self.texts, &state).swap_remove(1);

        let uses = self.references.from.iter().map(|references| {
            BTreeSet::from_iter(references.iter().map(|used| (used.target, &used.name)))
        });
        // The solution's words keep a plain method only where the compiler did not look.
        let goes_by_name = |&id: &usize| {
            let node = &state.nodes[id];
            state.live[id] && (node.kind != Kind::Member || node.is_conditional || state.varies[id])
        };
        let names = (0..state.nodes.len()).filter(goes_by_name).map(|id| &state.nodes[id].name);
        let Summary { words, unseen, defined, .. } = &state.nodes[0].summary;
        let named = Vec::from_iter(names.map(|name| words.roles(name)));
        let defined = state.nodes.iter().map(|node| defined.contains(&node.name));
        let first_line = self.texts[0].matches('\n').count();
        let chosen = self.chosen.iter().flatten().map(|line| line.saturating_sub(first_line));
        let usage = hash((
            &thinner,
            Vec::from_iter(uses),
            (named, BTreeSet::from_iter(unseen.iter()), Vec::from_iter(defined)),
            (BTreeSet::from_iter(chosen), self.texts[0].contains("cfg!")),
        ));
        (thinner, usage)
    }
}
