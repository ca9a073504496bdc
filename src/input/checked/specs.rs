//! Ranges and rules, in the words of a spec.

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

/// One end of a range, in a spec.
pub(super) struct End<T>(pub Bound<T>);

impl<T: Display> Display for End<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Bound::Included(end) => write!(formatter, "{end}"),
            Bound::Excluded(end) => write!(formatter, "!{end}"),
            Bound::Unbounded => formatter.write_str(".."),
        }
    }
}

/// Any text as one word of a spec.
pub(super) fn hexadecimal(text: &[u8]) -> String {
    text.iter().fold("x".into(), |word, byte| word + &format!("{byte:02x}"))
}

/// How many things there are, and then each.
pub(super) fn counted(things: impl Iterator<Item = String>) -> String {
    let things: Vec<_> = things.collect();
    format!("{} {}", things.len(), things.join(" "))
}
