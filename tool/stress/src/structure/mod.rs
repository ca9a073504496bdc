//! How a program's declarations hang together, as seen in small inputs.
//!
//! No range says whether `n` counts elements or is itself a value, or where a loop begins and ends.

mod example;
mod links;
mod loops;
mod pairs;

pub use example::Example;
pub use links::Link;
pub use loops::{Loop, LoopEnd, Rounds};
pub use pairs::Pair;

use crate::collections::{VecMap, VecSet};
use crate::spec::{Declaration, Field, Form, Kind, Label, Notation, Spec};
use crate::text::Layout;
use crate::value::Part;
use std::sync::Arc;

/// A value with no more than this to choose from may be the kind of a query.
const MOST_QUERY_KINDS: i128 = 10;

#[derive(Clone, Default)]
pub struct Structure {
    /// The fields that make the input longer when they are raised, or count a graph's vertices.
    pub sizes: VecSet<Field>,
    /// The other fields that later ranges depend on.
    pub bounds: VecSet<Field>,
    pub links: Vec<Link>,
    /// Each comes before those inside it.
    pub loops: Vec<Loop>,
    pub pairs: VecMap<Field, Pair>,
    /// The fullest spec that was seen of each label, in the order in which they are first read.
    pub declarations: Vec<Arc<Declaration>>,
    /// The labels whose specs are known in advance, as all that varies in them has a link.
    pub predictable: VecSet<Label>,
    /// The labels that a whole input has ended with.
    pub last_labels: VecSet<Label>,
    /// How far a search may raise the sizes with which the input grows faster than they do.
    pub caps: VecMap<Field, i128>,
    pub layout: Layout,
}

impl Structure {
    pub fn of(examples: &[Example], layout: Layout) -> Structure {
        let declarations = declarations(examples);
        let (links, predictable) = links::find(examples);
        let loops = loops::find(examples, &declarations);
        let pairs = pairs::find(examples, &loops);
        let whole = examples.iter().filter(|example| example.is_whole);
        let last_labels = whole.filter_map(|example| Some(example.parts.last()?.label())).collect();
        let mut structure = Structure {
            links,
            loops,
            pairs,
            declarations,
            predictable,
            last_labels,
            layout,
            ..Structure::default()
        };
        structure.note_sizes(examples);
        for declaration in &structure.declarations {
            structure.layout.note_lists(declaration);
        }
        let kinds = structure.declarations.iter().filter(|head| structure.is_query_kind(head));
        structure.layout.query_kinds = kinds.map(|head| head.label).collect();
        structure
    }

    /// A size that no link shows.
    pub fn add_size(&mut self, field: Field, cap: i128) {
        self.sizes.insert(field);
        self.bounds.remove(&field);
        self.caps.insert(field, cap);
        self.pairs.retain(|end, pair| ![*end, pair.other].contains(&field));
    }

    /// Whether a program that has read `parts` would read no more, as far as is known.
    pub fn is_whole(&self, parts: &[Part]) -> bool {
        let has_ended = |looped: &Loop| {
            looped.runs(parts).last().is_none_or(|rounds| looped.missing_rounds(parts, rounds) == 0)
        };
        self.may_end_with(parts) && self.loops.iter().all(has_ended)
    }

    pub fn may_end_with(&self, parts: &[Part]) -> bool {
        parts.last().is_some_and(|last| self.last_labels.contains(&last.label()))
    }

    fn note_sizes(&mut self, examples: &[Example]) {
        for link in &self.links {
            let Some((spec, owner)) = self.linked_spec(link) else { continue };
            let is_vertex =
                matches!(owner.kind(), Some(Kind::Graph(_))) && spec.node == owner.node + 1;
            let is_length = spec.list().is_some() && spec.range.width() == 0;
            let set = if is_length || is_vertex { &mut self.sizes } else { &mut self.bounds };
            set.insert(link.source.field());
        }
        for looped in &self.loops {
            if let LoopEnd::Count { source, .. } = looped.end {
                self.sizes.insert(source.field());
            }
        }
        for part in examples.iter().flat_map(|example| example.parts) {
            let words = part.spec().nodes().into_iter().filter(|spec| spec.has_free_length());
            self.sizes.extend(words.map(|spec| part.declaration.field(spec)));
        }
        self.bounds.retain(|field| !self.sizes.contains(field));
        // The first end of a query bounds the second, and is no more than a value for that.
        let is_more_than_an_end = |end: Field, other: Field| {
            let bounds_others =
                |link: &Link| link.source.field() == end && link.target != other.label;
            self.sizes.contains(&end) || self.links.iter().any(bounds_others)
        };
        self.pairs.retain(|&end, &mut Pair { other, .. }| {
            !is_more_than_an_end(end, other) && !is_more_than_an_end(other, end)
        });
        self.bounds.retain(|field| !self.pairs.contains_key(field));
    }

