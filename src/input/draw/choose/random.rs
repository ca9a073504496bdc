//! Random inputs of about a given size.

use super::sketch::any_graph;
use super::style::{Series, Style, Table};
use super::{cell_by_cell, Board, Chooser, Edge, GraphRules, Notation, Place, Plan, Wish};
use crate::input::draw::build::figures::{Figure, FIGURES};
use crate::input::draw::build::patterns::PATTERNS;
use crate::input::draw::dice::{Dice, Span};

/// From this size on, half of the graphs are figures, and a quarter of the grids are patterns.
const SIZE_FOR_SHAPES: i128 = 12;
/// After this many values for each unit of size, sizes shrink to nearly nothing, so that sizes
/// within sizes do not multiply without end.
const VALUES_PER_SIZE: i128 = 20;

struct Label {
    is_size: bool,
    cap: i128,
    times_read: usize,
    series: Option<Series>,
}

pub struct Random {
    plan: Plan,
    table: Table,
    labels: Vec<Option<Label>>,
    previous: usize,
    /// Picks the figure and the pattern of this input, if it has them.
    shape: Option<usize>,
}

impl Random {
    pub fn new(plan: Plan) -> Random {
        let [seed, size] = [0, 1].map(|at| plan.number("random", at).unwrap_or(1));
        let dice = Dice((seed as u64).wrapping_mul(0xD134_2543_DE82_EF95) ^ size as u64);
        let table = Table { dice, size, earlier: Vec::new(), partner: None };
        let mut own = Dice(!table.dice.0);
        let shape = (size >= SIZE_FOR_SHAPES && own.one_in(2)).then(|| own.below(1 << 16));
        Random { plan, table, labels: Vec::new(), previous: 0, shape }
    }

    /// Paths and stars are common among the other graphs.
    fn figure(&self) -> Option<Figure> {
        let figures = &FIGURES[2..];
        self.shape.map(|shape| figures[shape % figures.len()].1)
    }

    fn is_long_enough(&self) -> bool {
        self.table.earlier.len() as i128 > VALUES_PER_SIZE * self.table.size
    }

    fn size(&mut self, span: Span) -> i128 {
        let reach = if self.is_long_enough() { 1 } else { self.table.size };
        let (span, Table { dice, earlier, .. }) = (span.narrowed(reach), &mut self.table);
        match (dice.below(8), earlier.last()) {
            (0, _) => span.clamp(0),
            (1 | 2, _) => span.high,
            // As many edges as a tree has, or a few more.
            (3 | 4, Some(&last)) if span.clamp(last) == last => {
                span.clamp(last + dice.pick(&[-1, -1, 0, 1, 2]))
            }
            _ => dice.within(span),
        }
    }
}

impl Chooser for Random {
    fn value(&mut self, place: &Place, notation: Notation<'_>, low: i128, high: i128) -> i128 {
        self.labels.resize_with(self.labels.len().max(place.label + 1), || None);
        let mut label = self.labels[place.label].take().unwrap_or_else(|| Label {
            is_size: self.plan.is_size(&place.name),
            cap: self.plan.cap(&place.name),
            times_read: 0,
            series: None,
        });
        let span = Span { low, high }.narrowed(label.cap);
        let is_letter = matches!(notation, Notation::Letter(_));
        let follows_other = std::mem::replace(&mut self.previous, place.label) != place.label;
        // A loop may wait for a closing 0 or -1, which not every style would ever give.
        let closes = place.in_list.is_none() && self.is_long_enough() && self.table.dice.one_in(4);
        let value = match self.table.partner.take() {
            _ if closes => span.clamp(self.table.dice.pick(&[0, 0, -1])),
            _ if label.is_size => self.size(span),
            Some((same, partner)) if same == span && follows_other => partner,
            _ => {
                let table = &mut self.table;
                // The rows of a grid share a style, or it would have no open fields.
                let begins = match place.in_list {
                    Some((index, _)) => index == 0 && !is_letter,
                    None => label.times_read == 1,
                };
                let mut series = label.series.take().filter(|_| !begins).unwrap_or_else(|| {
                    let is_one = place.in_list.is_none() && label.times_read == 0;
                    let choose = if is_one { Style::for_one } else { Style::for_many };
                    Series::new(choose(&mut table.dice), span, table)
                });
                let left = place
                    .in_list
                    .map_or(table.size as usize, |(at, length)| length.saturating_sub(at));
                let value = series.next(span, left.max(1), table);
                label.series = Some(series);
                value
            }
        };
        label.times_read += 1;
        self.labels[place.label] = Some(label);
        self.table.earlier.push(value);
        value
    }

    fn word_length(&mut self, place: &Place, low: i128, high: i128) -> i128 {
        self.size(Span { low, high }.narrowed(self.plan.cap(&place.name)))
    }

    fn tree(&mut self, n: usize) -> Vec<usize> {
        let dice = &mut self.table.dice;
        let (branching, tidy) = (dice.any_branching(), dice.one_in(4));
        let [names, order] = [n, n.saturating_sub(1)].map(|count| {
            if tidy {
                (0..count).collect()
            } else {
                dice.shuffled(count)
            }
        });
        let edge = |at: usize| {
            let mut ends = [names[dice.parent(at + 1, branching)], names[at + 1]];
            ends.rotate_left(usize::from(!tidy && dice.one_in(2)));
            ends
        };
        order.into_iter().flat_map(edge).collect()
    }

    fn permutation(&mut self, n: usize) -> Vec<usize> {
        let dice = &mut self.table.dice;
        let mut values: Vec<usize> = (0..n).collect();
        match dice.below(10) {
            0 => {}
            1 => values.reverse(),
            2 => values.rotate_left(dice.below(n)),
            3 if n > 0 => values.swap(dice.below(n), dice.below(n)),
            _ => values = dice.shuffled(n),
        }
        values
    }

    fn graph(&mut self, place: &Place, rules: &GraphRules, weights: Span) -> Option<Vec<Edge>> {
        let (figure, weights) = (self.figure(), weights.narrowed(self.plan.cap(&place.name)));
        let Table { dice, earlier, .. } = &mut self.table;
        let edges = figure.and_then(|figure| figure.sketch(rules, weights, dice));
        let edges = edges.unwrap_or_else(|| any_graph(rules, dice));
        earlier.extend(
            edges.iter().flat_map(|it| [it.from, it.to]).map(|it| (it + rules.first) as i128),
        );
        Some(edges)
    }

    fn cells(&mut self, place: Place, notation: Notation<'_>, board: &Board) -> Vec<i128> {
        let is_capped = board.values.narrowed(self.plan.cap(&place.name)) != board.values;
        let pattern = self.shape.and_then(|shape| PATTERNS.get(shape % (2 * PATTERNS.len())));
        let Some(&(_, pattern)) = pattern.filter(|_| !is_capped) else {
            return cell_by_cell(self, place, notation, board);
        };
        let cells = board.paint(pattern, &mut self.table.dice);
        self.table.earlier.extend(&cells);
        cells
    }

    fn wish(&self) -> Option<Wish> {
        let figure = self.figure().filter(|_| !self.is_long_enough())?;
        Some(Wish { figure, reach: 2 * self.table.size })
    }

    fn at_end(&mut self) -> bool {
        let odds = 1 + self.table.size as usize;
        !self.table.earlier.is_empty() && (self.is_long_enough() || self.table.dice.one_in(odds))
    }
}
