//! Which shapes a program is tried on, and the sizes that each needs.

use super::scale::Scale;
use crate::generate::{Goal, GraphSpec, Plan, Shape};
use crate::spec::Field;
use crate::structure::Structure;

/// The shapes that are made for graphs go only to the greatest sizes.
pub fn of(structure: &Structure, is_greatest: bool) -> Vec<Shape> {
    let has_graph = structure.specs().into_iter().any(|spec| GraphSpec::of(spec).is_some());
    let has_indices = structure.links.iter().any(|link| !structure.is_length(link));
    let groups: [(bool, &[Shape]); 6] = [
        (true, &[Shape::Random]),
        (has_graph || has_indices, &[Shape::Path, Shape::Star]),
        (!structure.pairs.is_empty(), &[Shape::Widest]),
        (true, &Shape::OF_VALUES),
        (has_graph && is_greatest, &Shape::OF_GRAPHS),
        (structure.has_grid(), &Shape::OF_GRIDS),
    ];
    groups
        .into_iter()
        .filter(|(applies, _)| *applies)
        .flat_map(|(_, shapes)| shapes.iter().copied())
        .collect()
}

/// `None` if the graph's rules do not allow the shape.
pub fn plan(scale: &Scale, shape: Shape, structure: &Structure) -> Option<Plan> {
    let mut plan = Plan { goal: Goal::Largest(shape), ..scale.plan.clone() };
    let Some(declaration) = scale.graph.as_ref().filter(|_| shape.is_graph()) else {
        return Some(plan);
    };
    let spec = declaration.spec.nodes().into_iter().find(|spec| GraphSpec::of(spec).is_some())?;
    let graph = GraphSpec::of(spec)?;
    // More edges do no harm to a star, nor to a path whose own they may repeat.
    if shape == Shape::Star || shape == Shape::Path && !graph.rules.simple {
        return Some(plan);
    }
    let Some(vertices) = graph.vertices_for(shape, &|_| 0) else {
        return (shape == Shape::Path).then_some(plan);
    };
    let last_vertex = graph.first + vertices as i128 - 1;
    for (node, top) in
        [(spec.node, graph.edges_of(shape, vertices)? as i128), (spec.node + 1, last_vertex)]
    {
        if let Some(link) = structure.bound_of(Field { label: declaration.label, node }) {
            plan.caps.insert(link.source.field(), top - link.offset);
        }
    }
    Some(plan)
}
