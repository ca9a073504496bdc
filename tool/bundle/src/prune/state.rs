//! What is known to be live so far, and all that follows from a node's being live.

use super::impls::{self, Needs};
use super::outline::Outline;
use super::outline::node::{Kind, Node};
use super::outline::words::{ANY, ITEM, MEMBER, PREFIX, Words};
use super::references::{Reference, References};
use crate::text::syntax::Names;
use std::collections::{BTreeMap, HashMap, HashSet};

/// What is known of the crates from outside their texts.
#[derive(Default)]
pub struct Surroundings {
    /// For each file, the names by which other crates know it. One with none is always in reach.
    pub aliases: Vec<Names>,
    /// The macros of each procedural macro crate.
    pub procedural: BTreeMap<String, Names>,
}

pub struct State<'a> {
    pub outline: &'a Outline,
    pub nodes: &'a [Node],
    pub references: &'a References,
    pub surroundings: &'a Surroundings,
    /// Of each `impl`.
    pub needs: Vec<Needs>,
    pub live: Vec<bool>,
    /// Another platform may have this where the compiler saw something else, so any member that
    /// live code names may be one of its own.
    pub varies: Vec<bool>,
    /// The names of such types, and of such modules.
    pub varying: HashSet<String>,
    /// The modules with live code in them that the compiler may have skipped.
    pub with_unseen_code: HashSet<usize>,
    /// The names under which each template is referred to.
    pub instances: HashMap<usize, Names>,
    /// The words of all live code.
    pub mentioned: Words,
    /// The words of the live code that the compiler may have skipped.
    pub pinned: Words,
    /// The names that live types and traits go by.
    pub types: HashSet<String>,
    /// The members that live code may implement, outside an `impl` whose trait is known.
    pub implemented: HashSet<String>,
}

