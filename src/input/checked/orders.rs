//! `is distinct`, `is sorted` and `is increasing`.
//!
//! What stands before `is` is read through a [`Recorder`], so that other values pay nothing for it.

use super::line_numbers::LineNumbers;
use super::ranged::Ranged;
use super::reader::{Reader, With};
use super::written::{Comparable, ListOrTupleOfOneType, Written};
use crate::input::guarantees::{Order, OrderRules};
use crate::input::refusal::refuse_at;
use proconio::source::Readable;
use std::mem::take;
use std::ops::RangeBounds;

/// A rule, and the part that follows its `by`, if any.
type Rule<'a> = (Order, &'a [usize]);

/// Has a reader's methods, and notes each value as it was written.
pub struct Recorder<'a> {
    reader: &'a mut Reader,
    values: Vec<Written>,
    /// The line on which each item of the last list ended.
    lines: LineNumbers,
}

impl Reader {
    /// `has_parts` is never called: it only makes the compiler refuse a `by` that names no part.
    pub fn ordered<T>(
        &mut self,
        rules: &[Rule<'_>],
        read: impl FnMut(&mut Recorder<'_>) -> T,
        has_parts: impl FnOnce(&T::Item),
    ) -> T
    where
        T: ListOrTupleOfOneType, // Group the parts: `((usize, usize) is sorted, i64)`.
    {
        Recorder::new(self, Vec::new()).ordered(rules, read, has_parts)
    }

    /// A tuple has no `lines`.
    fn check_orders(&self, rules: &OrderRules, values: &[Written], lines: Option<&LineNumbers>) {
        let count = values.len() / rules.width;
        let line = |item: usize| lines.map_or(self.line_number(), |lines| lines.of(item));
        for (order, part) in &rules.orders {
            let key = |item: usize| &values[item * rules.width..][part.clone()];
            let before = |item: usize| (item, item - 1);
            let fault = match order {
                Order::Sorted => (1..count).find(|&at| key(at) < key(at - 1)).map(before),
                Order::Increasing => (1..count).find(|&at| key(at) <= key(at - 1)).map(before),
                Order::Distinct => {
                    let mut items: Vec<usize> = (0..count).collect();
                    items.sort_unstable_by_key(|&item| (key(item), item));
                    let repeats = items.windows(2).filter(|pair| key(pair[0]) == key(pair[1]));
                    repeats.map(|pair| (pair[1], pair[0])).min()
                }
            };
            let Some((item, earlier)) = fault else { continue };
            let shown =
                |item: usize| format!("item {} ({})", item + 1, crate::output::words(key(item)));
            let mut fault = match order {
                Order::Distinct => {
                    format!("not distinct: {} repeats item {}", shown(item), earlier + 1)
                }
                Order::Sorted => format!("not sorted: {} follows {}", shown(item), shown(earlier)),
                Order::Increasing => {
                    format!("not increasing: {} follows {}", shown(item), shown(earlier))
                }
            };
            if line(earlier) != line(item) {
                fault += &format!(" on line {}", line(earlier));
            }
            refuse_at(line(item), self.name, format_args!("{fault}"));
        }
    }
}

impl Recorder<'_> {
    fn new(reader: &mut Reader, values: Vec<Written>) -> Recorder<'_> {
        Recorder { reader, values, lines: LineNumbers::default() }
    }

    pub fn ordered<T: ListOrTupleOfOneType>(
        &mut self,
        rules: &[Rule<'_>],
        mut read: impl FnMut(&mut Recorder<'_>) -> T,
        _has_parts: impl FnOnce(&T::Item),
    ) -> T {
        let rules = order_rules(rules, T::TUPLE_ITEMS, &T::Item::widths());
        let (start, outer) = (self.values.len(), self.reader.open(format_args!("{rules}")));
        loop {
            let whole = read(self);
            match (&self.values[start..], rules.tuple_items) {
                _ if self.reader.is_dry_run() => self.values.truncate(start),
                ([Written::List(values)], None) => {
                    self.reader.check_orders(&rules, values, Some(&self.lines))
                }
                (values, _) => self.reader.check_orders(&rules, values, None),
            }
            if !self.reader.close(outer) {
                return whole;
            }
        }
    }

    pub fn ranged<T: Ranged>(&mut self, range: impl RangeBounds<T::Value>) -> T::Value {
        let value = self.reader.ranged::<T>(range);
        self.values.push(T::written(&value));
        value
    }

    pub fn length(&mut self) -> usize {
        self.reader.length()
    }

    pub fn list<T>(
        &mut self,
        places: impl Iterator,
        mut read: impl FnMut(&mut Recorder<'_>) -> T,
    ) -> Vec<T> {
        let (mut values, mut lines) = (Vec::new(), LineNumbers::default());
        let list = self.reader.list(places, |reader| {
            let mut inner = Recorder::new(reader, take(&mut values));
            let item = read(&mut inner);
            if !inner.reader.is_dry_run() {
                lines.push(inner.reader.line_number());
                values = inner.values;
            }
            item
        });
        self.values.push(Written::list(values));
        self.lines = lines;
        list
    }

    pub fn readable<T: Readable>(&mut self) -> T::Output
    where
        T::Output: Comparable,
    {
        let value = self.reader.readable::<T>();
        value.write(&mut self.values);
        value
    }

    pub fn with<T: Comparable>(&mut self, shape: impl With<T>) -> T {
        let value = self.reader.with(shape);
        value.write(&mut self.values);
        value
    }
}

/// `widths` has how many values each part of an item has.
fn order_rules(rules: &[Rule<'_>], tuple_items: Option<usize>, widths: &[usize]) -> OrderRules {
    let start = |part: usize| widths[..part].iter().sum();
    let width = start(widths.len());
    let values = |by: &[usize]| by.first().map_or(0..width, |&part| start(part)..start(part + 1));
    let orders = rules.iter().map(|&(order, by)| (order, values(by))).collect();
    OrderRules { tuple_items, width, orders }
}
