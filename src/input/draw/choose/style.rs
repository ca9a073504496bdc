//! The values of one label in one input. They share a style, since faults hide where values are
//! alike: all negative, all huge, sorted, or edges that make one long path.

use crate::input::draw::dice::{Branching, Dice, Span};
use std::collections::HashSet;

#[derive(Clone, Copy)]
pub enum Style {
    Uniform,
    /// Near zero, as far as the size of the run allows.
    Small,
    Tiny,
    /// The ends of the range, and 0, 1 and -1.
    Borders,
    /// As likely to have few digits as many.
    AnyMagnitude,
    /// Near a value that came earlier in the input, under any label.
    Echo,
    Mixed,
    /// From a part of the range.
    Window,
    /// One value, for this share of eight.
    Favourite(usize),
    Rising,
    Falling,
    Distinct,
    /// With the value after it, the edges of a tree, and then any edges.
    Links(Branching),
    /// With the value after it, a pair in rising order.
    Pairs,
}

impl Style {
    /// For the elements of a list, or a value that is read again and again.
    pub fn for_many(dice: &mut Dice) -> Style {
        use Style::*;
        let (links, share) = (Links(dice.any_branching()), 4 + dice.below(5));
        let whole =
            [Uniform, Uniform, Mixed, Mixed, Small, Small, Tiny, Borders, AnyMagnitude, Window];
        let related = [
            Favourite(share),
            Favourite(share),
            Rising,
            Falling,
            Distinct,
            links,
            links,
            links,
            Pairs,
        ];
        let is_whole = dice.one_in(2);
        dice.pick(if is_whole { &whole } else { &related })
    }

    /// For a value on its own. It may count vertices, and then only a small one makes a graph.
    pub fn for_one(dice: &mut Dice) -> Style {
        use Style::*;
        let is_small = dice.below(5) < 3;
        dice.pick(if is_small { &[Small] } else { &[Uniform, Borders, AnyMagnitude, Echo] })
    }
}

/// What all labels share.
pub struct Table {
    pub dice: Dice,
    pub size: i128,
    pub earlier: Vec<i128>,
    /// The second value of a pair, for the next label if that has this span.
    pub partner: Option<(Span, i128)>,
}

pub struct Series {
    style: Style,
    span: Span,
    part: Span,
    favourite: i128,
    last: Option<i128>,
    order: Vec<i128>,
    used: HashSet<i128>,
}

impl Series {
    pub fn new(style: Style, span: Span, table: &mut Table) -> Series {
        let ends = [lone(Style::Mixed, span, table), lone(Style::Mixed, span, table)];
        let part = match style {
            Style::Window => Span { low: ends[0].min(ends[1]), high: ends[0].max(ends[1]) },
            _ if table.dice.one_in(2) => span.narrowed(2 * table.size),
            _ => span,
        };
        let (order, used) = (Vec::new(), HashSet::new());
        Series { style, span, part, favourite: ends[0], last: None, order, used }
    }

    /// `left` values are still to come, this one included.
    pub fn next(&mut self, span: Span, left: usize, table: &mut Table) -> i128 {
        if span != self.span {
            *self = Series::new(self.style, span, table);
        }
        let value = match self.style {
            Style::Window => table.dice.within(self.part),
            Style::Favourite(share) if table.dice.below(8) < share => self.favourite,
            Style::Favourite(_) => table.dice.within(self.part),
            Style::Rising => self.stride(self.part.low, self.part.high, left, &mut table.dice),
            Style::Falling => self.stride(self.part.high, self.part.low, left, &mut table.dice),
            Style::Distinct => self.unused(&mut table.dice),
            Style::Links(branching) => {
                let ends = self.link(branching, &mut table.dice);
                let first = table.dice.below(2);
                table.partner = Some((span, ends[1 - first]));
                ends[first]
            }
            Style::Pairs => {
                let first = table
                    .dice
                    .within(Span { high: span.clamp(span.high.saturating_sub(1)), ..span });
                let above = Span { low: span.clamp(first.saturating_add(1)), ..span };
                table.partner = Some((span, table.dice.within(above)));
                first
            }
            style => lone(style, span, table),
        };
        self.last = Some(value);
        value
    }

    /// A step from the last value towards `end`. At `end`, a new run starts.
    fn stride(&self, start: i128, end: i128, left: usize, dice: &mut Dice) -> i128 {
        let from = self.last.filter(|&last| last != end || left <= 2).unwrap_or(start);
        let longest = (end.saturating_sub(from) / (left as i128 + 1)).saturating_mul(2);
        let longest = if longest == 0 { end.saturating_sub(from).signum() } else { longest };
        from + dice.within(Span { low: longest.min(0), high: longest.max(0) })
    }

    fn unused(&mut self, dice: &mut Dice) -> i128 {
        if self.used.len() as i128 > self.span.width() {
            self.used.clear();
        }
        let crowded = self.used.len() as i128 > self.part.width() / 2;
        let from = if crowded { self.span } else { self.part };
        loop {
            let value = dice.within(from);
            if self.used.insert(value) {
                return value;
            }
        }
    }

    fn link(&mut self, branching: Branching, dice: &mut Dice) -> [i128; 2] {
        while self.order.len() as i128 <= self.span.width() {
            let (child, name) = (self.order.len(), self.unused(dice));
            self.order.push(name);
            if child > 0 {
                return [self.order[dice.parent(child, branching)], name];
            }
        }
        [self.unused(dice), self.unused(dice)]
    }
}

/// A value in a style that does not look at the label's other values.
fn lone(style: Style, span: Span, table: &mut Table) -> i128 {
    use Style::*;
    let (dice, Span { low, high }) = (&mut table.dice, span);
    let from = match style {
        Mixed => {
            let style = dice.pick(&[Uniform, Small, Tiny, Borders, Borders, AnyMagnitude, Echo]);
            return lone(style, span, table);
        }
        Borders => {
            let inside = [low.saturating_add(1), high.saturating_sub(1)];
            return span
                .clamp(dice.pick(&[low, low, high, high, high, inside[0], inside[1], 0, 1, -1]));
        }
        Echo if !table.earlier.is_empty() => {
            span.around(dice.pick(&table.earlier), dice.below(2) as i128)
        }
        Small | Echo => span.narrowed(table.size),
        Tiny => span.narrowed(2),
        AnyMagnitude => {
            let bits = 128 - span.width().leading_zeros() as usize;
            span.narrowed(span.width() >> dice.below(bits.max(1)))
        }
        _ => span,
    };
    dice.within(from)
}
