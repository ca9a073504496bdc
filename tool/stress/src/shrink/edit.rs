//! One try at a simpler input, which is only made when its turn comes.

use crate::structure::Structure;
use crate::value::Part;
use std::ops::Range;

pub struct Edit<'a> {
    /// About how much of the input it removes, in millionths.
    pub share: usize,
    /// It gives `None` if it would change nothing.
    pub make: Box<dyn Fn() -> Option<Vec<Part>> + Sync + 'a>,
}

/// Lists its edits of an input.
pub type Pass = for<'a> fn(&'a [Part], &'a Structure) -> Vec<Edit<'a>>;

impl<'a> Edit<'a> {
    pub fn new(share: usize, make: impl Fn() -> Option<Vec<Part>> + Sync + 'a) -> Edit<'a> {
        Edit { share, make: Box::new(make) }
    }
}

/// Halves, quarters and so on down to single items, with their share. In a short row, every pair.
pub fn runs(count: usize) -> Vec<(usize, Range<usize>)> {
    let (mut runs, mut length) = (Vec::new(), count);
    while length > 0 {
        for start in (0..count).step_by(if length == 2 && count <= 32 { 1 } else { length }) {
            runs.push((1_000_000 * length / count, start..count.min(start + length)));
        }
        length = if length > 1 { length.div_ceil(2) } else { 0 };
    }
    runs
}
