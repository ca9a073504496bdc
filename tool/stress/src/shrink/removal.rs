//! Edits that take items, rounds, letters and vertices out of an input, large runs first.

use super::edit::Edit;
use super::without::{References, without};
use crate::collections::{VecSet, sort_by_key};
use crate::generate::GraphSpec;
use crate::spec::Kind;
use crate::structure::{Link, LoopEnd, Structure};
use crate::value::{Part, Value};
use std::ops::Range;

/// With at most this many vertices, each is merged into every other, and not only its neighbours.
const FEW_VERTICES: usize = 8;
/// Beyond this many, vertices are only removed.
const MANY_VERTICES: usize = 300;

/// An edit, and about what share of the input it removes, in millionths.
type Weighed<'a> = (usize, Edit<'a>);

pub fn edits<'a>(parts: &'a [Part], structure: &'a Structure) -> Vec<Edit<'a>> {
    let mut edits = Vec::new();
    rounds(parts, structure, &mut edits);
    for (at, part) in parts.iter().enumerate() {
        let field = part.declaration.label.field();
        if part.declaration.is_number() && structure.is_size_or_bound(field) {
            counted(parts, structure, at, &mut edits);
        }
        if structure.caps.contains_key(&field) {
            uncounted(parts, at, &mut edits);
        }
        letters(parts, at, &mut edits);
    }
    sort_by_key(&mut edits, |(share, _)| std::cmp::Reverse(*share));
    edits.into_iter().map(|(_, edit)| edit).collect()
}

/// Halves, quarters and so on down to single items, with their share. In a short row, every pair.
fn runs(count: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
    let halved =
        std::iter::successors(Some(count), |&length| (length > 1).then(|| length.div_ceil(2)));
    halved.filter(|&length| length > 0).flat_map(move |length| {
        let step = if length == 2 && count <= 32 { 1 } else { length };
        (0..count)
            .step_by(step)
            .map(move |start| (1_000_000 * length / count, start..count.min(start + length)))
    })
}

/// What the number at `at` counts.
fn counted<'a>(
    parts: &'a [Part],
    structure: &'a Structure,
    at: usize,
    edits: &mut Vec<Weighed<'a>>,
) {
    let (label, range, value) =
        (parts[at].declaration.label, parts[at].spec().range, parts[at].value.number());
    let is_index =
        |link: &Link| link.source == label && link.quantity % 2 == 1 && !structure.is_length(link);
    let has_references = structure.links.iter().any(is_index);
    if !(1..=1_000_000).contains(&value) {
        return;
    }
    // A large input has many tests, and what is in each matters only once few are left.
    let rivals = parts.iter().filter(|part| part.declaration.label == label).take(64).count();
    let mut add = |share: usize, removed: Range<usize>, references: References| {
        if value - removed.len() as i128 >= range.low {
            edits.push((
                share / rivals.pow(2),
                Box::new(move || Some(without(parts, structure, at, removed.clone(), references))),
            ));
        }
    };
    for (share, removed) in runs(value as usize) {
        let ways = [References::Dropped, References::Shifted, References::Kept];
        ways[if has_references { 0 } else { 2 }..]
            .iter()
            .for_each(|&references| add(share, removed.clone(), references));
    }
    if has_references && value as usize <= MANY_VERTICES {
        for (vertex, into) in merges(&parts[at..], structure, value as usize) {
            add(500_000 / value as usize, vertex..vertex + 1, References::Merged(into));
        }
    }
}

