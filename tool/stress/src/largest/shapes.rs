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
    groups.map(|(applies, shapes)| if applies { shapes } else { &[] }).concat()
}

/// `None` if no graph's rules allow the shape.
pub fn plan(scale: &Scale, shape: Shape, structure: &Structure) -> Option<Plan> {
    let mut plan = Plan { goal: Goal::Largest(shape), ..scale.plan.clone() };
    let mut graphs = scale.graphs.iter().filter(|_| shape.is_graph());
    let caps = graphs.find_map(|declaration| caps(declaration, shape, structure));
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
    let mut specs = declaration.spec.nodes().into_iter();
    let (node, graph) = specs.find_map(|spec| Some((spec.node, GraphSpec::of(spec)?)))?;
    // More edges do no harm to a star, nor to a path whose own they may repeat.
    if shape == Shape::Star || shape == Shape::Path && !graph.rules.simple {
        return Some(Vec::new());
    }
    let link = |node: u32| structure.bound_of(Field { label: declaration.label, node });
    let vertices = graph.vertices_for(shape, &|_| 0)?;
    let Some((m, n)) = link(node).zip(link(node + 1)).filter(|(m, n)| m.source != n.source) else {
        return (vertices == graph.vertices || !graph.rules.is_in_one_piece()).then(Vec::new);
    };
    let (edges, last) =
        (graph.edges_of(shape, vertices)? as i128, graph.first + vertices as i128 - 1);
    Some(vec![(m.source.field(), edges - m.offset), (n.source.field(), last - n.offset)])
}
