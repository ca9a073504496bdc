//! Graphs that break common solutions. Each leads from its first vertex to its last.

use super::Edge;
use crate::input::draw::dice::{Branching, Dice, Span};
use crate::input::guarantees::{GraphRules, Listing};

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Path,
    Star,
    Caterpillar,
    Cycle,
    /// Triangles joined by bridges.
    Necklace,
    /// Two vertices to a layer and equal weights: the number of shortest routes doubles with each.
    Layers,
    /// Each of many vertices improves the distance of one that has many edges out.
    Hub,
    /// A long, thin grid with light rungs, along which a queue corrects distances again and again.
    Ladder,
    /// A matching with two choices for each vertex, which taking routes greedily leaves short.
    Sparse,
    Dense,
}

pub const FIGURES: [(&str, Figure); 10] = [
    ("path", Figure::Path),
    ("star", Figure::Star),
    ("caterpillar", Figure::Caterpillar),
    ("cycle", Figure::Cycle),
    ("necklace", Figure::Necklace),
    ("layers", Figure::Layers),
    ("hub", Figure::Hub),
    ("ladder", Figure::Ladder),
    ("sparse", Figure::Sparse),
    ("dense", Figure::Dense),
];

/// On fewer vertices, one figure is much like another.
pub const FEWEST_VERTICES: usize = 6;

fn ladder_width(n: usize) -> usize {
    (n / 20).clamp(2, 10)
}

fn goes_both_ways(rules: &GraphRules) -> bool {
    rules.directed && !rules.runs_one_way()
}

impl Figure {
    pub fn suits(self, rules: &GraphRules) -> bool {
        let has_numbers = rules.weights.is_some() || !rules.columns.is_empty();
        match self {
            Figure::Path | Figure::Star | Figure::Caterpillar => true,
            Figure::Cycle if rules.listing == Listing::Successors => true,
            _ if rules.listing != Listing::Pairs || rules.is_forest() => false,
            Figure::Cycle => !(rules.directed && rules.runs_one_way()),
            Figure::Hub => has_numbers,
            _ => true,
        }
    }

    /// How many edges it has on `n` vertices, which are not too few.
    pub fn edges(self, n: usize, rules: &GraphRules) -> usize {
        let (ways, half) = (1 + usize::from(goes_both_ways(rules)), (n - 2) / 2);
        match self {
            Figure::Path | Figure::Star | Figure::Caterpillar => n - 1,
            Figure::Cycle => n,
            Figure::Necklace => n - 1 + n / 3,
            Figure::Layers => 4 * half + n % 2,
            Figure::Hub => n - 2 + half,
            Figure::Ladder => n - ladder_width(n) + ways * (n - 1 - (n - 1) / ladder_width(n)),
            Figure::Sparse => n - 2 + 2 * half,
            Figure::Dense => (n.saturating_mul(n - 1) / 2).saturating_mul(ways),
        }
    }

    /// On as many vertices as there are edges for. `None` if the rules leave it no room.
    pub fn sketch(self, rules: &GraphRules, weights: Span, dice: &mut Dice) -> Option<Vec<Edge>> {
        let n = rules.vertices;
        let joins = |used: usize| if rules.is_in_one_piece() { n - used } else { 0 };
        let has_room =
            |&used: &usize| self.edges(used, rules).saturating_add(joins(used)) <= rules.edges;
        let used = (FEWEST_VERTICES..=n).rev().find(has_room).filter(|_| self.suits(rules))?;
        let mut edges = self.outline(used, rules, weights, dice);
        if rules.runs_one_way() {
            edges.iter_mut().filter(|edge| edge.from > edge.to).for_each(Edge::turn);
        }
        Some(disguised(edges, used, rules, dice))
    }

