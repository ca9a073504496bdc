//! The sources of choices.

mod largest;
mod random;
mod recorded;
mod replay;
mod script;
mod sketch;
mod style;

pub use self::script::Script;

use super::build::patterns::Board;
use super::build::Edge;
use super::dice::Span;
use super::fit::Wish;
use super::labels::Place;
use super::notation::Notation;
use super::plan::Plan;
use crate::input::guarantees::GraphRules;

/// It is told the structure as the program reads it, and asked for each value.
///
/// Where it gives nothing for a whole shape, it is asked for the values of that one by one.
pub trait Chooser {
    fn declare(&mut self, _name: &str) {}
    fn open(&mut self) {}
    fn element(&mut self) {}
    fn close(&mut self) {}

    /// A value from `low` to `high`, both included.
    fn value(&mut self, place: &Place, notation: Notation<'_>, low: i128, high: i128) -> i128;
    fn word_length(&mut self, place: &Place, low: i128, high: i128) -> i128;

    /// The ends of the edges, from 0.
    fn tree(&mut self, _n: usize) -> Vec<usize> {
        Vec::new()
    }

    /// From 0.
    fn permutation(&mut self, _n: usize) -> Vec<usize> {
        Vec::new()
    }

    /// Any edges, which are then mended. The place and the span are those of the weights.
    fn graph(&mut self, _: &Place, _: &GraphRules, _: Span) -> Option<Vec<Edge>> {
        None
    }

    /// A value in range for each cell, row by row. They are then mended.
    fn cells(&mut self, _: Place, _: Notation<'_>, _: &Board) -> Vec<i128> {
        Vec::new()
    }

    fn at_end(&mut self) -> bool {
        true
    }

    /// The figure that the next graph is to have room for.
    fn wish(&self) -> Option<Wish> {
        None
    }

    /// Whether a graph or a grid has taken the shape that the plan names, since the last call.
    fn took_shape(&mut self) -> bool {
        false
    }

    /// Whether its values are settled already, so that nothing may mend them.
    fn is_dictated(&self) -> bool {
        false
    }

    /// What stood before the last value, if that came from a real input.
    fn gap(&self) -> Option<&'static str> {
        None
    }

    fn expect_row_with_spaces(&mut self, _width: usize) {}

    /// The next token or line of a real input.
    fn free_text(&mut self, _is_line: bool) -> Option<String> {
        None
    }
}

pub fn for_plan(plan: Plan) -> Box<dyn Chooser + Send> {
    if plan.has("random") {
        Box::new(random::Random::new(plan))
    } else if plan.has("largest") {
        Box::new(largest::Largest::new(plan))
    } else if plan.has("record") {
        Box::new(recorded::Recorded::new())
    } else {
        Box::new(replay::Replay::new(&plan.text))
    }
}

/// The cells that `chooser` gives when it is asked for each.
fn cell_by_cell(
    chooser: &mut dyn Chooser,
    mut place: Place,
    notation: Notation<'_>,
    board: &Board,
) -> Vec<i128> {
    let cell = |at: usize| {
        place.in_list = Some((at % board.width, board.width));
        chooser.value(&place, notation, board.values.low, board.values.high)
    };
    (0..board.height * board.width).map(cell).collect()
}
