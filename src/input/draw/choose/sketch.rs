//! Graphs with no name: perhaps a tree, and further edges near or far.

use crate::input::draw::build::figures::{disguised, tree};
use crate::input::draw::build::Edge;
use crate::input::draw::dice::Dice;
use crate::input::guarantees::{GraphRules, Listing};

pub fn any_graph(rules: &GraphRules, dice: &mut Dice) -> Vec<Edge> {
    let n = rules.vertices;
    match rules.listing {
        _ if n == 0 => return Vec::new(),
        Listing::Parents => return tree(n, dice.any_branching(), dice),
        Listing::Successors if dice.one_in(3) => {
            return dice
                .shuffled(n)
                .into_iter()
                .enumerate()
                .map(|(a, b)| Edge::new(a, b))
                .collect();
        }
        _ => {}
    }
    let used = if dice.one_in(4) { 1 + dice.below(n) } else { n };
    let mut edges = tree(if dice.one_in(2) { used } else { 0 }, dice.any_branching(), dice);
    let (reach, goes_forwards) = (dice.pick(&[3, 5, used, used, used]), dice.one_in(2));
    while edges.len() < rules.edges {
        let from = dice.below(used);
        edges.push(Edge::new(from, (from + dice.below(reach)) % used));
    }
    for edge in &mut edges {
        if goes_forwards && edge.from > edge.to || !goes_forwards && dice.one_in(3) {
            edge.turn();
        }
    }
    match dice.below(4) {
        0 => edges,
        1 => disguised(edges, used, rules, dice),
        _ => {
            let names = dice.shuffled(n);
            dice.shuffle(&mut edges);
            edges.iter().map(|edge| Edge::new(names[edge.from], names[edge.to])).collect()
        }
    }
}