impl<'a> State<'a> {
    pub fn new(
        outline: &'a Outline,
        references: &'a References,
        surroundings: &'a Surroundings,
    ) -> State<'a> {
        let count = outline.nodes.len();
        State {
            outline,
            nodes: &outline.nodes,
            references,
            surroundings,
            needs: (0..count).map(|id| impls::needs(outline, references, id)).collect(),
            live: vec![false; count],
            varies: vec![false; count],
            varying: HashSet::new(),
            with_unseen_code: HashSet::new(),
            instances: HashMap::new(),
            mentioned: Words::default(),
            pinned: Words::default(),
            types: HashSet::new(),
            implemented: HashSet::new(),
        }
    }

    /// Grows with everything that is learnt.
    pub fn progress(&self) -> usize {
        let flags = self.live.iter().chain(&self.varies).filter(|&&flag| flag).count();
        flags + self.types.len() + self.pinned.weight() + self.implemented.len()
    }

    pub fn revive(&mut self, id: usize) {
        let mut wanted = vec![id];
        while let Some(id) = wanted.pop() {
            if std::mem::replace(&mut self.live[id], true) {
                continue;
            }
            self.note_words(id);
            wanted.extend(self.nodes[id].parent);
            // An import follows its target, and does not keep it.
            for reference in
                self.references.from[id].iter().filter(|_| self.nodes[id].kind != Kind::Import)
            {
                let target = &self.nodes[reference.target];
                if target.is_template {
                    self.instances
                        .entry(reference.target)
                        .or_default()
                        .insert(reference.name.clone());
                    if matches!(target.kind, Kind::Type | Kind::Trait | Kind::Alias) {
                        self.types.insert(reference.name.clone());
                    }
                }
                wanted.push(reference.target);
            }
        }
    }

    fn note_words(&mut self, id: usize) {
        let (node, summary) = (&self.nodes[id], &self.nodes[id].summary);
        self.mentioned.add_all(&summary.words, ANY);
        self.implemented.extend(summary.defined.iter().cloned());
        let unseen = if node.is_conditional { &summary.words } else { &summary.unseen };
        if !unseen.is_empty() {
            self.pinned.add_all(unseen, ANY);
            // The rest of a function may work on values that the skipped part makes.
            self.pinned.add_all(&summary.words, MEMBER);
            if node.kind != Kind::Import {
                self.with_unseen_code.extend(self.outline.outwards(id));
            }
        }
        match node.kind {
            Kind::Type | Kind::Trait if !node.is_template => self.types.extend([node.name.clone()]),
            Kind::Value if node.is_template => self.implemented.extend([node.name.clone()]),
            Kind::Call => self.implemented.extend(summary.words.iter().cloned()),
            _ => {}
        }
        if node.is_conditional && matches!(node.kind, Kind::Value | Kind::Member) {
            self.varying.extend(node.header.words.iter().cloned());
        } else if node.kind == Kind::Import {
            self.varying.extend(node.path.last().filter(|_| node.is_conditional).cloned());
        } else if matches!(node.kind, Kind::Type | Kind::Alias | Kind::Impl | Kind::Call) {
            self.varying.extend(unseen.iter().cloned());
        }
    }

    /// Notes that a live node varies, and so do the types that its users get from it.
    pub fn vary(&mut self, id: usize) {
        let mut wanted = vec![id];
        while let Some(id) = wanted.pop() {
            let node = &self.nodes[id];
            if node.kind != Kind::Module && !std::mem::replace(&mut self.varies[id], true) {
                let shown = self.references.from[id].iter().filter(|reference| match node.kind {
                    Kind::Impl => reference.offset >= node.header.for_type.end,
                    Kind::Value | Kind::Member => node.header.for_type.contains(&reference.offset),
                    _ => true,
                });
                wanted.extend(shown.map(|reference| reference.target));
            }
        }
    }

    /// Whether a node belongs to a type, a trait or a module that varies.
    pub fn is_part_of_a_variant(&self, id: usize) -> bool {
        let Some(parent) = self.nodes[id].parent else { return false };
        match self.nodes[parent].kind {
            Kind::Impl => self.is_for_a_variant(parent),
            Kind::Trait => self.varies[parent],
            _ => {
                let module = &self.nodes[self.outline.module_of(id)];
                let aliases = self.surroundings.aliases[module.file]
                    .iter()
                    .filter(|_| module.parent.is_none());
                aliases.chain([&module.name]).any(|name| self.varying.contains(name))
            }
        }
    }

    pub fn is_for_a_variant(&self, block: usize) -> bool {
        let is_variant = |reference: &Reference| {
            self.varies[reference.target] && self.nodes[reference.target].kind == Kind::Type
        };
        self.needs[block].all.iter().any(is_variant)
    }

    /// Whether this name may mean this node where the compiler did not look.
    pub fn may_mean(&self, name: &str, id: usize) -> bool {
        let node = &self.nodes[id];
        let targets = &self.references.from[id];
        let is_no_prefix = |reference: &Reference| {
            matches!(self.nodes[reference.target].kind, Kind::Value | Kind::Macro)
        };
        let roles = match node.kind {
            Kind::Member => MEMBER,
            // What a macro makes may end up in an `impl`.
            Kind::Value if node.is_template => ITEM | MEMBER,
            Kind::Value | Kind::Macro => ITEM,
            Kind::Call => ANY,
            Kind::Import if !targets.is_empty() && targets.iter().all(is_no_prefix) => ITEM,
            _ => ITEM | PREFIX,
        };
        self.pinned.has(name, roles)
            || self.mentioned.has(name, roles)
                && (node.is_conditional || self.is_part_of_a_variant(id))
    }

    pub fn is_live(&self, reference: &Reference) -> bool {
        let target = &self.nodes[reference.target];
        let has_it = |names: &Names| names.contains(&reference.name);
        match target.kind {
            _ if !target.is_template => self.live[reference.target],
            Kind::Type | Kind::Trait => self.types.contains(&reference.name),
            _ => {
                self.instances.get(&reference.target).is_some_and(has_it)
                    || self.may_mean(&reference.name, reference.target)
            }
        }
    }

    pub fn names_a_live_type<'b>(&self, words: impl IntoIterator<Item = &'b String>) -> bool {
        words.into_iter().any(|word| self.types.contains(word))
    }

    pub fn mentions_any(&self, words: &Names) -> bool {
        words.iter().any(|word| self.mentioned.contains(word))
    }

    /// Whether the compiler could ever choose this `impl`.
    pub fn can_apply(&self, block: usize) -> bool {
        let (node, needs) = (&self.nodes[block], &self.needs[block].all);
        // By the orphan rule, each `impl` names a type or a trait of its own crate.
        let by_name = || node.is_template || self.names_a_live_type(&node.header.words);
        if needs.is_empty() {
            by_name()
        } else {
            needs.iter().all(|reference| self.is_live(reference))
        }
    }
}
