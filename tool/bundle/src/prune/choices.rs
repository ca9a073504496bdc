//! Removes the `impl`s of the library's own traits that the program never chooses.
//!
//! No warning says which `impl` a call comes to, but the generated code does. Each method of a
//! trait is made to mention its line, and a removal stands only if the same lines come out after it.

use super::calls;
use super::impls;
use super::outline::node::{Kind, Node};
use super::outline::words::ANY;
use super::program::Program;
use crate::rustc::compiler::Compiler;
use crate::text::syntax::Edits;
use anyhow::Result;
use cargo_metadata::Edition;
use std::collections::BTreeMap;
use std::ops::Range;

/// A line's number is added to this, which is then looked for among the instructions.
const TAG: &str = "7770770";
const LINE_DIGITS: usize = 7;
/// If not all can go at once, this many traits are tried one by one.
const MAX_TRIES: usize = 4;

impl Program<'_> {
    pub fn without_unchosen_impls(&self, compiler: &Compiler, edition: Edition) -> Result<String> {
        let (library, mut groups) = (self.texts[1], self.impls_by_trait());
        if groups.is_empty() || self.may_choose_unseen() {
            return Ok(library.into());
        }
        let lines_without = |gone: &[Range<usize>]| -> Result<Option<Vec<usize>>> {
            let text = format!("{}{}", self.texts[0], self.tagged(gone));
            Ok(compiler.instructions(&text, edition)?.map(|it| tagged_lines(&it)))
        };
        let Some(chosen) = lines_without(&[])? else { return Ok(library.into()) };
        let ends = Vec::from_iter(library.match_indices('\n').map(|it| it.0));
        let first = self.texts[0].matches('\n').count() + 1;
        let line = |at: usize| first + ends.partition_point(|&end| end < at);
        for group in &mut groups {
            group
                .retain(|it| !chosen.iter().any(|at| (line(it.start)..=line(it.end)).contains(at)));
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_by_key(|group| group.iter().map(Range::len).sum::<usize>());

        // Code that never runs may still need an `impl`, to compile.
        let is_safe = |gone: &[Range<usize>]| -> Result<bool> {
            Ok(gone.is_empty() || lines_without(gone)?.as_ref() == Some(&chosen))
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
        Ok(edits.apply(library))
    }

    /// Whether code that is for another platform could come to an `impl`.
    fn may_choose_unseen(&self) -> bool {
        let nodes = &self.outline.nodes;
        let is_item = |it: &&Node| !matches!(it.kind, Kind::Module | Kind::Import);
        let may_choose = |user: &Node| {
            user.kind == Kind::Solution
                || nodes.iter().filter(is_item).any(|it| user.summary.words.has(&it.name, ANY))
        };
        self.texts[0].contains("cfg!")
            || nodes
                .iter()
                .any(|it| it.is_conditional || !it.summary.unseen.is_empty() && may_choose(it))
    }

    /// The `impl`s that are all methods, and the macro calls that make nothing else.
    fn impls_by_trait(&self) -> Vec<Vec<Range<usize>>> {
        let nodes = &self.outline.nodes;
        let own_trait = |id: usize| {
            let members = &nodes[nodes[id].inside.clone()];
            let is_plain = !members.is_empty() && members.iter().all(|it| self.body(it).is_some());
            impls::needs(&self.outline, &self.references, id).of_trait.filter(|_| is_plain)
        };
        let written = (0..nodes.len()).filter(|&id| !nodes[id].is_template);
        let written = written.filter_map(|id| Some((id, own_trait(id)?)));
        let made = calls::expansions(&self.outline).into_iter().filter_map(|(id, made)| {
            let traits: Option<Vec<usize>> =
                made.templates.iter().map(|&it| own_trait(it)).collect();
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

    /// Where the statements of a trait's method start, in the trait or in an `impl` of it.
    fn body(&self, node: &Node) -> Option<usize> {
        let block = &self.outline.nodes[node.parent.filter(|_| node.kind == Kind::Member)?];
        let rest = self.texts[1][node.header.for_type.end..].trim_start().strip_prefix('{')?;
        let is_of_a_trait = block.kind == Kind::Trait || block.header.of_trait.is_some();
        is_of_a_trait.then(|| self.texts[1].len() - rest.len())
    }

    /// In a macro, `line!` is the line of the outermost call. What is gone leaves its lines.
    fn tagged(&self, gone: &[Range<usize>]) -> String {
        let (library, mut edits) = (self.texts[1], Edits::default());
        let zeros = "0".repeat(LINE_DIGITS);
        let tag = format!("::std::hint::black_box({TAG}{zeros}u64 + ::std::line!() as u64);");
        for at in self.outline.nodes.iter().filter_map(|it| self.body(it)) {
            edits.insert(at, &tag);
        }
        for range in gone {
            edits.replace(range.clone(), library[range.clone()].matches('\n').collect::<String>());
        }
        edits.apply(library)
    }
}

fn tagged_lines(instructions: &str) -> Vec<usize> {
    let tagged = instructions.split(TAG).skip(1);
    let mut lines = Vec::from_iter(tagged.filter_map(|it| it.get(..LINE_DIGITS)?.parse().ok()));
    lines.sort_unstable();
    lines
}
