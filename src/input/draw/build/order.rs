//! Lists and tuples that are distinct, sorted or increasing, from any values.

use super::run::{seek, Rule, Slot, Value};
use crate::input::draw::dice::Span;
use crate::input::guarantees::Order;
use std::collections::BTreeSet;
use std::ops::Range;

/// Mending for one rule may break another, so all are gone through up to this many times.
const ROUNDS: usize = 8;
/// A search for a free key turns round after this many in a row that the item's own rules bar.
const BARRED_IN_A_ROW: usize = 8;

/// The values of one list or tuple. All places count from its start.
pub struct Items<'a> {
    pub values: &'a mut [Value],
    pub slots: &'a [Slot],
    /// The rules on the items, which share `count` and `stride`.
    pub own: &'a [Rule],
    /// The rules within the items. For a list, those of the first stand for all.
    pub inner: &'a [Rule],
}

impl Items<'_> {
    /// The parts may have different ranges. `None` if no values keep the rules.
    pub fn mend_tuple(&mut self) -> Option<()> {
        self.sort();
        let rules = [self.inner, self.own].concat();
        let run = nearest(self.slots, &rules, self.values)?;
        self.values.clone_from_slice(&run);
        Some(())
    }

    /// `None` if there are too few different items.
    pub fn mend_list(&mut self) -> Option<()> {
        let own = self.own;
        let mut strict: Vec<&Rule> = own.iter().filter(|it| it.order != Order::Sorted).collect();
        strict.sort_by_key(|rule| rule.key.len());
        for _ in 0..ROUNDS {
            strict.iter().try_for_each(|rule| self.tell_apart(rule))?;
            self.sort();
            if own.iter().all(|rule| rule.holds(self.values)) {
                return Some(());
            }
        }
        None
    }

    /// The first rule of order moves whole items, and any further one only the parts it compares.
    fn sort(&mut self) {
        for (at, rule) in self.own.iter().filter(|it| it.order != Order::Distinct).enumerate() {
            let mut items: Vec<&[Value]> = self.values.chunks(rule.stride).collect();
            items.sort_by_key(|item| &item[rule.key.clone()]);
            let (sorted, moved) =
                (items.concat(), if at == 0 { 0..rule.stride } else { rule.key.clone() });
            for (item, new) in self.values.chunks_mut(rule.stride).zip(sorted.chunks(rule.stride)) {
                item[moved.clone()].clone_from_slice(&new[moved.clone()]);
            }
        }
    }

    /// Gives each item whose key came before the next free key. Past the last, it turns round.
    fn tell_apart(&mut self, rule: &Rule) -> Option<()> {
        let (slots, key) = (&self.slots[..rule.stride], rule.key.clone());
        let (mut used, mut repeats) = (BTreeSet::new(), Vec::new());
        for item in self.values.chunks_mut(rule.stride) {
            if !used.insert(item[key.clone()].to_vec()) {
                repeats.push(item);
            }
        }
        repeats.sort_by(|a, b| a[key.clone()].cmp(&b[key.clone()]));
        let (key_slots, key_rules) = (&slots[key.clone()], within(self.inner, &key));
        let (mut cursor, mut has_turned, mut barred) = (Vec::new(), false, 0);
        for item in repeats {
            if !has_turned {
                cursor = cursor.max(item[key.clone()].to_vec());
            }
            loop {
                let next = match (key_slots, &cursor[..]) {
                    _ if barred == BARRED_IN_A_ROW => None,
                    // Numbers go back down, so that large ones stay large.
                    ([Slot::Number(span)], &[Value::Number(number)]) if has_turned => {
                        (number > span.low).then(|| vec![Value::Number(number - 1)])
                    }
                    _ => seek(key_slots, &key_rules, &cursor, !cursor.is_empty()),
                };
                match next {
                    Some(next) => cursor = next,
                    None if has_turned => return None,
                    None => {
                        (has_turned, barred) = (true, 0);
                        cursor = used.last()?.clone();
                        cursor.retain(|_| matches!(key_slots, [Slot::Number(_)]));
                        continue;
                    }
                }
                if used.contains(&cursor) {
                    continue;
                } else if rekey(item, slots, self.inner, &key, &cursor).is_some() {
                    break;
                }
                barred += 1;
            }
            barred = 0;
            used.insert(cursor.clone());
        }
        Some(())
    }

    /// How many different keys there are for `rule`. With unlike ranges it is an estimate.
    pub fn room(&self, rule: &Rule) -> i128 {
        if let (1, Slot::Number(_)) = (rule.stride, &self.slots[0]) {
            return hull(self.slots).width().saturating_add(1);
        }
        // A part of an increasing tuple leaves a value to each of the others.
        let is_around = |it: &&Rule| it.start <= rule.key.start && rule.key.end <= it.end();
        let rising = self.inner.iter().filter(is_around).filter(|it| it.order == Order::Increasing);
        let others = rising.filter(|it| it.stride == rule.key.len()).map(|it| it.count - 1).max();
        room(self.slots, self.inner, rule.key.clone()) - others.unwrap_or(0) as i128
    }
}