    fn outline(self, n: usize, rules: &GraphRules, weights: Span, dice: &mut Dice) -> Vec<Edge> {
        let (last, half, light) = (n - 1, (n - 2) / 2, weights.clamp(1));
        let weighted = |from, to, weight| Edge { from, to, numbers: vec![weight] };
        let with_return = |edge: Edge| {
            let back = Edge { from: edge.to, to: edge.from, ..edge.clone() };
            std::iter::once(edge).chain(goes_both_ways(rules).then_some(back))
        };
        match self {
            Figure::Path => tree(n, Branching::Path, dice),
            Figure::Star => tree(n, Branching::Star, dice),
            Figure::Caterpillar => tree(n, Branching::Caterpillar, dice),
            Figure::Cycle => (0..n).map(|from| Edge::new(from, (from + 1) % n)).collect(),
            Figure::Necklace => {
                let closing = (0..n / 3).map(|bead| Edge::new(3 * bead + 2, 3 * bead));
                tree(n, Branching::Path, dice).into_iter().chain(closing).collect()
            }
            Figure::Layers => {
                let layer = |it: usize| if it <= 2 * half { (it + 1) / 2 } else { it - half };
                let near =
                    (0..n).flat_map(|from| (from..n.min(from + 4)).map(move |to| (from, to)));
                let steps = near.filter(|&(from, to)| layer(from) + 1 == layer(to));
                steps.map(|(from, to)| weighted(from, to, light)).collect()
            }
            Figure::Hub => {
                let (hub, gains) = (half + 1, (half as i128).min((weights.high - light) / 2));
                let spokes = (1..=half).flat_map(|spoke| {
                    let gain = spoke as i128 * gains / half as i128;
                    [
                        weighted(0, spoke, light + gain),
                        weighted(spoke, hub, light + 2 * (gains - gain)),
                    ]
                });
                spokes.chain((hub + 1..n).map(|to| weighted(hub, to, weights.high))).collect()
            }
            Figure::Ladder => {
                let (width, heavy) = (ladder_width(n), Span { low: light, ..weights });
                let rails = (width..n).map(|to| weighted(to - width, to, dice.within(heavy)));
                let rungs =
                    (0..n).filter(|to| to % width != 0).map(|to| weighted(to - 1, to, light));
                rails.chain(rungs.flat_map(with_return)).collect()
            }
            Figure::Sparse => {
                let rights = last - 1 - half;
                let choices = (0..half).flat_map(|left| {
                    let other = (left + 1 + dice.below(rights - 1)) % rights;
                    [(0, 1 + left), (1 + left, 1 + half + left), (1 + left, 1 + half + other)]
                });
                let all = choices.chain((1 + half..last).map(|right| (right, last)));
                all.map(|(from, to)| weighted(from, to, light)).collect()
            }
            Figure::Dense => {
                let pairs = (0..n).flat_map(|to| (0..to).map(move |from| Edge::new(from, to)));
                pairs.flat_map(with_return).collect()
            }
        }
    }
}

/// Each edge leads from a parent to its child, which is greater.
pub fn tree(n: usize, branching: Branching, dice: &mut Dice) -> Vec<Edge> {
    (1..n).map(|child| Edge::new(dice.parent(child, branching), child)).collect()
}

/// Shuffles the edges on the first `used` vertices, and the names between the start and the goal.
pub fn disguised(
    mut edges: Vec<Edge>,
    used: usize,
    rules: &GraphRules,
    dice: &mut Dice,
) -> Vec<Edge> {
    let n = rules.vertices;
    if n < 2 || rules.listing == Listing::Parents {
        return edges;
    }
    let mut names: Vec<usize> = (0..n).collect();
    if !(rules.ordered && rules.directed) {
        let (start, goal) = rules.reaches.first().copied().unwrap_or((0, n - 1));
        let start = rules.reaches_all.first().copied().unwrap_or(start);
        dice.shuffle(&mut names);
        names.sort_by_key(|&name| (name != start, name == goal));
    }
    names.swap(used - 1, n - 1);
    for edge in &mut edges {
        (edge.from, edge.to) = (names[edge.from], names[edge.to]);
        if !rules.directed && dice.one_in(2) {
            edge.turn();
        }
    }
    if rules.listing == Listing::Pairs {
        dice.shuffle(&mut edges);
    }
    edges
}
