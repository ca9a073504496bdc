//! Lists and tuples with a rule of order are read twice.
//!
//! The first part of `(1..=n, 1..=m) is increasing` cannot be chosen before the range of the second
//! is known. So the first reading is a rehearsal, which leaves no record. Its values are mended,
//! and become the script of the second.

use super::build::order::{within, Items};
use super::build::run::{Rule, Slot, Value};
use super::choose::Script;
use super::fit::Need;
use super::layout::Mark;
use super::Drawer;
use crate::input::guarantees::{Order, OrderRules};
use std::mem::replace;

/// A room this large never runs out.
const AMPLE: i128 = 1 << 60;

/// A list or a tuple that has a rule, while it is read.
struct Frame {
    rules: OrderRules,
    /// How many lists are around its values.
    depth: usize,
    start: usize,
    /// Where each value of its first item begins, and then the second item.
    offsets: Vec<usize>,
    /// The length of the list, once it is open.
    count: Option<usize>,
    /// How many rules lie before it.
    rules_before: usize,
}

pub struct Rehearsal {
    values: Vec<Value>,
    slots: Vec<Slot>,
    /// Those that are read to their end, but for what lies in the later items of a list.
    rules: Vec<Rule>,
    frames: Vec<Frame>,
    position: usize,
    mark: Mark,
}

impl Rehearsal {
    /// A number, a word or a list of `length` begins within `depth` lists.
    pub fn begin_value(&mut self, depth: usize, length: Option<usize>) {
        for frame in &mut self.frames {
            frame.count = frame.count.or(length);
            if frame.depth == depth && frame.offsets.len() <= frame.rules.width {
                frame.offsets.push(self.values.len() - frame.start);
            }
        }
    }

    pub fn push(&mut self, depth: usize, slot: Slot, value: Value) {
        self.begin_value(depth, None);
        self.slots.push(slot);
        self.values.push(value);
    }

    /// The last `count` numbers are a permutation of `slot`, and may become any other.
    pub fn free_permutation(&mut self, count: usize, slot: Slot) {
        let start = self.values.len() - count;
        self.slots[start..].fill(slot);
        self.rules.push(Rule { order: Order::Distinct, start, count, stride: 1, key: 0..1 });
    }

    fn script(&self) -> Script {
        let mut choices = Vec::new();
        for (value, slot) in self.values.iter().zip(&self.slots) {
            match (value, slot) {
                (Value::Word(word), Slot::Word { letters, .. }) => {
                    let indices =
                        word.iter().filter_map(|it| letters.iter().position(|own| own == it));
                    choices.extend(std::iter::once(word.len()).chain(indices).map(|it| it as i128));
                }
                (Value::Number(number), _) => choices.push(*number),
                (Value::Word(_), Slot::Number(_)) => unreachable!("items have one type"),
            }
        }
        Script(choices.into_iter())
    }
}

impl Drawer {
    /// Whether what begins here is to be read once more, before [`Drawer::end_rehearsal`].
    pub fn begin_rehearsal(&mut self) -> bool {
        if self.chooser.is_dictated() || self.is_rehearsing() {
            return false;
        }
        self.records.suspend();
        self.rehearsal = Some(Rehearsal {
            values: Vec::new(),
            slots: Vec::new(),
            rules: Vec::new(),
            frames: Vec::new(),
            position: self.labels.position,
            mark: self.layout.mark.clone(),
        });
        true
    }

    pub fn is_rehearsing(&self) -> bool {
        self.rehearsal.is_some()
    }

    pub fn end_rehearsal(&mut self) {
        let Some(rehearsal) = self.rehearsal.take() else { return };
        self.records.resume();
        self.understudy = Some(replace(&mut self.chooser, Box::new(rehearsal.script())));
        (self.labels.position, self.layout.mark) = (rehearsal.position, rehearsal.mark);
    }

    pub fn end_performance(&mut self) {
        self.chooser = self.understudy.take().expect("a rehearsal came first");
    }

    pub fn begin_order(&mut self, rules: &OrderRules) {
        let Some(rehearsal) = &mut self.rehearsal else { return };
        rehearsal.frames.push(Frame {
            rules: rules.clone(),
            depth: self.labels.depth() + usize::from(rules.tuple_items.is_none()),
            start: rehearsal.values.len(),
            offsets: Vec::new(),
            count: rules.tuple_items,
            rules_before: rehearsal.rules.len(),
        });
    }

    pub fn end_order(&mut self) {
        let Some(rehearsal) = &mut self.rehearsal else { return };
        let frame = rehearsal.frames.pop().expect("a rule has begun");
        let Frame { start, rules_before, .. } = frame;
        let (length, count) = (rehearsal.values.len() - start, frame.count.unwrap_or(0));
        if length == 0 || length % count != 0 {
            return;
        }
        let (stride, is_list) = (length / count, frame.rules.tuple_items.is_none());
        let offset = |value: usize| frame.offsets.get(value).map_or(stride, |&it| it.min(stride));
        let rule = |(order, part): &(Order, std::ops::Range<usize>)| Rule {
            order: *order,
            start: 0,
            count,
            stride,
            key: offset(part.start)..offset(part.end),
        };
        let own: Vec<Rule> = frame.rules.orders.iter().map(rule).collect();
        let first_items = start..start + if is_list { stride } else { length };
        let inner = within(&rehearsal.rules[rules_before..], &first_items);
        let (values, slots) = (&mut rehearsal.values[start..], &rehearsal.slots[start..]);
        let mut items = Items { values, slots, own: &own, inner: &inner };
        let mended = if is_list { items.mend_list() } else { items.mend_tuple() };
        let is_strict = |rule: &&Rule| rule.order != Order::Sorted;
        let asks = self.traces_needs;
        let rooms: Vec<i128> =
            own.iter().filter(|it| asks && is_strict(it)).map(|it| items.room(it)).collect();
        if rehearsal.frames.is_empty() {
            rehearsal.rules.clear();
        } else {
            rehearsal.rules.extend(own.into_iter().map(|rule| Rule { start, ..rule }));
        }
        let lists = self.labels.outermost_length().unwrap_or(1);
        for (at, room) in rooms.into_iter().enumerate().filter(|it| it.1 < AMPLE) {
            self.need(2 * at + usize::from(is_list), || Need::room(lists, count, room));
        }
        if mended.is_none() {
            self.refuse(format_args!("no {count} items in these ranges keep its rules"));
        }
    }
}
