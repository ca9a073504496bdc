//! A run of values under rules of order, and the least valid run from a given one on.

use crate::input::draw::dice::Span;
use crate::input::guarantees::Order;
use std::ops::Range;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Number(i128),
    Word(Vec<u8>),
}

/// The values that one place allows.
#[derive(Clone)]
pub enum Slot {
    Number(Span),
    Word { letters: Vec<u8>, shortest: usize, longest: usize },
}

/// A rule on `count` items of `stride` values each. It compares the values at `key` in each item.
#[derive(Clone)]
pub struct Rule {
    pub order: Order,
    pub start: usize,
    pub count: usize,
    pub stride: usize,
    pub key: Range<usize>,
}

impl Slot {
    fn least(&self) -> Value {
        match self {
            Slot::Number(span) => Value::Number(span.low),
            Slot::Word { letters, shortest, .. } => {
                Value::Word(letters.iter().min().map_or_else(Vec::new, |&it| vec![it; *shortest]))
            }
        }
    }

    /// The least value that is no less than `floor`, or greater if `strictly`.
    fn from(&self, floor: &Value, strictly: bool) -> Option<Value> {
        match (self, floor) {
            (Slot::Number(span), Value::Number(floor)) => {
                let value = floor.checked_add(strictly.into())?.max(span.low);
                (value <= span.high).then_some(Value::Number(value))
            }
            (Slot::Word { letters, shortest, longest }, Value::Word(floor)) => {
                let kept =
                    floor.iter().take(*longest).take_while(|it| letters.contains(it)).count();
                let is_done = kept == floor.len() && (!strictly || kept < *shortest);
                let mut word = floor[..kept].to_vec();
                if !is_done {
                    let raised = (0..(kept + 1).min(*longest)).rev().find_map(|at| {
                        Some((at, *letters.iter().filter(|&it| Some(it) > floor.get(at)).min()?))
                    })?;
                    word.truncate(raised.0);
                    word.push(raised.1);
                }
                word.resize(word.len().max(*shortest), *letters.iter().min()?);
                Some(Value::Word(word))
            }
            _ => None,
        }
    }

    /// How many values it allows, or nearly `i128::MAX` if more.
    pub fn room(&self) -> i128 {
        match self {
            Slot::Number(span) => span.width().saturating_add(1),
            Slot::Word { letters, shortest, longest } if letters.len() < 2 => {
                (longest - shortest) as i128 + 1
            }
            Slot::Word { letters, shortest, longest } => (*shortest.min(&127)..=*longest.min(&127))
                .map(|length| (letters.len() as i128).saturating_pow(length as u32))
                .fold(0, i128::saturating_add),
        }
    }
}

impl Rule {
    pub fn end(&self) -> usize {
        self.start + self.count * self.stride
    }

    pub fn key_of(&self, item: usize) -> Range<usize> {
        let start = self.start + item * self.stride;
        start + self.key.start..start + self.key.end
    }

    pub fn holds(&self, values: &[Value]) -> bool {
        let mut keys: Vec<_> = (0..self.count).map(|item| &values[self.key_of(item)]).collect();
        if self.order == Order::Distinct {
            keys.sort_unstable();
        }
        keys.windows(2).all(|it| it[0] < it[1] || self.order == Order::Sorted && it[0] == it[1])
    }

    /// If `value` may not follow `before`: a floor for what may, and whether it is a strict one.
    fn objection(&self, before: &[Value], value: &Value) -> Option<(Value, bool)> {
        let at = before.len();
        let item = at.checked_sub(self.start)? / self.stride;
        let key = Some(self.key_of(item)).filter(|key| item < self.count && key.contains(&at))?;
        let (begun, is_last) = (&before[key.start..], at + 1 == key.end);
        let rival = |other: usize| before[self.key_of(other)].strip_prefix(begun).map(|it| &it[0]);
        if self.order == Order::Distinct {
            let repeats = is_last && (0..item).any(|other| rival(other) == Some(value));
            return repeats.then(|| (value.clone(), true));
        }
        let (floor, strictly) =
            (rival(item.checked_sub(1)?)?, is_last && self.order == Order::Increasing);
        (value < floor || strictly && value == floor).then(|| (floor.clone(), strictly))
    }
}

/// In a run of up to this length, each place gets several tries, as unlike ranges may need.
const SHORT: usize = 6;
const TRIES: usize = 4;

/// The least run that keeps `rules`, from `floor` on in dictionary order, or after it if `strictly`.
pub fn seek(slots: &[Slot], rules: &[Rule], floor: &[Value], strictly: bool) -> Option<Vec<Value>> {
    let mut search = Search { slots, rules, run: Vec::new() };
    while let Some(value) = floor.get(search.run.len()) {
        match search.allowed((value.clone(), false)) {
            Some(same) if same == *value => search.run.push(same),
            _ => break,
        }
    }
    let same = search.run.len();
    let is_found = same == slots.len() && !strictly
        || (0..slots.len().min(same + 1)).rev().any(|at| {
            search.run.truncate(at);
            search.complete(floor.get(at).cloned())
        });
    is_found.then_some(search.run)
}

struct Search<'a> {
    slots: &'a [Slot],
    rules: &'a [Rule],
    run: Vec<Value>,
}

impl Search<'_> {
    /// The least value that may come next, from a floor on that may be strict.
    fn allowed(&self, mut floor: (Value, bool)) -> Option<Value> {
        loop {
            let value = self.slots[self.run.len()].from(&floor.0, floor.1)?;
            match self.rules.iter().find_map(|rule| rule.objection(&self.run, &value)) {
                Some(higher) => floor = higher,
                None => return Some(value),
            }
        }
    }

    /// Fills the run with the least values, the first of them greater than `above`.
    fn complete(&mut self, mut above: Option<Value>) -> bool {
        let (start, is_short) = (self.run.len(), self.slots.len() <= SHORT);
        let mut tries = 0;
        while let Some(slot) = self.slots.get(self.run.len()).filter(|_| tries < TRIES) {
            let floor = above.take().map_or_else(|| (slot.least(), false), |it| (it, true));
            let Some(value) = self.allowed(floor) else { return false };
            self.run.push(value);
            if is_short && !self.complete(None) {
                self.run.truncate(start + 1);
                (above, tries) = (self.run.pop(), tries + 1);
            }
        }
        tries < TRIES
    }
}