/// Each vertex with another that it may be merged into. The first part counts them.
fn merges(parts: &[Part], structure: &Structure, vertices: usize) -> Vec<(usize, usize)> {
    if vertices <= FEW_VERTICES {
        return (0..vertices)
            .rev()
            .flat_map(|vertex| (0..vertices).map(move |into| (vertex, into)))
            .filter(|(vertex, into)| vertex != into)
            .collect();
    }
    let (label, mut merges, mut previous) = (parts[0].declaration.label, Vec::new(), None);
    for part in parts[1..].iter().take_while(|part| part.declaration.label != label) {
        let is_graph = GraphSpec::of(part.spec()).is_some();
        part.value.visit(part.spec(), &mut |spec, value| {
            let field = part.declaration.field(spec);
            let Some(link) = structure
                .bound_of(field)
                .filter(|link| link.source == label && spec.list().is_none())
            else {
                return;
            };
            let vertex = (value.number() - 1 - link.offset) as usize;
            let is_second = structure
                .pairs
                .get(&field)
                .map_or(is_graph && spec.node == 2, |pair| pair.is_second);
            if let Some(other) = previous
                .replace(vertex)
                .filter(|&other| is_second && other != vertex && other.max(vertex) < vertices)
            {
                merges.extend([(vertex, other), (other, vertex)]);
            }
        });
    }
    sort_by_key(&mut merges, |&merge| merge);
    merges.dedup();
    merges
}

/// The rounds of the loops that no number counts.
fn rounds<'a>(parts: &'a [Part], structure: &Structure, edits: &mut Vec<Weighed<'a>>) {
    for looped in
        structure.loops.iter().filter(|looped| !matches!(looped.end, LoopEnd::Count { .. }))
    {
        for rounds in looped.runs(parts) {
            let closing = usize::from(matches!(looped.end, LoopEnd::Closing(_)));
            for (share, removed) in runs(rounds.len() - closing) {
                let (start, end) = (rounds[removed.start].start, rounds[removed.end - 1].end);
                edits.push((
                    share,
                    Box::new(move || Some([&parts[..start], &parts[end..]].concat())),
                ));
            }
        }
    }
}

/// For a size that is no plain length, such as the `n` of `2 * n`: it falls by one, and items go
/// from the middle of what follows. The replay cuts off what is then too much.
fn uncounted<'a>(parts: &'a [Part], at: usize, edits: &mut Vec<Weighed<'a>>) {
    let lowered = move || {
        let mut parts = parts.to_vec();
        parts[at].value = Value::Number(parts[at].value.number() - 1);
        parts
    };
    let rest = parts[at + 1..]
        .iter()
        .take_while(|part| part.declaration.label != parts[at].declaration.label);
    for (later, part) in (at + 1..).zip(rest) {
        let (items, size) =
            (part.value.measure(part.spec()) as usize, parts[at].value.number().max(1) as usize);
        let Some(list) = part.spec().list().filter(|list| list.kind != Kind::Tuple) else {
            let removed = move |count: usize| {
                Some([&lowered()[..later], parts.get(later + count..)?].concat())
            };
            edits.extend([1, 2, 4].map(|count| (0, Box::new(move || removed(count)) as Edit)));
            continue;
        };
        let counts = VecSet::from([1, 2, items / size, items / 2]);
        for count in counts.into_iter().filter(|&count| count > 0) {
            for start in
                (0..=items.saturating_sub(count)).step_by(if count > 2 { count } else { 1 })
            {
                edits.push((
                    1_000_000 * count / items.max(count),
                    Box::new(move || {
                        let mut parts = lowered();
                        let Value::List(members) = &mut parts[later].value else { return None };
                        members.drain(
                            start * list.stride()
                                ..members.len().min((start + count) * list.stride()),
                        );
                        Some(parts)
                    }),
                ));
            }
        }
    }
}

/// The letters of the words whose length is free.
fn letters<'a>(parts: &'a [Part], at: usize, edits: &mut Vec<Weighed<'a>>) {
    let (part, mut words) = (&parts[at], Vec::new());
    part.value.visit(part.spec(), &mut |spec, value| {
        if spec.list().is_some() && spec.range.width() > 0 {
            words.push(value.members().len());
        }
    });
    for (word, &length) in words.iter().enumerate() {
        for (share, removed) in runs(length) {
            edits.push((
                share / words.len() / 2,
                Box::new(move || {
                    let (mut parts, mut seen) = (parts.to_vec(), 0);
                    parts[at].value.visit_mut(part.spec(), &mut |spec, value| {
                        if let (Value::List(letters), true) = (value, spec.range.width() > 0) {
                            if seen == word {
                                letters.drain(removed.clone());
                            }
                            seen += 1;
                        }
                    });
                    Some(parts)
                }),
            ));
        }
    }
}
