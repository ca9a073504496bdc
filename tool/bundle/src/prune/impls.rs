//! What an `impl` is of no use without. No code names an `impl`, so the compiler reports no use.

use super::outline::Outline;
use super::outline::node::Kind;
use super::references::{Reference, References};

#[derive(Default)]
pub struct Needs {
    /// The trait's node, if the compiler has surely found it in the bundle.
    pub of_trait: Option<usize>,
    /// The bundle's types and traits in the header. Without each, the `impl` can never be chosen.
    pub all: Vec<Reference>,
}

pub fn needs(outline: &Outline, references: &References, id: usize) -> Needs {
    let (nodes, node) = (&outline.nodes, &outline.nodes[id]);
    if node.kind != Kind::Impl {
        return Needs::default();
    }
    let header = &node.header;
    // In a template, only what is written out is the same for every call.
    let written = references.from[id]
        .iter()
        .filter(|reference| !node.is_template || header.words.contains(&reference.name));
    let in_trait = |reference: &&Reference| {
        header.of_trait.as_ref().is_some_and(|at| at.contains(&reference.offset))
    };
    let first = written.clone().filter(in_trait).min_by_key(|reference| reference.offset);
    let own_trait = first.filter(|reference| {
        let is_argument = header.trait_arguments_at.is_some_and(|start| start < reference.offset);
        nodes[reference.target].kind == Kind::Trait && !is_argument
    });
    // Inference can pick an argument of the bundle's own trait that no code names.
    let counts = |reference: &&Reference| {
        header.for_type.contains(&reference.offset) || own_trait.is_none() && in_trait(reference)
    };
    let mut all = Vec::from_iter(own_trait.cloned());
    if !header.is_computed {
        written
            .filter(counts)
            .for_each(|reference| add_type(outline, references, reference, &mut all));
    }
    let is_sure = |&target: &usize| !node.is_conditional && !nodes[target].is_conditional;
    Needs { of_trait: own_trait.map(|reference| reference.target).filter(is_sure), all }
}

fn add_type(
    outline: &Outline,
    references: &References,
    named: &Reference,
    all: &mut Vec<Reference>,
) {
    let node = &outline.nodes[named.target];
    match node.kind {
        Kind::Type | Kind::Trait if !node.is_conditional => all.push(named.clone()),
        Kind::Alias if !(node.header.is_computed || node.is_template || node.is_conditional) => {
            let parts = references.from[named.target].iter();
            for part in parts.filter(|reference| node.header.for_type.contains(&reference.offset)) {
                add_type(outline, references, part, all);
            }
        }
        _ => {}
    }
}
