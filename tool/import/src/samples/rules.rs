//! Whether a sample keeps the rules of a list or a graph.

use crate::format::{Graph, GraphRule, Group, Order, Shape};
use crate::math::Expr;
use std::collections::{HashMap, HashSet};

/// The tokens of each item.
pub type Row<'a> = Vec<Vec<&'a str>>;

fn number(tokens: &[&str]) -> Option<i128> {
    tokens.first()?.parse().ok()
}

fn is_in(order: Order, all: &[Vec<&str>]) -> bool {
    let numbers = all.iter().map(|tokens| number(tokens));
    match order {
        Order::Sorted => numbers.is_sorted(),
        Order::Increasing => numbers.is_sorted_by(|a, b| a < b),
        Order::Distinct => all.iter().collect::<HashSet<_>>().len() == all.len(),
    }
}

pub fn ties_hold(group: &Group, row: &Row) -> bool {
    group.ties.iter().all(|tie| is_in(tie.order, &row[tie.items.clone()]))
}

pub fn hold(group: &Group, rows: &[Row], value: &dyn Fn(&Expr) -> i128) -> bool {
    let lists_hold = group.rules.iter().all(|rule| {
        is_in(
            rule.order,
            &rows.iter().map(|row| row[rule.items.clone()].concat()).collect::<Vec<_>>(),
        )
    });
    let edges =
        || Vec::from_iter(rows.iter().filter_map(|row| number(&row[0]).zip(number(&row[1]))));
    lists_hold
        && match &group.shape {
            Shape::Graph(graph) => {
                graph.rules.iter().all(|rule| graph_keeps(graph, rule, &edges(), value))
            }
            Shape::TreeEdges => is_acyclic(edges(), false),
            _ => true,
        }
}

fn graph_keeps(
    graph: &Graph,
    rule: &GraphRule,
    edges: &[(i128, i128)],
    value: &dyn Fn(&Expr) -> i128,
) -> bool {
    let (vertices, first) = (value(&graph.vertices), i128::from(!graph.from_zero));
    let reach = |start, is_directed| reached(start, edges, is_directed);
    match rule {
        GraphRule::Ordered => edges.iter().all(|(a, b)| a < b),
        GraphRule::NoLoops => edges.iter().all(|(a, b)| a != b),
        GraphRule::Simple => {
            let key =
                |&(a, b): &(i128, i128)| if graph.is_directed || a < b { (a, b) } else { (b, a) };
            edges.iter().filter(|(a, b)| a != b).map(key).collect::<HashSet<_>>().len()
                == edges.len()
        }
        GraphRule::Tree | GraphRule::Connected => reach(first, false).len() as i128 == vertices,
        GraphRule::StronglyConnected => {
            let reversed: Vec<_> = edges.iter().map(|&(from, to)| (to, from)).collect();
            [edges, &reversed]
                .iter()
                .all(|edges| reached(first, edges, true).len() as i128 == vertices)
        }
        GraphRule::Reaches(from, to) => reach(value(from), graph.is_directed).contains(&value(to)),
        GraphRule::ReachesAll(from) => {
            reach(value(from), graph.is_directed).len() as i128 == vertices
        }
        GraphRule::Acyclic => is_acyclic(edges.to_vec(), graph.is_directed),
    }
}

fn reached(start: i128, edges: &[(i128, i128)], is_directed: bool) -> HashSet<i128> {
    let mut next: HashMap<i128, Vec<i128>> = HashMap::new();
    for &(a, b) in edges {
        next.entry(a).or_default().push(b);
        next.entry(b).or_default().extend((!is_directed).then_some(a));
    }
    let (mut found, mut stack) = (HashSet::from([start]), vec![start]);
    while let Some(vertex) = stack.pop() {
        stack.extend(next.remove(&vertex).into_iter().flatten().filter(|&to| found.insert(to)));
    }
    found
}

/// Strips the edges at sources, or at leaves, until none is left or only cycles are.
fn is_acyclic(mut edges: Vec<(i128, i128)>, is_directed: bool) -> bool {
    loop {
        let mut degree: HashMap<i128, usize> = HashMap::new();
        for &(a, b) in &edges {
            *degree.entry(a).or_default() += usize::from(!is_directed);
            *degree.entry(b).or_default() += 1;
        }
        let before = edges.len();
        edges.retain(
            |(a, b)| if is_directed { degree[a] > 0 } else { degree[a] > 1 && degree[b] > 1 },
        );
        if edges.len() == before {
            return edges.is_empty();
        }
    }
}
