//! Follows a trace that `bee stress` has edited, as far as the program allows.
//!
//! Whatever the trace holds, the input is valid: a value is moved into its range, a list is cut or
//! filled with the simplest values, and what has rules is mended.

use super::{Board, Chooser, Edge, GraphRules, Notation, Place, Span};
use crate::input::guarantees::Listing;
use std::collections::VecDeque;

enum Item {
    Value(i128),
    /// A list of elements, or an element of items.
    Group(VecDeque<Item>),
}

pub struct Replay {
    declarations: VecDeque<(String, VecDeque<Item>)>,
    /// What is left of the declaration, and of each open list and its element.
    open: Vec<VecDeque<Item>>,
    begun: bool,
}

type Lines<'a> = std::iter::Peekable<std::str::Lines<'a>>;

fn parse_items(lines: &mut Lines<'_>) -> VecDeque<Item> {
    let mut items = VecDeque::new();
    while let Some(line) = lines.next_if(|line| line.starts_with(['i', '['])) {
        if line.starts_with('[') {
            let mut elements = VecDeque::new();
            while lines.next() == Some(",") {
                elements.push_back(Item::Group(parse_items(lines)));
            }
            items.push_back(Item::Group(elements));
        } else {
            items.extend(line.rsplit(' ').next().and_then(|it| it.parse().ok()).map(Item::Value));
        }
    }
    items
}

impl Item {
    fn values(&self) -> Vec<i128> {
        match self {
            Item::Value(value) => vec![*value],
            Item::Group(items) => items.iter().flat_map(Item::values).collect(),
        }
    }
}

impl Replay {
    pub fn new(plan: &str) -> Replay {
        let (mut lines, mut declarations) = (plan.lines().peekable(), VecDeque::new());
        while let Some(line) = lines.next() {
            if let Some(name) = line.strip_prefix("let ") {
                declarations.push_back((name.into(), parse_items(&mut lines)));
            }
        }
        Replay { declarations, open: Vec::new(), begun: false }
    }

    fn take(&mut self) -> Option<Item> {
        self.open.last_mut()?.pop_front()
    }

    fn enter(&mut self) {
        let group = match self.take() {
            Some(Item::Group(group)) => group,
            _ => VecDeque::new(),
        };
        self.open.push(group);
    }

    /// The values of each element of the next list, which is left empty.
    fn take_rows(&mut self) -> Vec<Vec<i128>> {
        match self.open.last_mut().and_then(VecDeque::front_mut) {
            Some(Item::Group(rows)) => rows.drain(..).map(|row| row.values()).collect(),
            _ => Vec::new(),
        }
    }

    fn next_values(&self) -> Vec<i128> {
        self.open.last().and_then(VecDeque::front).map_or_else(Vec::new, Item::values)
    }
}

impl Chooser for Replay {
    /// Declarations that the program no longer reaches are passed over.
    fn declare(&mut self, name: &str) {
        let found = self.declarations.iter().position(|declaration| declaration.0 == name);
        let items = found.and_then(|at| self.declarations.drain(..=at).next_back());
        self.open = vec![items.unwrap_or_default().1];
        self.begun = true;
    }

    fn open(&mut self) {
        self.enter();
        self.open.push(VecDeque::new());
    }

    fn element(&mut self) {
        self.open.pop();
        self.enter();
    }

    fn close(&mut self) {
        self.open.truncate(self.open.len() - 2);
    }

    fn value(&mut self, _: &Place, _: Notation<'_>, low: i128, high: i128) -> i128 {
        match self.take() {
            Some(Item::Value(value)) => value.clamp(low, high),
            _ => 0.clamp(low, high),
        }
    }

    fn word_length(&mut self, _: &Place, low: i128, high: i128) -> i128 {
        (self.next_values().len() as i128).clamp(low, high)
    }

    /// A vertex above `n` is merged into a neighbour. What is then apart hangs from the first.
    fn tree(&mut self, n: usize) -> Vec<usize> {
        let ends: Vec<usize> =
            self.next_values().iter().map(|&end| end.max(1) as usize - 1).collect();
        let count = ends.iter().map(|end| end + 1).max().unwrap_or(0).max(n);
        let (mut merged, mut joined): (Vec<_>, Vec<_>) = ((0..count).collect(), (0..n).collect());
        for edge in ends.chunks_exact(2) {
            let (a, b) = (leader(&mut merged, edge[0]), leader(&mut merged, edge[1]));
            if a.max(b) >= n {
                merged[a.max(b)] = a.min(b);
            }
        }
        let kept =
            ends.chunks_exact(2).map(|edge| [edge[0], edge[1]].map(|end| leader(&mut merged, end)));
        let mut tree = Vec::new();
        for [a, b] in kept.filter(|&[a, b]| a.max(b) < n).chain((1..n).map(|b| [0, b])) {
            let (above_a, above_b) = (leader(&mut joined, a), leader(&mut joined, b));
            if above_a != above_b {
                joined[above_a] = above_b;
                tree.extend([a, b]);
            }
        }
        tree
    }

    /// The first `n` values keep their order.
    fn permutation(&mut self, n: usize) -> Vec<usize> {
        let values = self.next_values();
        let mut places: Vec<usize> = (0..n).collect();
        places.sort_by_key(|&place| values.get(place).copied().unwrap_or(i128::MAX));
        let mut ranks = vec![0; n];
        for (rank, place) in places.into_iter().enumerate() {
            ranks[place] = rank;
        }
        ranks
    }

    fn graph(&mut self, _: &Place, rules: &GraphRules, _: Span) -> Option<Vec<Edge>> {
        let last = rules.vertices.saturating_sub(1);
        let edge = |(id, values): (usize, Vec<i128>)| {
            let mut values = values.into_iter();
            let mut end = |last: usize| {
                let written = values.next().unwrap_or(0);
                written.saturating_sub(rules.first as i128).clamp(0, last as i128) as usize
            };
            let (from, to) = match rules.listing {
                Listing::Pairs => (end(last), end(last)),
                Listing::Parents => (end(id), id + 1),
                Listing::Successors => (id, end(last)),
            };
            Edge { from, to, numbers: values.collect() }
        };
        Some(self.take_rows().into_iter().enumerate().map(edge).collect())
    }

    fn cells(&mut self, _: Place, _: Notation<'_>, board: &Board) -> Vec<i128> {
        let rows = self.take_rows();
        let cell = |at: usize| rows.get(at / board.width)?.get(at % board.width).copied();
        (0..board.height * board.width)
            .map(|at| board.values.clamp(cell(at).unwrap_or(0)))
            .collect()
    }

    fn at_end(&mut self) -> bool {
        self.begun && self.declarations.is_empty()
    }
}

fn leader(parents: &mut [usize], mut vertex: usize) -> usize {
    while parents[vertex] != vertex {
        parents[vertex] = parents[parents[vertex]];
        vertex = parents[vertex];
    }
    vertex
}
