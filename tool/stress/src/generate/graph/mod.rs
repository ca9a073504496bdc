//! Graphs: which sizes their rules allow, their shapes, and making any edges keep the rules.

mod bounds;
mod edges;
mod pairs;
mod pointers;
mod shapes;
mod spec;

pub use edges::Edge;
pub use spec::GraphSpec;

use super::impossible::Impossible;
use crate::spec::Listing;
use fastrand::Rng;

impl GraphSpec<'_> {
    /// Edges that keep the rules, with as many of the `wanted` ones as that allows.
    pub(super) fn repair(
        &self,
        mut wanted: Vec<Edge>,
        rng: &mut Rng,
    ) -> Result<Vec<Edge>, Impossible> {
        self.check_sizes()?;
        wanted.retain(|edge| edge.from.max(edge.to) < self.vertices);
        Ok(match self.rules.listing {
            Listing::Pairs => pairs::repair(self, wanted, rng),
            Listing::Parents => pointers::parents(self, wanted, rng),
            Listing::Successors => pointers::successors(self, wanted, rng),
        })
    }
}
