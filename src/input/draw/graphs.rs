//! Graphs, as lists of edges.

use super::build::{graph, routes};
use super::dice::Span;
use super::fit::Need;
use super::notation::Notation;
use super::Drawer;
use crate::input::guarantees::{GraphRules, Listing};
use std::cmp::Ordering;

fn trace_kind(rules: &GraphRules) -> String {
    let marks = [
        (" directed", rules.directed),
        (" weighted", rules.weights.is_some()),
        (" simple", rules.simple),
        (" parents", rules.listing == Listing::Parents),
        (" successors", rules.listing == Listing::Successors),
    ];
    let marks: String = marks.iter().filter(|mark| mark.1).map(|mark| mark.0).collect();
    format!("graph {} {}{marks}", rules.vertices, rules.first)
}

impl Drawer {
    pub fn graph(&mut self, rules: &GraphRules) {
        let (n, m, first) = (rules.vertices, rules.edges, rules.first as i128);
        let ranges = rules.weights.iter().chain(&rules.columns);
        let spans: Vec<Span> = ranges.map(|range| self.span_of(range, "weights")).collect();
        let ends = 1 + usize::from(rules.listing == Listing::Pairs);
        self.need(0, || Need::graph(rules));
        if !rules.reaches.is_empty() && ends == 2 {
            // From this `bee` learns it if the ends of a route always differ.
            self.need(1, || Need::room(1, routes::fewest_edges(rules), m as i128));
        }
        self.records.expect_values(m.saturating_mul(ends + spans.len()));
        if !self.chooser.is_dictated() && routes::misfit(rules) != Ordering::Equal {
            self.refuse(format_args!("no graph of {n} vertices and {m} edges keeps its rules"));
        }
        let weights = spans.first().copied().filter(|span| span.low <= span.high);
        let place = self.labels.peek_within(1, ends);
        let sketch = self.chooser.graph(&place, rules, weights.unwrap_or(Span { low: 1, high: 1 }));
        let edges = sketch.map_or_else(Vec::new, |it| graph::mend(rules, it, &mut self.dice));

        self.open(&trace_kind(rules), m);
        for id in 0..m {
            self.element();
            let edge = edges.get(id);
            let (from, to) = edge.map(|edge| (edge.from, edge.to)).unzip();
            let written = match rules.listing {
                Listing::Pairs => [(from, n), (to, n)],
                Listing::Parents => [(from, id + 1); 2],
                Listing::Successors => [(to, n); 2],
            };
            for &(end, choices) in &written[..ends] {
                let end = end.map(|end| first + end as i128);
                self.token(Notation::Integer, first, first + choices as i128 - 1, end);
            }
            for (at, span) in spans.iter().enumerate() {
                let number = edge.and_then(|edge| edge.numbers.get(at));
                let number = number.map(|&number| number.min(span.high).max(span.low));
                self.token(Notation::Integer, span.low, span.high, number);
            }
        }
        self.close();
    }
}
