//! Which shapes a program is tried on, and the sizes that each needs.

use super::scale::Scale;
use crate::generate::{Goal, GraphSpec, Plan, Shape};
use crate::spec::{Declaration, Field};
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

/// `None` if no graph's rules allow the shape.
pub fn plan(scale: &Scale, shape: Shape, structure: &Structure) -> Option<Plan> {
    let mut plan = Plan { goal: Goal::Largest(shape), ..scale.plan.clone() };
    let caps = scale
        .graphs
        .iter()
        .filter(|_| shape.is_graph())
        .find_map(|declaration| caps(declaration, shape, structure));
    let is_possible = caps.is_some() || !Shape::OF_GRAPHS.contains(&shape);
    plan.caps.extend(caps.unwrap_or_default());
    is_possible.then_some(plan)
}

/// The sizes that the first graph in a declaration has in a shape.
fn caps(
    declaration: &Declaration,
    shape: Shape,
    structure: &Structure,
) -> Option<Vec<(Field, i128)>> {
    let (node, graph) = declaration
        .spec
        .nodes()
        .into_iter()
        .find_map(|spec| Some((spec.node, GraphSpec::of(spec)?)))?;
    // More edges do no harm to a star, nor to a path whose own they may repeat.
    if shape == Shape::Star || shape == Shape::Path && !graph.rules.simple {
        return Some(Vec::new());
    }
    let [edges_link, vertices_link] =
        [node, node + 1].map(|node| structure.bound_of(Field { label: declaration.label, node }));
    let vertices = graph.vertices_for(shape, &|_| 0)?;
    match edges_link.zip(vertices_link).filter(|(edges, vertices)| edges.source != vertices.source)
    {
        Some((edges_link, vertices_link)) => Some(vec![
            (
                edges_link.source.field(),
                graph.edges_of(shape, vertices)? as i128 - edges_link.offset,
            ),
            (
                vertices_link.source.field(),
                graph.first + vertices as i128 - 1 - vertices_link.offset,
            ),
        ]),
        None => (vertices == graph.vertices || !graph.rules.is_in_one_piece()).then(Vec::new),
    }
}
