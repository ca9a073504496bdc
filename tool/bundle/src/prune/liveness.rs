//! Finds the live nodes: the solution, all that the compiler says it refers to, and so on.
//!
//! The rules here are for what the compiler reports no use of: `impl`s, imports, the macro calls
//! that make items, and the code under a `cfg` that it skipped. Each errs towards keeping.

use super::calls::{self, Expansion};
use super::imports::Imports;
use super::outline::Outline;
use super::outline::node::{Kind, METAVARIABLE};
use super::outline::words::{ANY, ITEM};
use super::references::References;
use super::state::{State, Surroundings};
use std::collections::BTreeMap;

struct Solver<'a> {
    state: State<'a>,
    expansions: BTreeMap<usize, Expansion>,
    imports: Imports<'a>,
}

pub fn solve<'a>(
    outline: &'a Outline,
    references: &'a References,
    surroundings: &'a Surroundings,
) -> State<'a> {
    let state = State::new(outline, references, surroundings);
    let mut solver = Solver {
        expansions: calls::expansions(outline),
        imports: Imports::new(state.nodes),
        state,
    };
    solver.state.revive(outline.roots[0]);
    loop {
        let before = solver.state.progress();
        for (&root, aliases) in outline.roots.iter().zip(&surroundings.aliases).skip(1) {
            if solver.state.live[root] || aliases.is_empty() || solver.state.mentions_any(aliases) {
                let enabled =
                    outline.nodes[root].inside.clone().filter(|&id| !outline.nodes[id].is_disabled);
                enabled.for_each(|id| solver.visit(id));
            }
        }
        if solver.state.progress() == before {
            return solver.state;
        }
    }
}

impl Solver<'_> {
    fn visit(&mut self, id: usize) {
        let node = &self.state.nodes[id];
        let Some(parent) =
            node.parent.filter(|&parent| !node.is_template || self.state.live[parent])
        else {
            return;
        };
        if !self.state.live[id] && (self.is_wanted_by_name(id, parent) || self.is_due(id, parent)) {
            self.state.revive(id);
        }
        // These are other names for a live type, even while nothing uses them.
        let is_synonym = match node.kind {
            Kind::Alias => self.state.names_a_live_type(node.summary.words.iter()),
            _ => self.state.names_a_live_type(node.path.last()),
        };
        self.state.types.extend(is_synonym.then(|| node.name.clone()));
        if self.state.live[id] {
            self.learn_from(id, parent);
        }
    }

    fn learn_from(&mut self, id: usize, parent: usize) {
        let (state, made) = (&mut self.state, self.expansions.get(&id));
        let node = &state.nodes[id];
        let varies = match node.kind {
            Kind::Type | Kind::Alias | Kind::Trait | Kind::Import => {
                state.varying.contains(&node.name)
            }
            Kind::Impl => state.is_for_a_variant(id),
            Kind::Value | Kind::Member => state.is_part_of_a_variant(id),
            _ => false,
        };
        if varies {
            state.vary(id);
        }
        match node.kind {
            Kind::Import if state.may_mean(&node.name, id) => {
                state.pinned.add_path(&node.path);
                state.varying.extend(node.path.last().filter(|_| varies).cloned());
            }
            // Skipped code may call any arm.
            Kind::Macro if state.pinned.has(&node.name, ITEM) => {
                for part in &state.nodes[id..node.inside.end] {
                    state.pinned.add_all(&part.summary.words, ANY);
                }
            }
            Kind::Member if node.mark_at.is_none() && state.needs[parent].of_trait.is_none() => {
                state.implemented.insert(node.name.clone());
            }
            _ => made.into_iter().for_each(|made| made.note_types(state)),
        }
    }

    fn is_wanted_by_name(&self, id: usize, parent: usize) -> bool {
        let (state, node) = (&self.state, &self.state.nodes[id]);
        state.may_mean(&node.name, id)
            && match node.kind {
                Kind::Member if state.nodes[parent].kind == Kind::Impl => {
                    node.mark_at.is_some() && state.can_apply(parent)
                }
                Kind::Import => self.is_in_reach(id),
                Kind::Call | Kind::ExternCrate => false,
                _ => true,
            }
    }

    fn is_due(&self, id: usize, parent: usize) -> bool {
        let state = &self.state;
        let (node, outer, summary) =
            (&state.nodes[id], &state.nodes[parent], &state.nodes[id].summary);
        let is_in_contract = outer.kind == Kind::Trait || outer.header.of_trait.is_some();
        match node.kind {
            _ if is_in_contract && !state.live[parent] => false,
            Kind::Member if outer.kind == Kind::Trait => {
                node.name == METAVARIABLE || state.implemented.contains(&node.name)
            }
            // The standard library calls the methods of its traits, so those all stay.
            Kind::Member if is_in_contract => state.needs[parent].of_trait.is_none_or(|of_trait| {
                let mut members = state.nodes[of_trait].inside.clone();
                let is_declared = |&other: &usize| {
                    state.nodes[other].name == node.name && !state.nodes[other].is_disabled
                };
                members
                    .find(is_declared)
                    .is_none_or(|parent| state.live[parent] || state.nodes[parent].is_conditional)
            }),
            Kind::Impl => {
                (node.header.of_trait.is_some() || node.is_template) && state.can_apply(id)
            }
            Kind::Call if is_in_contract || node.is_template => true,
            Kind::Call => {
                (outer.kind != Kind::Impl || state.can_apply(parent))
                    && self.expansions[&id].is_due(state, id)
            }
            Kind::Import => self.is_in_reach(id) && self.imports.is_due(state, id),
            // Linking `std` gives the floats their methods.
            Kind::ExternCrate => {
                self.is_in_reach(id)
                    && (state.mentioned.contains(&node.name)
                        || ["macro_use", "std", "alloc"]
                            .iter()
                            .any(|word| summary.words.contains(word)))
            }
            _ if node.is_template && node.kind != Kind::Member => true,
            _ => summary.is_linked || state.names_a_live_type(&summary.in_impls),
        }
    }

    fn is_in_reach(&self, id: usize) -> bool {
        self.state.nodes[id].is_public || self.state.live[self.state.outline.module_of(id)]
    }
}