    /// The spec whose range has the link, and the one before it. `None` for a number in a rule.
    fn linked_spec(&self, link: &Link) -> Option<(&Spec, &Spec)> {
        let nodes = self.declaration(link.target)?.spec.nodes();
        let node = link.quantity / 2;
        Some((*nodes.get(node)?, nodes[node.saturating_sub(1)]))
    }

    /// Whether a link gives the length of a list, and not the range of a number.
    pub fn is_length(&self, link: &Link) -> bool {
        self.linked_spec(link).is_some_and(|(spec, _)| spec.list().is_some())
    }

    fn is_query_kind(&self, head: &Declaration) -> bool {
        let (label, all) = (head.label, &self.declarations);
        let is_alone = all.iter().filter(|other| other.label.call == label.call).count() == 1;
        let has_few = match &head.spec.form {
            Form::Number(Notation::Token(_) | Notation::Character) => true,
            Form::Number(Notation::Integer) => head.spec.range.count() <= MOST_QUERY_KINDS,
            _ => false,
        };
        let begins_round = self.loops.iter().any(|looped| looped.first_value(all) == Some(label));
        let is_plain =
            !self.is_size_or_bound(label.field()) && self.bound_of(label.field()).is_none();
        is_alone && has_few && begins_round && is_plain
    }

    pub fn declaration(&self, label: Label) -> Option<&Arc<Declaration>> {
        self.declarations.iter().find(|declaration| declaration.label == label)
    }

    /// Where `label` comes in the order of first reading.
    pub fn rank(&self, label: Label) -> Option<usize> {
        self.declarations.iter().position(|declaration| declaration.label == label)
    }

    pub fn name(&self, label: Label) -> &str {
        self.declaration(label).map_or("a value", |declaration| &declaration.name)
    }

    pub fn is_size_or_bound(&self, field: Field) -> bool {
        self.sizes.contains(&field) || self.bounds.contains(&field)
    }

    /// The label that the top of this field's range follows: the length of a list, or `n` in `1..=n`.
    pub fn bound_of(&self, field: Field) -> Option<&Link> {
        let quantity = 2 * field.node as usize + 1;
        self.links.iter().find(|link| link.target == field.label && link.quantity == quantity)
    }

    /// The innermost loop that reads `label`.
    pub fn loop_of(&self, label: Label) -> Option<&Loop> {
        loops::innermost(&self.loops, label)
    }

    pub fn has_grid(&self) -> bool {
        self.specs().iter().any(|spec| matches!(spec.kind(), Some(Kind::Grid(_))))
    }

    pub fn specs(&self) -> Vec<&Spec> {
        self.declarations.iter().flat_map(|declaration| declaration.spec.nodes()).collect()
    }
}

fn declarations(examples: &[Example]) -> Vec<Arc<Declaration>> {
    let mut all: Vec<Arc<Declaration>> = Vec::new();
    for example in examples {
        // One that is new goes after all that this run has read before it.
        let mut next = 0;
        let read = example.parts.iter().map(|part| &part.declaration);
        for declaration in read.chain(example.impossible) {
            match all.iter().position(|known| known.label == declaration.label) {
                Some(at) => {
                    if all[at].spec.nodes().len() < declaration.spec.nodes().len() {
                        all[at] = declaration.clone();
                    }
                    next = next.max(at + 1);
                }
                None => {
                    all.insert(next, declaration.clone());
                    next += 1;
                }
            }
        }
    }
    all
}
