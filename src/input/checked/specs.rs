//! The rules of graphs, grids and `is`, in the words of a spec.

use super::describe::{counted, hexadecimal, End};
use crate::input::guarantees::{GraphRules, GridRules, NumberGridRules, OrderRules, Span};
use std::fmt::{self, Display};
use std::ops::Bound;

/// The vertices that `rules` names are still as written.
pub(super) fn graph_spec(rules: &GraphRules) -> String {
    let flags = [
        (rules.directed, ",directed"),
        (rules.no_loops, ",no_loops"),
        (rules.simple, ",simple"),
        (rules.connected, ",connected"),
        (rules.strongly_connected, ",strongly_connected"),
        (rules.acyclic, ",acyclic"),
        (rules.ordered, ",ordered"),
    ];
    let flags: String = flags.iter().filter(|flag| flag.0).map(|flag| flag.1).collect();
    let numbers = counted(rules.weights.iter().chain(&rules.columns).map(ends));
    let routes = counted(rules.reaches.iter().map(|(from, to)| format!("{from} {to}")));
    let roots = counted(rules.reaches_all.iter().map(usize::to_string));
    let GraphRules { vertices, edges, first, listing, .. } = rules;
    format!("graph {vertices} {edges} {first} {listing:?}{flags} {numbers} {routes} {roots}")
}

/// The fixed cells of `rules` are still as written.
pub(super) fn grid_spec(rules: &GridRules) -> String {
    let (letters, border) = (hexadecimal(&rules.letters), optional(rules.border));
    let counts =
        rules.counts.iter().map(|(letter, least, most)| format!("{letter} {least} {most}"));
    let fixed =
        rules.fixed.iter().map(|((row, column), letter)| format!("{row} {column} {letter}"));
    let (counts, fixed) = (counted(counts), counted(fixed));
    format!("grid {} {} {letters} {border} {counts} {fixed}", rules.height, rules.width)
}

pub(super) fn number_grid_spec(rules: &NumberGridRules) -> String {
    let (symmetric, diagonal) = (u8::from(rules.symmetric), optional(rules.diagonal));
    let values = ends(&rules.values);
    format!("numbers {} {} {values} {symmetric} {diagonal}", rules.height, rules.width)
}

impl Display for OrderRules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let orders = self.orders.iter();
        let orders =
            counted(orders.map(|(order, by)| format!("{order:?} {} {}", by.start, by.end)));
        write!(formatter, "is {} {} {orders}", self.tuple_items.unwrap_or(0), self.width)
    }
}

fn ends(span: &Span) -> String {
    format!("{} {}", End(span.0), End(span.1))
}

fn optional<T>(value: Option<T>) -> End<T> {
    End(value.map_or(Bound::Unbounded, Bound::Included))
}
