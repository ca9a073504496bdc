//! The largest inputs: sizes at their top, and all else in one shape.

use super::{cell_by_cell, Board, Chooser, Edge, GraphRules, Notation, Place, Plan, Wish};
use crate::input::draw::build::figures::{disguised, tree, Figure, FIGURES};
use crate::input::draw::build::patterns::{Pattern, PATTERNS};
use crate::input::draw::dice::{Branching, Dice, Span};

/// An input that ends only with the file gets this many values.
const VALUES_BEFORE_THE_END: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Random,
    Equal,
    Lowest,
    Highest,
    Rising,
    Falling,
    Path,
    Star,
}

#[derive(Clone, Copy)]
struct Label {
    is_size: bool,
    cap: i128,
    times_read: usize,
}

pub struct Largest {
    shape: Shape,
    figure: Option<Figure>,
    pattern: Option<Pattern>,
    took_shape: bool,
    /// A size is large only when it is first read, so that a closing line of zeros comes.
    once: bool,
    plan: Plan,
    dice: Dice,
    labels: Vec<Option<Label>>,
    /// The label and the span of the last value, if it may be the first end of an edge.
    first_end: Option<(usize, Span)>,
    last_size: i128,
    lone_values: usize,
    values: usize,
}

impl Largest {
    pub fn new(plan: Plan) -> Largest {
        let name = plan.lines("largest").next().and_then(|words| words.first().copied());
        let shape = match name {
            Some("equal") => Shape::Equal,
            Some("lowest") => Shape::Lowest,
            Some("highest") => Shape::Highest,
            Some("rising") => Shape::Rising,
            Some("falling") => Shape::Falling,
            Some("path") => Shape::Path,
            Some("star") => Shape::Star,
            _ => Shape::Random,
        };
        Largest {
            shape,
            figure: FIGURES.iter().find(|it| Some(it.0) == name).map(|it| it.1),
            pattern: PATTERNS.iter().find(|it| Some(it.0) == name).map(|it| it.1),
            took_shape: false,
            once: plan.has("once"),
            dice: Dice(plan.number("largest", 1).unwrap_or(1) as u64),
            plan,
            labels: Vec::new(),
            first_end: None,
            last_size: 1,
            lone_values: 0,
            values: 0,
        }
    }

    /// What is known of the label, before this value.
    fn count(&mut self, place: &Place) -> Label {
        self.labels.resize(self.labels.len().max(place.label + 1), None);
        let label = self.labels[place.label].unwrap_or_else(|| Label {
            is_size: self.plan.is_size(&place.name),
            cap: self.plan.cap(&place.name),
            times_read: 0,
        });
        self.labels[place.label] = Some(Label { times_read: label.times_read + 1, ..label });
        self.values += 1;
        label
    }

    /// Whether the shape leads from a start to a goal.
    fn has_ends(&self) -> bool {
        self.figure.is_some() || self.pattern.is_some()
    }

    fn branching(&self) -> Branching {
        match self.shape {
            _ if self.figure == Some(Figure::Caterpillar) => Branching::Caterpillar,
            Shape::Path | Shape::Rising | Shape::Falling => Branching::Path,
            Shape::Star | Shape::Lowest | Shape::Highest => Branching::Star,
            Shape::Equal => Branching::Binary,
            Shape::Random => Branching::Random,
        }
    }

    fn top(&mut self, label: Label, span: Span) -> i128 {
        let spent = self.once && label.times_read > 0;
        self.last_size = span.clamp(if spent { 0 } else { label.cap });
        self.last_size
    }
}

impl Chooser for Largest {
    fn value(&mut self, place: &Place, _: Notation<'_>, low: i128, high: i128) -> i128 {
        let (label, span) = (self.count(place), Span { low, high });
        let first_end = self.first_end.take();
        if label.is_size {
            return self.top(label, span);
        }
        let is_second_end = first_end.is_some_and(|it| it.0 != place.label && it.1 == span);
        self.first_end = (!is_second_end).then_some((place.label, span));
        let (index, length) = match place.in_list {
            Some((index, length)) => (index as i128, length as i128),
            // Values on their own take the two ends in turn, as a start and a goal.
            None if label.times_read == 0 => {
                self.lone_values += 1;
                (1 - self.lone_values as i128 % 2, 2)
            }
            None => (label.times_read as i128 % self.last_size.max(1), self.last_size),
        };
        let (width, steps) = (span.width(), (length - 1).max(1));
        let risen = || width / steps * index + width % steps * index / steps;
        let is_vertex = (1..=4 * length + 4).contains(&width);
        match self.shape {
            Shape::Equal => low + width / 2,
            Shape::Lowest => low,
            Shape::Highest => high,
            Shape::Rising => low + risen(),
            Shape::Falling => high - risen(),
            _ if self.has_ends() && place.in_list.is_none() && label.times_read == 0 => {
                low + risen()
            }
            Shape::Path | Shape::Star if is_vertex && is_second_end => low + 1 + index % width,
            Shape::Path if is_vertex => low + index % width,
            Shape::Star if is_vertex => low,
            _ => self.dice.within(span),
        }
    }

    fn word_length(&mut self, place: &Place, low: i128, high: i128) -> i128 {
        let label = self.count(place);
        self.top(label, Span { low, high })
    }

    fn tree(&mut self, n: usize) -> Vec<usize> {
        let branching = self.branching();
        self.took_shape |= self.figure == Some(Figure::Caterpillar);
        let names = self.permutation(n);
        (1..n).flat_map(|child| [names[self.dice.parent(child, branching)], names[child]]).collect()
    }

    fn permutation(&mut self, n: usize) -> Vec<usize> {
        match self.shape {
            Shape::Random => self.dice.shuffled(n),
            Shape::Falling | Shape::Highest => (0..n).rev().collect(),
            // One long cycle.
            Shape::Equal => (1..=n).map(|next| next % n).collect(),
            _ => (0..n).collect(),
        }
    }

    fn graph(&mut self, _: &Place, rules: &GraphRules, weights: Span) -> Option<Vec<Edge>> {
        let (figure, n) = (self.figure, rules.vertices);
        self.values += 2 * rules.edges;
        if let Some(edges) = figure.and_then(|it| it.sketch(rules, weights, &mut self.dice)) {
            self.took_shape = true;
            return Some(edges);
        }
        // The heaviest weights add up along a path.
        let branching =
            if self.shape == Shape::Highest { Branching::Path } else { self.branching() };
        let mut edges = tree(n, branching, &mut self.dice);
        Some(match self.shape {
            Shape::Random => disguised(edges, n, rules, &mut self.dice),
            Shape::Falling => {
                edges.reverse();
                edges
            }
            _ => edges,
        })
    }

    fn cells(&mut self, place: Place, notation: Notation<'_>, board: &Board) -> Vec<i128> {
        let Some(pattern) = self.pattern else {
            return board.with_far_ends(cell_by_cell(self, place, notation, board));
        };
        self.values += board.height * board.width;
        self.took_shape = true;
        board.paint(pattern, &mut self.dice)
    }

    fn wish(&self) -> Option<Wish> {
        self.figure.map(|figure| Wish { figure, reach: i128::MAX })
    }

    fn took_shape(&mut self) -> bool {
        std::mem::take(&mut self.took_shape)
    }

    fn at_end(&mut self) -> bool {
        self.values >= VALUES_BEFORE_THE_END
    }
}
