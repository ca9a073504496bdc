//! The edges to start from: random ones, or a named shape. An edge's note is its weight.

use super::edges::Edge;
use super::spec::GraphSpec;
use crate::generate::shape::Shape;
use crate::generate::style::Tree;
use crate::random::{one_in, pick, shuffled};
use crate::range::Range;
use crate::spec::Listing;
use fastrand::Rng;

/// On fewer vertices, one shape is much like another.
const FEWEST_VERTICES: usize = 6;

fn ladder_width(n: usize) -> usize {
    (n / 20).clamp(2, 10)
}

fn tree(n: usize, tree: Tree, rng: &mut Rng) -> Vec<Edge> {
    (1..n).map(|child| Edge::new(tree.parent(child, rng), child)).collect()
}

impl GraphSpec<'_> {
    fn goes_both_ways(&self) -> bool {
        self.rules.directed && !self.rules.runs_one_way()
    }

    /// How many edges `shape` has on `n` vertices. `None` if the rules bar that shape.
    pub fn edges_of(&self, shape: Shape, n: usize) -> Option<usize> {
        let rules = self.rules;
        let (ways, half) = (1 + usize::from(self.goes_both_ways()), n.saturating_sub(2) / 2);
        let edges = match shape {
            _ if n < FEWEST_VERTICES => return None,
            Shape::Path | Shape::Star | Shape::Caterpillar => n - 1,
            Shape::Cycle if rules.listing == Listing::Successors => n,
            _ if rules.listing != Listing::Pairs || rules.is_forest() => return None,
            Shape::Cycle if !(rules.directed && rules.runs_one_way()) => n,
            Shape::Necklace => n - 1 + n / 3,
            Shape::Layers => 4 * half + n % 2,
            Shape::Hub if !self.numbers.is_empty() => n - 2 + half,
            Shape::Ladder => n - ladder_width(n) + ways * (n - 1 - (n - 1) / ladder_width(n)),
            Shape::Sparse => n - 2 + 2 * half,
            Shape::Dense => (n.saturating_mul(n - 1) / 2).saturating_mul(ways),
            _ => return None,
        };
        // One more edge leads back from the last vertex.
        let needs_return =
            rules.strongly_connected && !matches!(shape, Shape::Cycle | Shape::Dense);
        Some(edges.saturating_add(needs_return.into()))
    }

    /// The most vertices that `shape` can have within these sizes, if `extra` edges go to others.
    pub fn vertices_for(&self, shape: Shape, extra: &dyn Fn(usize) -> usize) -> Option<usize> {
        let is_within = |&n: &usize| {
            self.edges_of(shape, n)
                .is_some_and(|edges| edges.saturating_add(extra(n)) <= self.edges)
        };
        (FEWEST_VERTICES..=self.vertices.min(self.edges + 1)).rev().find(is_within)
    }

    /// `None` if the rules or the sizes do not allow `shape`.
    pub fn shaped(&self, shape: Shape, rng: &mut Rng) -> Option<Vec<Edge>> {
        let joins =
            |used: usize| if self.rules.is_in_one_piece() { self.vertices - used } else { 0 };
        let used = self.vertices_for(shape, &joins)?;
        let mut edges = self.outline(shape, used, rng);
        for edge in &mut edges {
            *edge = edge.turned_if(self.rules.runs_one_way() && edge.from > edge.to);
        }
        if self.rules.strongly_connected && edges.len() < self.edges {
            edges.push(Edge::new(used - 1, 0));
        }
        // Spare edges that repeat the shape's own leave its routes as long as they are.
        if !self.rules.simple && !self.rules.is_forest() && shape == Shape::Path {
            let spare = (self.edges - joins(used)).saturating_sub(edges.len());
            edges.extend(Vec::from_iter(edges.iter().copied().cycle().take(spare)));
        }
        Some(self.disguised(edges, used, rng))
    }

    fn outline(&self, shape: Shape, n: usize, rng: &mut Rng) -> Vec<Edge> {
        let weights = self.weights();
        let (last, half, light) = (n - 1, (n - 2) / 2, weights.clamp(1));
        let weighted = |from, to, weight: i128| Edge::noted(from, to, weight as i64);
        let with_return = |edge: Edge| {
            std::iter::once(edge).chain(self.goes_both_ways().then_some(edge.turned()))
        };
        match shape {
            Shape::Star => tree(n, Tree::Star, rng),
            Shape::Caterpillar => tree(n, Tree::Caterpillar, rng),
            Shape::Cycle => (0..n).map(|from| Edge::new(from, (from + 1) % n)).collect(),
            Shape::Necklace => {
                let closing = (0..n / 3).map(|bead| Edge::new(3 * bead + 2, 3 * bead));
                tree(n, Tree::Path, rng).into_iter().chain(closing).collect()
            }
            Shape::Layers => {
                let layer = |vertex: usize| {
                    if vertex <= 2 * half { vertex.div_ceil(2) } else { vertex - half }
                };
                let near =
                    (0..n).flat_map(|from| (from..n.min(from + 4)).map(move |to| (from, to)));
                let steps = near.filter(|&(from, to)| layer(from) + 1 == layer(to));
                steps.map(|(from, to)| weighted(from, to, light)).collect()
            }
            Shape::Hub => {
                let (hub, gains) = (half + 1, (half as i128).min((weights.high - light) / 2));
                let spokes = (1..=half).flat_map(|spoke| {
                    let gain = spoke as i128 * gains / half as i128;
                    let (to_spoke, to_hub) = (light + gain, light + 2 * (gains - gain));
                    [weighted(0, spoke, to_spoke), weighted(spoke, hub, to_hub)]
                });
                spokes.chain((hub + 1..n).map(|to| weighted(hub, to, weights.high))).collect()
            }
            Shape::Ladder => {
                let (width, heavy) = (ladder_width(n), Range::new(light, weights.high));
                let rails = (width..n).map(|to| weighted(to - width, to, heavy.pick(rng)));
                let rungs =
                    (0..n).filter(|to| to % width != 0).map(|to| weighted(to - 1, to, light));
                rails.chain(rungs.flat_map(with_return)).collect()
            }
            Shape::Sparse => {
                let rights = last - 1 - half;
                let choices = (0..half).flat_map(|left| {
                    let other = (left + rng.usize(1..rights)) % rights;
                    [(0, 1 + left), (1 + left, 1 + half + left), (1 + left, 1 + half + other)]
                });
                let all = choices.chain((1 + half..last).map(|right| (right, last)));
                all.map(|(from, to)| weighted(from, to, light)).collect()
            }
            Shape::Dense => (0..n)
                .flat_map(|to| (0..to).map(move |from| Edge::new(from, to)))
                .flat_map(with_return)
                .collect(),
            _ => tree(n, Tree::Path, rng),
        }
    }

    /// Shuffles the edges on the first `used` vertices, and the names between the start and the goal.
    fn disguised(&self, mut edges: Vec<Edge>, used: usize, rng: &mut Rng) -> Vec<Edge> {
        let (rules, n) = (self.rules, self.vertices);
        if used < 2 || rules.listing == Listing::Parents {
            return edges;
        }
        let mut names = Vec::from_iter(0..n);
        if !(rules.ordered && rules.directed) {
            let (start, goal) = self.routes().first().copied().unwrap_or((0, n - 1));
            let start = self.roots().first().copied().unwrap_or(start);
            rng.shuffle(&mut names);
            for (name, place) in [(goal, n - 1), (start, 0)] {
                let at = names.iter().position(|&other| other == name).unwrap_or(place);
                names.swap(at, place);
            }
        }
        names.swap(used - 1, n - 1);
        for edge in &mut edges {
            (edge.from, edge.to) = (names[edge.from], names[edge.to]);
            *edge = edge.turned_if(!rules.directed && rng.bool());
        }
        if rules.listing == Listing::Pairs {
            rng.shuffle(&mut edges);
        }
        edges
    }

    /// The tree under one of the largest inputs whose shape is not a graph's.
    pub fn backbone(&self, shape: Shape, rng: &mut Rng) -> Vec<Edge> {
        let n = self.vertices;
        match shape {
            // The heaviest weights add up along a path.
            Shape::Highest | Shape::Rising | Shape::Path => tree(n, Tree::Path, rng),
            Shape::Falling => tree(n, Tree::Path, rng).into_iter().rev().collect(),
            Shape::Lowest | Shape::Star => tree(n, Tree::Star, rng),
            Shape::Equal => tree(n, Tree::Binary, rng),
            _ => self.disguised(tree(n, Tree::Random, rng), n, rng),
        }
    }

    /// Perhaps a tree, and further edges near or far.
    pub fn random(&self, rng: &mut Rng) -> Vec<Edge> {
        let n = self.vertices;
        match self.rules.listing {
            _ if n == 0 => return Vec::new(),
            Listing::Parents => return tree(n, Tree::any(rng), rng),
            Listing::Successors if one_in(rng, 3) => {
                let successors = shuffled(rng, n);
                return (0..n).map(|from| Edge::new(from, successors[from])).collect();
            }
            Listing::Pairs if self.rules.strongly_connected => {
                return self.disguised(self.ears(rng), n, rng);
            }
            _ => {}
        }
        let used = if one_in(rng, 4) { rng.usize(1..=n) } else { n };
        let mut edges = if rng.bool() { tree(used, Tree::any(rng), rng) } else { Vec::new() };
        let (span, goes_forwards) = (pick(rng, &[3, 5, used, used, used]), rng.bool());
        while edges.len() < self.edges {
            let from = rng.usize(..used);
            edges.push(Edge::new(from, (from + rng.usize(..span)) % used));
        }
        for edge in &mut edges {
            *edge =
                edge.turned_if(if goes_forwards { edge.from > edge.to } else { one_in(rng, 3) });
        }
        match rng.usize(..4) {
            0 => edges,
            1 => self.disguised(edges, used, rng),
            _ => {
                let names = shuffled(rng, n);
                rng.shuffle(&mut edges);
                edges.iter().map(|edge| Edge::new(names[edge.from], names[edge.to])).collect()
            }
        }
    }

    /// Every strongly connected graph grows from one vertex by paths that leave it and come back.
    fn ears(&self, rng: &mut Rng) -> Vec<Edge> {
        let (n, mut edges, mut start) = (self.vertices, Vec::new(), 1);
        while start < n {
            let is_last = edges.len() + (n - start) + 2 > self.edges;
            let end = if is_last { n } else { rng.usize(start + 1..=n) };
            edges.push(Edge::new(rng.usize(..start), start));
            edges.extend((start + 1..end).map(|to| Edge::new(to - 1, to)));
            edges.push(Edge::new(end - 1, rng.usize(..start)));
            start = end;
        }
        edges
    }
}
