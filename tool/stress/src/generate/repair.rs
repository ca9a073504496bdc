//! Turns any value into one that keeps a spec, and leaves it alone if it does.
//!
//! So an edit of an input need not be right: the program may well have computed other ranges for it.

use super::graph::{Edge, GraphSpec};
use super::grid::GridSpec;
use super::impossible::Impossible;
use super::orders;
use crate::spec::{Form, Kind, List, Spec};
use crate::value::Value;
use fastrand::Rng;

pub const EMPTY_RANGE: Impossible = Impossible { is_too_many: false, reason: "its range is empty" };

/// What is missing is filled with the simplest values.
pub fn repair(spec: &Spec, value: Value, rng: &mut Rng) -> Result<Value, Impossible> {
    if spec.range.is_empty() {
        return Err(EMPTY_RANGE);
    }
    let length = spec.range.clamp(value.measure(spec));
    let Form::List(list) = &spec.form else { return Ok(Value::Number(length)) };
    let mut members = if let Value::List(members) = value { members } else { Vec::new() };
    if let Some(graph) = GraphSpec::of(spec) {
        return repair_graph(&graph, list, &members, rng);
    }
    members.resize(length as usize * list.item.len(), Value::Number(0));
    for (member, spec) in members.iter_mut().zip(list.specs()) {
        *member = repair(spec, std::mem::replace(member, Value::Number(0)), rng)?;
    }
    keep_rules(spec, members, rng)
}

/// For a list that is no graph, and whose members each keep their own spec.
pub fn keep_rules(
    spec: &Spec,
    mut members: Vec<Value>,
    rng: &mut Rng,
) -> Result<Value, Impossible> {
    match (GridSpec::of(spec), spec.list()) {
        (Some(grid), _) => grid.repair(&mut members, rng)?,
        (_, Some(list)) => orders::repair(list, &mut members, &guess, rng)?,
        _ => {}
    }
    Ok(Value::List(members))
}

fn guess(spec: &Spec, rng: &mut Rng) -> Result<Value, Impossible> {
    let Some(list) = spec.list() else { return Ok(Value::Number(spec.range.pick(rng))) };
    let length =
        if list.kind == Kind::Word { spec.range.narrowed(16) } else { spec.range }.pick(rng);
    let specs = list.specs().take(length as usize * list.item.len());
    let members = specs.map(|member| guess(member, rng)).collect::<Result<_, _>>()?;
    repair(spec, Value::List(members), rng)
}

fn repair_graph(
    graph: &GraphSpec,
    list: &List,
    members: &[Value],
    rng: &mut Rng,
) -> Result<Value, Impossible> {
    let items = Vec::from_iter(members.chunks_exact(list.stride()));
    let vertex = |end: &Value| (list.item[0].range.clamp(end.number()) - graph.first) as usize;
    let edge =
        |(at, item): (usize, &&[Value])| Edge::noted(vertex(&item[0]), vertex(&item[1]), at as i64);
    let edges = graph.repair(items.iter().enumerate().map(edge).collect(), rng)?;
    graph.to_value(&edges, &mut |edge, _, spec| {
        let known =
            edge.note.map(|at| &items[at as usize][(spec.node - list.item[0].node) as usize]);
        spec.range.clamp(known.map_or(0, Value::number))
    })
}
