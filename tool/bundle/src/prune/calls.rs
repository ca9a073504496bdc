//! What a macro call that stands for items may make.

use super::outline::Outline;
use super::outline::node::{Kind, METAVARIABLE};
use super::state::State;
use crate::text::syntax::Names;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Expansion {
    /// The items in the bodies of the macro, and of those that it may call.
    pub templates: Vec<usize>,
    /// The words that it may fill them in with.
    pub arguments: Names,
    /// The names of the items that have no mark, such as those that are passed in whole.
    pub unmarked: Names,
    /// The words in the headers of the `impl`s that have no node.
    pub in_impls: Names,
    /// It may matter to its module though none of its names is used.
    pub is_obscure: bool,
    pub is_linked: bool,
}

/// By the calls' nodes.
pub fn expansions(outline: &Outline) -> BTreeMap<usize, Expansion> {
    let mut macros = BTreeMap::<&str, Vec<usize>>::new();
    let nodes = || outline.nodes.iter().enumerate().filter(|(_, node)| !node.is_disabled);
    for (id, node) in nodes().filter(|(_, node)| node.kind == Kind::Macro) {
        macros.entry(&node.name).or_default().push(id);
    }
    let calls = nodes().filter(|(_, node)| node.kind == Kind::Call && !node.is_template);
    calls.map(|(id, _)| (id, expansion(outline, &macros, id))).collect()
}

fn expansion(outline: &Outline, macros: &BTreeMap<&str, Vec<usize>>, call: usize) -> Expansion {
    let mut made = Expansion::default();
    let (mut wanted, mut seen) = (vec![call], BTreeSet::new());
    let (mut defines_an_argument, mut calls_an_unknown) = (false, false);
    while let Some(id) = wanted.pop() {
        let (node, summary) = (&outline.nodes[id], &outline.nodes[id].summary);
        if node.is_disabled || !seen.insert(id) {
            continue;
        }
        made.in_impls.extend(summary.in_impls.iter().cloned());
        made.is_linked |= summary.is_linked;
        // What is in an `impl` matters only if that does.
        if node.is_template
            && node.parent.is_some_and(|parent| outline.nodes[parent].kind == Kind::Impl)
        {
            continue;
        }
        match node.kind {
            Kind::Macro => wanted.extend(node.inside.clone()),
            Kind::Call => {
                let given = summary.words.iter().filter(|word| **word != node.name);
                made.arguments.extend(given.cloned());
                let is_known = macros.contains_key(&*node.name) || node.name == METAVARIABLE;
                let is_error = node.name == "compile_error" && node.is_template;
                if !is_known && !is_error && node.name != "thread_local" {
                    calls_an_unknown = true;
                    made.is_obscure |= summary.defined.is_empty();
                }
            }
            _ => made.templates.push(id),
        }
        if matches!(node.kind, Kind::Macro | Kind::Call | Kind::Module) {
            made.unmarked.extend(summary.defined.iter().cloned());
            made.is_obscure |= summary.has_use && node.kind != Kind::Module;
            defines_an_argument |= summary.defines_an_argument;
        }
        if matches!(node.kind, Kind::Macro | Kind::Call) {
            wanted.extend(summary.words.iter().filter_map(|word| macros.get(&**word)).flatten());
        }
    }
    if defines_an_argument {
        made.unmarked.extend(made.arguments.iter().cloned());
    }
    if calls_an_unknown || !made.in_impls.is_empty() {
        made.in_impls.extend(made.arguments.iter().cloned());
    }
    made
}

/// Whether an `impl` is for a type that the same arm makes, and so matters only if that is used.
fn is_for_own_type(outline: &Outline, id: usize) -> bool {
    let block = &outline.nodes[id];
    let Some(definition) = block.parent.map(|parent| &outline.nodes[parent]) else { return false };
    let arm = definition.arms.iter().find(|arm| arm.range.contains(&block.range.start));
    let mut in_arm = outline.nodes[definition.inside.clone()].iter().filter(|inner| {
        inner.parent == block.parent
            && arm.is_some_and(|arm| arm.range.contains(&inner.range.start))
    });
    !block.header.is_computed
        && in_arm.any(|inner| {
            inner.kind == Kind::Type
                && !inner.header.metavariables.is_disjoint(&block.header.metavariables)
        })
}

impl Expansion {
    pub fn is_due(&self, state: &State, call: usize) -> bool {
        self.is_linked
            || self.is_obscure && state.live[state.outline.module_of(call)]
            || state.mentions_any(&self.unmarked)
            || state.names_a_live_type(&self.in_impls)
            || self.templates.iter().any(|&id| match state.nodes[id].kind {
                Kind::Impl => self.impl_can_apply(state, call, id),
                _ => self.item_is_used(state, call, id),
            })
    }

    fn impl_can_apply(&self, state: &State, call: usize, id: usize) -> bool {
        let (header, given) = (&state.nodes[id].header, &state.references.from[call]);
        if is_for_own_type(state.outline, id) {
            return false;
        }
        if state.needs[id].all.is_empty() {
            // By the orphan rule, the call then supplies a type or a trait of the bundle.
            let names = header.words.iter().chain(&self.arguments);
            return state
                .names_a_live_type(names.chain(given.iter().map(|reference| &reference.name)));
        }
        let is_dead_type = |word: &String| {
            let mut named = given.iter().filter(|reference| reference.name == *word);
            named.any(|reference| {
                state.nodes[reference.target].kind == Kind::Type && !state.is_live(reference)
            })
        };
        let is_for_dead_types = !header.metavariables.is_empty()
            && !header.is_computed
            && !self.arguments.is_empty()
            && self.arguments.iter().all(is_dead_type);
        state.can_apply(id) && !is_for_dead_types
    }

    fn item_is_used(&self, state: &State, call: usize, id: usize) -> bool {
        let template = &state.nodes[id];
        let is_used = |name: &String| {
            state.instances.get(&id).is_some_and(|names| names.contains(name))
                || state.may_mean(name, id)
                || state.nodes[call].is_conditional && state.mentioned.contains(name)
        };
        if template.name == METAVARIABLE {
            self.arguments.iter().any(is_used)
        } else {
            is_used(&template.name)
        }
    }

    /// Adds the types and the traits that a live call may make.
    pub fn note_types(&self, state: &mut State) {
        state.types.extend(self.unmarked.iter().cloned());
        for template in self.templates.iter().map(|&id| &state.nodes[id]) {
            match (template.kind, &*template.name) {
                (Kind::Type | Kind::Trait, METAVARIABLE) => {
                    state.types.extend(self.arguments.iter().cloned())
                }
                (Kind::Type | Kind::Trait, name) => state.types.extend([name.into()]),
                _ => {}
            }
        }
    }
}
