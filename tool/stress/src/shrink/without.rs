//! An input without some of the things that one of its numbers counts.
//!
//! They go from every list and loop of that length, and the values that number them follow suit.

use crate::collections::FastSet;
use crate::spec::{Declaration, Field, Kind, Label, Spec};
use crate::structure::{Link, Structure};
use crate::value::{Part, Value, scope_of};
use std::ops::Range;

/// What becomes of the values that number a removed thing, such as the ends of an edge.
#[derive(Clone, Copy, PartialEq)]
pub enum References {
    Kept,
    /// They number the thing before it.
    Shifted,
    /// The edges and queries that have them go too.
    Dropped,
    /// They number this other thing, and an edge between the two goes.
    Merged(usize),
}

struct Removal<'a> {
    structure: &'a Structure,
    counter: Label,
    removed: Range<usize>,
    references: References,
}

pub fn without(
    parts: &[Part],
    structure: &Structure,
    at: usize,
    removed: Range<usize>,
    references: References,
) -> Vec<Part> {
    let (counter, scope) = (parts[at].label(), scope_of(parts, at));
    let removal = Removal { structure, counter, removed, references };
    let (mut parts, mut gone) = (parts.to_vec(), FastSet::default());
    let mut lowered = vec![(at, removal.removed.len())];
    let mut lower = |counter_at: usize, count: usize| {
        if counter_at != at && count > 0 {
            lowered.retain(|&(known, _)| known != counter_at);
            lowered.push((counter_at, count));
        }
    };
    for looped in &structure.loops {
        for rounds in looped.runs(&parts).iter().filter(|rounds| scope.contains(&rounds[0].start)) {
            let counted_by = looped.counter(&parts, rounds).map(|(counter_at, _)| counter_at);
            let indices = |round: usize| {
                let flat = parts[rounds[round].clone()].iter().filter(|_| looped.is_flat);
                flat.flat_map(|part| removal.indices(&part.declaration, part.spec(), &part.value))
                    .collect()
            };
            let doomed = removal.doomed(rounds.len(), counted_by == Some(at), &indices);
            if let Some(counter_at) = counted_by {
                lower(counter_at, doomed.len());
            }
            gone.extend(doomed.into_iter().flat_map(|round| rounds[round].clone()));
        }
    }
    for later in scope {
        let declaration = parts[later].declaration.clone();
        let lost = removal.apply(&declaration, &declaration.spec, &mut parts[later].value);
        let source = structure.bound_of(declaration.label.field()).map(|link| link.source);
        let counts_it = |part: &Part| Some(part.label()) == source;
        if lost > 0
            && let Some(counter_at) = parts[..later].iter().rposition(counts_it)
        {
            lower(counter_at, lost);
        }
    }
    for (counter_at, count) in lowered {
        parts[counter_at].value = Value::Number(parts[counter_at].value.number() - count as i128);
    }
    parts.into_iter().zip(0..).filter(|(_, at)| !gone.contains(at)).map(|(part, _)| part).collect()
}

impl Removal<'_> {
    fn link(&self, field: Field) -> Option<&Link> {
        self.structure.bound_of(field).filter(|link| link.source == self.counter)
    }

    /// The things that the numbers in `value` refer to, from 0.
    fn indices(&self, declaration: &Declaration, spec: &Spec, value: &Value) -> Vec<usize> {
        let mut indices = Vec::new();
        value.visit(spec, &mut |spec, value| {
            let link = self.link(declaration.field(spec)).filter(|_| spec.list().is_none());
            indices.extend(link.map(|link| link.index(value.number()) as usize));
        });
        indices
    }

    /// Which of `count` items go: by what they refer to, or else by their place if they are counted.
    fn doomed(
        &self,
        count: usize,
        is_counted: bool,
        indices: &dyn Fn(usize) -> Vec<usize>,
    ) -> FastSet<usize> {
        let is_removed = |index: &usize| self.removed.contains(index);
        let refers = |&item: &usize| match self.references {
            References::Dropped => indices(item).iter().any(is_removed),
            References::Merged(into) => {
                let ends = indices(item);
                ends.contains(&into) && ends.iter().any(is_removed)
            }
            References::Kept | References::Shifted => false,
        };
        let referring = FastSet::from_iter((0..count).filter(refers));
        let length = self.removed.len().min(count);
        match is_counted && referring.len() != length {
            true => (self.removed.start.min(count - length)..).take(length).collect(),
            false => referring,
        }
    }

    /// Gives how many items `value` has lost.
    fn apply(&self, declaration: &Declaration, spec: &Spec, value: &mut Value) -> usize {
        let link = self.link(declaration.field(spec));
        let (list, members) = match (spec.list(), value) {
            (Some(list), Value::List(members)) => (list, members),
            (_, Value::Number(number)) => {
                if let Some(index) = link.map(|link| link.index(*number)) {
                    *number += self.renumbered(index) - index;
                }
                return 0;
            }
            (None, _) => return 0,
        };
        let stride = list.stride();
        let is_row = matches!(list.kind, Kind::Plain | Kind::Graph(_))
            && list.item.iter().all(Spec::is_short);
        let indices = |item: usize| {
            let item = members[item * stride..][..stride].iter().zip(&list.item).filter(|_| is_row);
            item.flat_map(|(member, spec)| self.indices(declaration, spec, member)).collect()
        };
        let (doomed, mut at) = (self.doomed(members.len() / stride, link.is_some(), &indices), 0);
        members.retain(|_| {
            at += 1;
            !doomed.contains(&((at - 1) / stride))
        });
        for (member, spec) in members.iter_mut().zip(list.specs()) {
            self.apply(declaration, spec, member);
        }
        doomed.len()
    }

    fn renumbered(&self, index: i128) -> i128 {
        let (start, end) = (self.removed.start as i128, self.removed.end as i128);
        match self.references {
            References::Kept => index,
            _ if index < start => index,
            _ if index >= end => index - (end - start),
            References::Merged(into) => self.renumbered(into as i128),
            References::Shifted | References::Dropped => (start - 1).max(0),
        }
    }
}
