//! The value of an expression in a sample, and whether a condition holds there.

use super::reader::Reader;
use crate::format::{CellRule, Condition, Rows};
use crate::math::{Expr, HUGE, Relation, Span};
use std::collections::HashSet;

impl<'a> Reader<'a, '_> {
    pub(super) fn value(&self, expr: &Expr) -> i128 {
        let leaf_value = |leaf: &Expr| match leaf {
            Expr::Field(id) => self.values[*id],
            Expr::Counter(list) => self.counters[*list],
            Expr::Index(list) => self.indices[*list].get(),
            Expr::Element(id, _) if self.format.fields[*id].is_text() => {
                self.token(leaf).len() as i128
            }
            Expr::Element(..) => self.token(leaf).parse::<i64>().map_or(-HUGE, i128::from),
            Expr::Total(list, term) => self.each_row(*list, 0, 0).map(|()| self.value(term)).sum(),
            Expr::Count(word, letter) => self.token(word).matches(*letter as char).count() as i128,
            _ => -HUGE,
        };
        let point = |value| Span { low: value, high: value };
        expr.span(&|leaf| point(leaf_value(leaf))).low
    }

    /// Places are given for the innermost lists. The others are at the row that is being read.
    pub(super) fn key(&self, field: usize, places: &[Expr]) -> (usize, Vec<i128>) {
        let lists = self.format.lists_around(field);
        let open = lists[..lists.len() - places.len()].iter();
        let rows = open.map(|&list| self.counters[list] - self.format.first(list));
        (field, rows.chain(places.iter().map(|place| self.value(place))).collect())
    }

    fn token(&self, expr: &Expr) -> &'a str {
        let places = if let Expr::Element(_, places) = expr { &places[..] } else { &[] };
        let token = expr.owner().and_then(|field| self.elements.get(&self.key(field, places)));
        token.copied().unwrap_or_default()
    }

    /// Moves the list's index over its rows.
    fn each_row(&self, list: usize, skip_first: i128, skip_last: i128) -> impl Iterator<Item = ()> {
        let end = self.value(&self.format.count(list)) - skip_last;
        (skip_first..end).map(move |index| self.indices[list].set(index))
    }

    pub(super) fn holds(&self, condition: &Condition) -> bool {
        let over = |rows: &Rows| self.each_row(rows.list, rows.skip_first, rows.skip_last);
        match condition {
            Condition::Compare(a, relation, b) => {
                let (a, b) = (self.value(a), self.value(b));
                match relation {
                    Relation::Less => a < b,
                    Relation::AtMost => a <= b,
                    Relation::Greater => a > b,
                    Relation::AtLeast => a >= b,
                    Relation::Equal => a == b,
                    _ => a != b,
                }
            }
            Condition::Prime(value) => {
                let value = self.value(value);
                // A small divisor is enough to show that the statement was misread.
                (2..value.min(1000)).all(|divisor| value % divisor != 0) && value > 1
            }
            Condition::PowerOfTwo(value) => self.value(value).count_ones() == 1,
            Condition::Letter { word, place, letter, is_equal } => {
                let found = self.token(word).as_bytes().get(self.value(place) as usize);
                found.is_some_and(|found| (found == letter) == *is_equal)
            }
            Condition::Distinct(parts) => {
                let mut tuples = HashSet::new();
                parts.iter().all(|(list, tuple)| {
                    let tokens = || Vec::from_iter(tuple.iter().map(|part| self.token(part)));
                    self.each_row(*list, 0, 0).all(|()| tuples.insert(tokens()))
                })
            }
            Condition::All(parts) => parts.iter().all(|part| self.holds(part)),
            Condition::Any(parts) => parts.iter().any(|part| self.holds(part)),
            Condition::Each(rows, inner) => over(rows).all(|()| self.holds(inner)),
            Condition::Exists(rows, inner) => over(rows).any(|()| self.holds(inner)),
            Condition::Asked(arm) => self.asked.contains(arm),
            Condition::Cells(row, rule) => self.grid_keeps(*row, rule),
        }
    }

    fn grid_keeps(&self, row: usize, rule: &CellRule) -> bool {
        let list = self.format.fields[row].group();
        let row = Expr::Element(row, vec![Expr::Index(list)]);
        let rows: Vec<&str> = self.each_row(list, 0, 0).map(|()| self.token(&row)).collect();
        match rule {
            CellRule::Count(letter, low, high) => {
                let count = rows.concat().matches(*letter as char).count() as i128;
                low.iter().all(|low| self.value(low) <= count)
                    && high.iter().all(|high| count <= self.value(high))
            }
            CellRule::Fixed(letter, row, column) => {
                let [row, column] = [row, column].map(|place| (self.value(place) - 1) as usize);
                rows.get(row).and_then(|row| row.as_bytes().get(column)) == Some(letter)
            }
            CellRule::Border(letter) => {
                let letter = *letter as char;
                let mut ends = rows.first().into_iter().chain(rows.last());
                ends.all(|row| row.trim_matches(letter).is_empty())
                    && rows.iter().all(|row| row.starts_with(letter) && row.ends_with(letter))
            }
        }
    }
}