/// The least valid run from `wanted` on, or else the least of all.
fn nearest(slots: &[Slot], rules: &[Rule], wanted: &[Value]) -> Option<Vec<Value>> {
    seek(slots, rules, wanted, false).or_else(|| seek(slots, rules, &[], false))
}

/// Gives `item` this key, and mends its other values if its own rules ask for that.
fn rekey(
    item: &mut [Value],
    slots: &[Slot],
    rules: &[Rule],
    key: &Range<usize>,
    new: &[Value],
) -> Option<()> {
    item[key.clone()].clone_from_slice(new);
    if !rules.iter().all(|rule| rule.holds(item)) {
        let mut slots = slots.to_vec();
        for (slot, value) in slots[key.clone()].iter_mut().zip(new) {
            if let Value::Number(number) = *value {
                *slot = Slot::Number(Span { low: number, high: number });
            }
        }
        let run = nearest(&slots, rules, item).filter(|run| run[key.clone()] == *new)?;
        item.clone_from_slice(&run);
    }
    Some(())
}

/// The rules that lie inside `part`, counted from its start.
pub fn within(rules: &[Rule], part: &Range<usize>) -> Vec<Rule> {
    let inside = rules.iter().filter(|rule| part.start <= rule.start && rule.end() <= part.end);
    inside.map(|rule| Rule { start: rule.start - part.start, ..rule.clone() }).collect()
}

fn hull(slots: &[Slot]) -> Span {
    slots.iter().fold(Span { low: i128::MAX, high: i128::MIN }, |hull, slot| match slot {
        Slot::Number(span) => Span { low: hull.low.min(span.low), high: hull.high.max(span.high) },
        Slot::Word { .. } => hull,
    })
}

/// How many valid runs `part` has.
fn room(slots: &[Slot], rules: &[Rule], mut part: Range<usize>) -> i128 {
    let mut product = 1_i128;
    while !part.is_empty() {
        let covers = |it: &&Rule| it.start == part.start && it.end() <= part.end && it.count > 1;
        let whole = rules.iter().filter(covers).filter(|rule| rule.key.len() == rule.stride);
        let (runs, end) = match whole.max_by_key(|rule| (rule.end(), rule.order != Order::Distinct))
        {
            Some(rule) => (ruled_room(slots, rules, rule), rule.end()),
            None => (slots[part.start].room(), part.start + 1),
        };
        (product, part.start) = (product.saturating_mul(runs), end);
    }
    product
}

fn ruled_room(slots: &[Slot], rules: &[Rule], rule: &Rule) -> i128 {
    if let ([Slot::Number(a), Slot::Number(b)], true) =
        (&slots[rule.start..rule.end()], rule.order != Order::Distinct)
    {
        // Pairs of ends, as in `(1..=n - 1, 2..=n)`: each first leaves the seconds from it on.
        let top = b.high - i128::from(rule.order == Order::Increasing);
        let triangle = |side: i128| side.max(0).saturating_mul(side.saturating_add(1)) / 2;
        let up_to = |top: i128| {
            triangle(top.saturating_sub(a.low - 1)) - triangle(top.saturating_sub(a.high))
        };
        return match a.width().max(b.width()) < 1 << 40 {
            true => up_to(top) - up_to(top - b.width() - 1),
            false => i128::MAX,
        };
    }
    let items =
        (0..rule.count).map(|item| room(slots, rules, rule.key_of(item))).min().unwrap_or(0);
    let next = |runs: i128, at: i128| match rule.order {
        Order::Distinct => runs.checked_mul((items - at).max(0)),
        Order::Increasing => Some(runs.checked_mul((items - at).max(0))? / (at + 1)),
        Order::Sorted => Some(runs.checked_mul(items.checked_add(at)?)? / (at + 1)),
    };
    (0..rule.count as i128).try_fold(1, next).unwrap_or(i128::MAX)
}
