//! Removes the `impl`s of the library's own traits that the program never chooses.
//!
//! A removal stands only if the same tags come out after it.

use super::calls;
use super::impls;
use super::outline::Outline;
use super::outline::node::{Kind, Node};
use super::outline::words::{ANY, ITEM};
use super::program::Program;
use super::tags;
use crate::rustc::compiler::{Check, Compiler};
use crate::text::syntax::Edits;
use anyhow::Result;
use cargo_metadata::Edition;
use std::collections::BTreeMap;
use std::ops::Range;

/// If not all can go at once, this many traits are tried one by one.
const MAX_TRIES: usize = 4;

/// The lines of the tags that the program has code for, if it compiles without what is `gone`.
pub fn chosen_lines(
    compiler: &Compiler,
    [solution, library]: [&str; 2],
    edition: Edition,
    gone: &[Range<usize>],
) -> Result<Option<Vec<usize>>> {
    let mut edits = Edits::default();
    for (at, tag) in tags::insertions(&Outline::of(&["", library])?, library) {
        edits.insert(at, tag);
    }
    gone.iter().for_each(|range| edits.replace(range.clone(), ""));
    let text = &format!("{solution}{}", edits.apply_keeping_lines(library));
    let check = Check { text, index: None, edition, lints: &[], format: "short" };
    let (checked, instructions) = compiler.instructions(&check)?;
    Ok(checked.compiles.then(|| tags::lines_in(&instructions)))
}

impl Program<'_> {
    /// `chosen` are the lines of the tags that it has code for.
    pub fn without_unchosen_impls(
        &self,
        compiler: &Compiler,
        edition: Edition,
        chosen: &[usize],
    ) -> Result<String> {
        let (library, mut groups) = (self.texts[1], self.impls_by_trait());
        if self.may_choose_unseen() {
            return Ok(library.into());
        }
        let ends = Vec::from_iter(library.match_indices('\n').map(|found| found.0));
        let first = self.texts[0].matches('\n').count() + 1;
        let line = |at: usize| first + ends.partition_point(|&end| end < at);
        for group in &mut groups {
            group.retain(|range| {
                !chosen.iter().any(|at| (line(range.start)..=line(range.end)).contains(at))
            });
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_by_key(|group| group.iter().map(Range::len).sum::<usize>());

        // Code that never runs may still need an `impl`, to compile.
        let is_safe = |gone: &[Range<usize>]| -> Result<bool> {
            Ok(gone.is_empty()
                || chosen_lines(compiler, self.texts, edition, gone)?.as_deref() == Some(chosen))
        };
        let mut gone = groups.concat();
        if !is_safe(&gone)? {
            gone.clear();
            for group in groups.iter().rev().take(MAX_TRIES).filter(|_| groups.len() > 1) {
                let more = [&gone[..], group].concat();
                gone = if is_safe(&more)? { more } else { gone };
            }
        }
        let mut edits = Edits::default();
        gone.into_iter().for_each(|range| edits.replace(range, ""));
        Ok(edits.apply_keeping_lines(library))
    }

    /// Whether code that is for another platform could come to an `impl`.
    fn may_choose_unseen(&self) -> bool {
        let nodes = &self.outline.nodes;
        let may_choose = |(user, node): (usize, &Node)| {
            let is_unseen = !node.summary.unseen.is_empty();
            node.is_conditional
                || is_unseen && node.kind == Kind::Solution
                || is_unseen && (0..nodes.len()).any(|used| self.may_lead_on(user, used))
        };
        self.texts[0].contains("cfg!") || nodes.iter().enumerate().any(may_choose)
    }

    /// Whether the code of one node may come to an `impl` by way of another.
    fn may_lead_on(&self, user: usize, used: usize) -> bool {
        let nodes = &self.outline.nodes;
        let (node, names_nothing) = (&nodes[used], self.references.from[used].is_empty());
        let is_of_a_trait = node.parent.is_some_and(|id| nodes[id].kind == Kind::Trait);
        let roles = match node.kind {
            _ if user == used => 0,
            _ if node.is_template => ANY,
            Kind::Module => 0,
            // An import matters only where it gives an item of the bundle another name.
            Kind::Import if names_nothing || node.path.last() == Some(&node.name) => 0,
            // Such a function has no bound on a trait of the bundle.
            Kind::Value if names_nothing => 0,
            Kind::Value => ITEM,
            // Before a function can call a type's own method, it has to name what gives that type.
            Kind::Member if nodes[user].kind == Kind::Value && !is_of_a_trait => 0,
            _ => ANY,
        };
        nodes[user].summary.words.has(&node.name, roles)
    }

    /// The `impl`s that are all methods, and the macro calls that make nothing else.
    fn impls_by_trait(&self) -> Vec<Vec<Range<usize>>> {
        let nodes = &self.outline.nodes;
        let has_body = |member| tags::body(&self.outline, self.texts[1], member).is_some();
        let own_trait = |id: usize| {
            let members = &nodes[nodes[id].inside.clone()];
            let is_plain = !members.is_empty() && members.iter().all(has_body);
            impls::needs(&self.outline, &self.references, id).of_trait.filter(|_| is_plain)
        };
        let written = (0..nodes.len()).filter(|&id| !nodes[id].is_template);
        let written = written.filter_map(|id| Some((id, own_trait(id)?)));
        let made = calls::expansions(&self.outline).into_iter().filter_map(|(id, made)| {
            let traits: Option<Vec<usize>> =
                made.templates.iter().map(|&template| own_trait(template)).collect();
            let makes_more =
                made.is_obscure || !made.unmarked.is_empty() || !made.in_impls.is_empty();
            Some((id, *traits.filter(|_| !makes_more)?.first()?))
        });
        let mut groups = BTreeMap::<usize, Vec<_>>::new();
        for (id, of_trait) in written.chain(made) {
            groups.entry(of_trait).or_default().push(nodes[id].range.clone());
        }
        groups.into_values().collect()
    }
}
