//! Removes what a number counts: items, rounds and vertices.

use super::edit::{Edit, runs};
use super::without::{References, without};
use crate::collections::sort_by_key;
use crate::generate::GraphSpec;
use crate::structure::{Link, Structure};
use crate::value::{Part, scope_of};
use std::ops::Range;

/// With at most this many vertices, each is merged into every other, and not only its neighbours.
const FEW_VERTICES: usize = 8;
/// Beyond this many, vertices are only removed.
const MANY_VERTICES: usize = 300;

pub fn edits<'a>(parts: &'a [Part], structure: &'a Structure) -> Vec<Edit<'a>> {
    let mut edits = Vec::new();
    for (at, part) in parts.iter().enumerate() {
        let count @ 1..=1_000_000 = part.value.number() else { continue };
        let (label, count) = (part.label(), count as usize);
        if !structure.is_size_or_bound(label.field()) {
            continue;
        }
        let is_index = |link: &Link| link.quantity % 2 == 1 && !structure.is_length(link);
        let has_references =
            structure.links.iter().any(|link| link.source == label && is_index(link));
        // A large input has many tests, and what is in each matters only once few are left.
        let rivals = parts.iter().filter(|other| other.label() == label).take(64).count();
        let mut add = |share: usize, removed: Range<usize>, references: References| {
            if (count - removed.len()) as i128 >= part.spec().range.low {
                let shorter =
                    move || Some(without(parts, structure, at, removed.clone(), references));
                edits.push(Edit::new(share / rivals.pow(2), shorter));
            }
        };
        let ways = [References::Dropped, References::Shifted, References::Kept];
        for (share, removed) in runs(count) {
            for &references in &ways[if has_references { 0 } else { 2 }..] {
                add(share, removed.clone(), references);
            }
        }
        if has_references && count <= MANY_VERTICES {
            for (vertex, into) in merges(parts, at, structure) {
                add(500_000 / count, vertex..vertex + 1, References::Merged(into));
            }
        }
    }
    edits
}

/// Each vertex with another that it may be merged into. The part at `at` counts them.
fn merges(parts: &[Part], at: usize, structure: &Structure) -> Vec<(usize, usize)> {
    let (label, vertices) = (parts[at].label(), parts[at].value.number() as usize);
    let (mut merges, mut previous) = (Vec::new(), None);
    if vertices <= FEW_VERTICES {
        for vertex in (0..vertices).rev() {
            merges.extend((0..vertices).filter(|&into| into != vertex).map(|into| (vertex, into)));
        }
        return merges;
    }
    for part in &parts[scope_of(parts, at)] {
        let is_graph = GraphSpec::of(part.spec()).is_some();
        part.value.visit(part.spec(), &mut |spec, value| {
            let field = part.declaration.field(spec);
            let link = structure.bound_of(field).filter(|link| link.source == label);
            let (Some(link), None) = (link, spec.list()) else { return };
            let (vertex, pair) = (link.index(value.number()) as usize, structure.pairs.get(&field));
            let is_second = pair.map_or(is_graph && spec.node == 2, |pair| pair.is_second);
            let other = previous.replace(vertex).unwrap_or(vertex);
            if is_second && other != vertex && other.max(vertex) < vertices {
                merges.extend([(vertex, other), (other, vertex)]);
            }
        });
    }
    sort_by_key(&mut merges, |&merge| merge);
    merges.dedup();
    merges
}
