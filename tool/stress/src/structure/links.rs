//! Which earlier value a length, a range or a rule repeats.

use super::example::Example;
use crate::collections::{VecMap, VecSet};
use crate::spec::{Label, Spec};

/// One of the `quantities` of `target` was always the last value of `source`, plus `offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub source: Label,
    pub target: Label,
    pub quantity: usize,
    pub offset: i128,
}

impl Link {
    /// Which of the things that `source` counts a number in this range refers to, from 0.
    pub fn index(&self, number: i128) -> i128 {
        number - 1 - self.offset
    }
}

/// The earlier values that a number has kept step with so far.
#[derive(Default)]
pub(super) struct Candidates {
    offsets: Option<Vec<(Label, i128)>>,
    first: Option<i128>,
    pub varies: bool,
}

impl Candidates {
    pub fn observe(&mut self, number: i128, latest: &VecMap<Label, i128>) {
        self.varies |= *self.first.get_or_insert(number) != number;
        let offset = |value: i128| number.saturating_sub(value);
        let all = || latest.iter().map(|(&source, &value)| (source, offset(value))).collect();
        let offsets = self.offsets.get_or_insert_with(all);
        offsets.retain(|(source, known)| latest.get(source).copied().map(offset) == Some(*known));
    }

    pub fn best(&self) -> Option<(Label, i128)> {
        let offsets = self.offsets.as_ref().filter(|_| self.varies)?;
        offsets.iter().copied().min_by_key(|(_, offset)| offset.unsigned_abs())
    }
}

/// The links, and the labels in which nothing varies without one.
pub fn find(examples: &[Example]) -> (Vec<Link>, VecSet<Label>) {
    let mut seen = VecMap::<(Label, usize), Candidates>::new();
    for example in examples {
        let mut latest = VecMap::new();
        let read = example.parts.iter().map(|part| (&part.declaration, Some(&part.value)));
        for (declaration, value) in read.chain(example.impossible.map(|last| (last, None))) {
            let mut spec = declaration.spec.clone();
            // The rules of an empty list stand at other places among its quantities.
            let is_empty = |node: &Spec| node.list().is_some_and(|list| list.item.is_empty());
            let known = if spec.nodes().into_iter().any(is_empty) { 2 } else { usize::MAX };
            for (at, quantity) in spec.quantities().into_iter().enumerate().take(known) {
                seen.entry((declaration.label, at)).or_default().observe(*quantity, &latest);
            }
            if let Some(value) = value.filter(|_| declaration.is_number()) {
                latest.insert(declaration.label, value.number());
            }
        }
    }
    let (mut links, mut predictable) =
        (Vec::new(), VecSet::from_iter(seen.keys().map(|key| key.0)));
    for (&(target, quantity), candidates) in &seen {
        match candidates.best() {
            Some((source, offset)) => links.push(Link { source, target, quantity, offset }),
            None if candidates.varies => drop(predictable.remove(&target)),
            None => {}
        }
    }
    (links, predictable)
}
