//! The named shapes of an input. docs/stress.md says which faults each catches.

use crate::random::pick;
use fastrand::Rng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Random,
    Path,
    Star,
    /// Each pair of ends is as far apart as it can be.
    Widest,
    Lowest,
    Highest,
    Equal,
    Rising,
    Falling,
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
    /// One corridor through all rows of a grid.
    Snake,
    /// A corridor along the top, and dead ends down from it.
    Comb,
    /// About 30% walls.
    Scattered,
}

use Shape::*;

impl Shape {
    pub const OF_VALUES: [Shape; 5] = [Lowest, Highest, Equal, Rising, Falling];
    pub const OF_GRAPHS: [Shape; 8] =
        [Caterpillar, Cycle, Necklace, Layers, Hub, Ladder, Sparse, Dense];
    pub const OF_GRIDS: [Shape; 3] = [Snake, Comb, Scattered];

    /// For a random input. Long paths catch the most.
    pub fn any(rng: &mut Rng) -> Shape {
        let usual = [Path, Path, Path, Path, Star, Dense, Lowest, Highest];
        pick(rng, &[&usual[..], &Shape::OF_GRAPHS, &Shape::OF_GRIDS].concat())
    }

    /// Whether it leads from a first vertex to a last.
    pub fn is_graph(self) -> bool {
        matches!(self, Path | Star) || Shape::OF_GRAPHS.contains(&self)
    }
}
