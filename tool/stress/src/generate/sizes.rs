//! Chooses the sizes of a random input, so that what they measure can keep its rules.

use super::graph::GraphSpec;
use super::grid::GridSpec;
use super::repair::repair;
use super::shape::Shape;
use crate::collections::VecMap;
use crate::random::{one_in, pick};
use crate::range::Range;
use crate::spec::{Field, Kind, Label, Listing, Spec};
use crate::structure::Structure;
use crate::value::Value;
use fastrand::Rng;

pub struct Sizes<'a> {
    pub structure: &'a Structure,
    /// The last value of each label that is one number.
    pub latest: &'a VecMap<Label, i128>,
    /// The size that was chosen before this one.
    pub previous: Option<i128>,
    /// About how large a size may be.
    pub radius: i128,
    pub shape: Option<Shape>,
}

impl Sizes<'_> {
    pub fn choose(&self, label: Label, range: Range, rng: &mut Rng) -> i128 {
        let usual = range.narrowed(self.radius);
        let graph = self.edge_count(label, rng);
        let size = match (graph, self.shape, self.previous, rng.usize(..10)) {
            (Some(edges), ..) => edges,
            // As many edges as a tree has, in a plain list of pairs.
            (_, Some(Shape::Path | Shape::Star | Shape::Caterpillar), Some(vertices), 0..5) => {
                vertices - 1
            }
            (_, Some(Shape::Dense), Some(vertices), _) => {
                vertices.saturating_mul(vertices).min(8 * self.radius)
            }
            (_, Some(Shape::Dense), None, _) => usual.clamp(4 + self.radius / 5),
            (_, Some(_), _, 0..7) => {
                range.narrowed(2 * self.radius).between(usual.high, i128::MAX).pick(rng)
            }
            (.., 0) => usual.simplest(),
            (.., 1 | 2) => usual.high,
            (_, _, Some(previous), 3..6) if usual.contains(previous) => {
                previous + pick(rng, &[-1, -1, 0, 1, 2])
            }
            _ => usual.pick(rng),
        };
        self.nearest_possible(label, range, range.clamp(size))
    }

    /// The labels with rules that only some values of `source` allow.
    fn dependents(&self, source: Label) -> Vec<Label> {
        let links = self.structure.links.iter().filter(|link| link.source == source);
        let mut targets = Vec::from_iter(links.map(|link| link.target));
        targets.dedup();
        targets.retain(|target| self.structure.predictable.contains(target));
        targets
    }

    /// The spec that `target` will have. Labels that are not yet read take the value `later`.
    fn predicted(
        &self,
        target: Label,
        (source, value): (Label, i128),
        later: i128,
    ) -> Option<Spec> {
        let mut spec = self.structure.declaration(target)?.spec.clone();
        let mut quantities = spec.quantities();
        for link in self.structure.links.iter().filter(|link| link.target == target) {
            let known = self.structure.declaration(link.source)?;
            let read = match self.structure.rank(link.source).cmp(&self.structure.rank(source)) {
                std::cmp::Ordering::Less => *self.latest.get(&link.source)?,
                std::cmp::Ordering::Equal => value,
                _ if self.structure.is_size_or_bound(link.source.field()) => {
                    later.max(known.spec.range.low)
                }
                _ => known.spec.range.low,
            };
            **quantities.get_mut(link.quantity)? = read.saturating_add(link.offset);
        }
        Some(spec)
    }

    /// The graph whose edges `source` counts, if its vertices are counted already, and the link's offset.
    fn counted_graph(&self, source: Label) -> Option<(Spec, i128)> {
        self.dependents(source).into_iter().find_map(|target| {
            let link =
                self.structure.bound_of(target.field()).filter(|link| link.source == source)?;
            let spec = self.predicted(target, (source, 0), 0)?;
            GraphSpec::of(&spec).filter(|graph| graph.rules.listing == Listing::Pairs)?;
            let vertices = self.structure.bound_of(Field { label: target, node: 1 })?;
            (self.structure.rank(vertices.source) < self.structure.rank(source))
                .then_some((spec, link.offset))
        })
    }

    /// The values of `source` that the graph whose edges it counts allows.
    pub fn possible_edges(&self, source: Label) -> Option<Range> {
        let (spec, offset) = self.counted_graph(source)?;
        let graph = GraphSpec::of(&spec)?;
        Some(Range::new(graph.fewest_edges() as i128 - offset, graph.most_edges() as i128 - offset))
    }

    fn edge_count(&self, source: Label, rng: &mut Rng) -> Option<i128> {
        let (spec, offset) = self.counted_graph(source)?;
        let graph = GraphSpec::of(&spec)?;
        let allowed = Range::new(graph.fewest_edges() as i128, graph.most_edges() as i128);
        let (n, most) = (graph.vertices as i128, allowed.low + 8 * self.radius);
        let shaped = self.shape.and_then(|shape| graph.edges_of(shape, graph.vertices));
        let edges = match (shaped, rng.usize(..8)) {
            (Some(edges), _) => (edges as i128).min(most.max(4 * n)),
            (_, 0) => allowed.low,
            (_, 1 | 2) => n + pick(rng, &[-1, -1, 0, 1, 2]),
            (_, 3) => (n * n).min(most) >> u32::from(one_in(rng, 2)),
            _ => allowed.between(0, allowed.low + self.radius).pick(rng),
        };
        Some(allowed.clamp(edges) - offset)
    }

    /// `wanted` itself if no value near it is known to be possible.
    pub fn nearest_possible(&self, label: Label, range: Range, wanted: i128) -> i128 {
        let targets = self.dependents(label);
        let is_possible = |&value: &i128| {
            let laters = [0, value - 1, value, value + 1, value.saturating_mul(2), 4 + self.radius];
            let allows = |target: Label, later: i128| {
                self.predicted(target, (label, value), later).is_none_or(|spec| can_be_kept(&spec))
            };
            targets.iter().all(|&target| laters.iter().any(|&later| allows(target, later)))
        };
        if targets.is_empty() || wanted.abs() > 100_000 {
            return wanted;
        }
        let distances = [0, 1, 2, 3, 4, 6, 9, 14, 20, 30, 45, 70, 100, 150, 200].into_iter();
        let nearby = distances.flat_map(|distance| [wanted - distance, wanted + distance]).skip(1);
        nearby.map(|value| range.clamp(value)).find(is_possible).unwrap_or(wanted)
    }
}

fn can_be_kept(spec: &Spec) -> bool {
    let Some(list) = spec.list().filter(|_| spec.range.low >= 0) else {
        return spec.list().is_none() && !spec.range.is_empty();
    };
    match &list.kind {
        Kind::Graph(_) => GraphSpec::of(spec).is_some_and(|graph| graph.check_sizes().is_ok()),
        Kind::Grid(_) => GridSpec::of(spec).is_some_and(|grid| grid.check_sizes().is_ok()),
        _ if spec.range.is_empty() => false,
        _ if spec.range.low == 0 => true,
        _ if list.orders.is_empty() && list.item_orders.is_empty() => {
            list.item.iter().all(can_be_kept)
        }
        _ if spec.range.low > 1000 => true,
        _ => repair(spec, Value::Number(0), &mut Rng::with_seed(0)).is_ok(),
    }
}
