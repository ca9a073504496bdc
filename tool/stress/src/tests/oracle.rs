//! Whether a value keeps its spec, by the plainest means.

use crate::generate::GraphSpec;
use crate::spec::{GridRules, Kind, Listing, Spec};
use crate::value::Value;

pub fn keeps(spec: &Spec, value: &Value) -> bool {
    let Some(list) = spec.list() else { return spec.range.contains(value.number()) };
    let members = value.members();
    let keeps_rules = match &list.kind {
        Kind::Graph(_) => keeps_graph(&GraphSpec::of(spec).unwrap(), members),
        Kind::Grid(rules) => {
            return members.len() as i128 == spec.range.low
                && keeps_grid(rules, &list.item[0], members);
        }
        _ => {
            list.orders.iter().all(|order| order.holds(members))
                && members
                    .chunks(list.stride())
                    .all(|item| list.item_orders.iter().all(|order| order.holds(item)))
        }
    };
    keeps_rules
        && spec.range.contains(value.measure(spec))
        && members.iter().zip(list.specs()).all(|(member, spec)| keeps(spec, member))
}

fn keeps_graph(graph: &GraphSpec, members: &[Value]) -> bool {
    let (rules, n) = (graph.rules, graph.vertices);
    let vertex = |end: &Value| (end.number() - graph.first) as usize;
    let edges = Vec::from_iter(
        members.chunks(2 + graph.numbers.len()).map(|edge| (vertex(&edge[0]), vertex(&edge[1]))),
    );
    let reached = |edges: &[(usize, usize)], from: usize, is_directed: bool| {
        let mut seen = vec![false; n];
        seen[from] = true;
        for &(tail, head) in edges.iter().cycle().take(n * edges.len()) {
            seen[head] |= seen[tail];
            seen[tail] |= seen[head] && !is_directed;
        }
        seen
    };
    let reaches_all =
        |from: usize, is_directed: bool| !reached(&edges, from, is_directed).contains(&false);
    let keeps_edge = |(at, &(tail, head)): (usize, &(usize, usize))| {
        let others = [&edges[..at], &edges[at + 1..]].concat();
        let is_repeat =
            others.contains(&(tail, head)) || !rules.directed && others.contains(&(head, tail));
        let is_listed = match rules.listing {
            Listing::Pairs => true,
            Listing::Parents => tail <= at && head == at + 1,
            Listing::Successors => tail == at,
        };
        let breaks = [
            rules.no_loops && tail == head,
            rules.simple && is_repeat,
            rules.ordered && tail > head,
            rules.acyclic && reached(&others, head, rules.directed)[tail],
        ];
        is_listed && !breaks.contains(&true)
    };
    edges.iter().enumerate().all(keeps_edge)
        && (!rules.connected || reaches_all(0, false))
        && (!rules.strongly_connected || (0..n).all(|from| reaches_all(from, true)))
        && rules
            .reaches
            .iter()
            .all(|&(from, to)| reached(&edges, from as usize, rules.directed)[to as usize])
        && rules.reaches_all.iter().all(|&root| reaches_all(root as usize, rules.directed))
}

fn keeps_grid(rules: &GridRules, row: &Spec, rows: &[Value]) -> bool {
    let (height, width, range) =
        (rows.len(), row.range.low as usize, row.list().unwrap().item[0].range);
    let at = |row: usize, column: usize| rows[row].members()[column].number();
    let cells = || (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let keeps_cell = |(row, column): (usize, usize)| {
        let is_outer = row == 0 || column == 0 || row + 1 == height || column + 1 == width;
        let is_fixed =
            rules.fixed.iter().any(|cell| (cell.0, cell.1) == (row as i128, column as i128));
        let is_in_range = rules
            .diagonal
            .filter(|_| row == column)
            .map_or(range.contains(at(row, column)), |number| number == at(row, column));
        is_in_range
            && rules.border.is_none_or(|letter| !is_outer || is_fixed || at(row, column) == letter)
            && (!rules.symmetric || at(row, column) == at(column, row))
    };
    rows.iter().all(|row| row.members().len() == width)
        && cells().all(keeps_cell)
        && rules
            .fixed
            .iter()
            .all(|&(row, column, letter)| at(row as usize, column as usize) == letter)
        && rules.counts.iter().all(|(letter, count)| {
            count.contains(
                cells().filter(|&(row, column)| at(row, column) == *letter).count() as i128
            )
        })
}
