//! When one name of a `use` is needed.

use super::outline::node::{GLOB, Kind, Node};
use super::outline::words::{ITEM, PREFIX};
use super::state::State;
use std::collections::HashSet;

pub struct Imports<'a> {
    /// The names of all nodes that are traits, and of all that cannot be.
    traits: HashSet<&'a str>,
    others: HashSet<&'a str>,
}

impl<'a> Imports<'a> {
    pub fn new(nodes: &'a [Node]) -> Imports<'a> {
        let names = |kinds: &[Kind]| {
            nodes.iter().filter(|node| kinds.contains(&node.kind)).map(|node| &*node.name).collect()
        };
        Imports {
            traits: names(&[Kind::Trait]),
            others: names(&[Kind::Type, Kind::Alias, Kind::Value]),
        }
    }

    pub fn is_due(&self, state: &State, id: usize) -> bool {
        let (node, targets) = (&state.nodes[id], &state.references.from[id]);
        let is_mentioned = node.name != "_" && state.mentioned.has(&node.name, ITEM | PREFIX);
        if let Some(macros) =
            node.path.first().and_then(|first| state.surroundings.procedural.get(first))
        {
            return is_mentioned || node.name == GLOB && state.mentions_any(macros);
        }
        // A trait in scope is used without being named.
        let last = node.path.last().map_or("", String::as_str);
        let is_known = !targets.is_empty() && !node.is_conditional;
        let may_bring_a_trait = match () {
            _ if node.name == GLOB => true,
            _ if is_known => {
                targets.iter().any(|reference| state.nodes[reference.target].kind == Kind::Trait)
            }
            _ if !last.starts_with(char::is_uppercase) => false,
            _ if !node.is_conditional || crate::text::scopes::is_std(&node.path[0]) => true,
            _ if self.traits.contains(last) => state.types.contains(last),
            _ => !self.others.contains(last),
        };
        if state.references.unused_imports.contains(&id) {
            let unseen = &state.with_unseen_code;
            let may_serve = unseen.contains(&state.outline.module_of(id))
                || node.is_public && !unseen.is_empty();
            if !(may_bring_a_trait && may_serve) {
                return false;
            }
        }
        (is_mentioned || may_bring_a_trait)
            && (!is_known || targets.iter().any(|reference| state.is_live(reference)))
    }
}
