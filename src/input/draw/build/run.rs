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

/// Runs of this length are searched with more than one try at each place.
const SHORT: usize = 8;

/// The least run that keeps `rules`, from `floor` on in dictionary order, or after it if `strictly`.
pub fn seek(slots: &[Slot], rules: &[Rule], floor: &[Value], strictly: bool) -> Option<Vec<Value>> {
    let allowed = |before: &[Value], mut bound: (Value, bool)| loop {
        let value = slots[before.len()].from(&bound.0, bound.1)?;
        match rules.iter().find_map(|rule| rule.objection(before, &value)) {
            Some(higher) => bound = higher,
            None => return Some(value),
        }
    };
    let completed = |run: &mut Vec<Value>| {
        while let Some(slot) = slots.get(run.len()) {
            run.push(allowed(run, (slot.least(), false))?);
        }
        Some(())
    };
    let mut run = Vec::new();
    while let Some(value) = floor.get(run.len()) {
        match allowed(&run, (value.clone(), false)) {
            Some(same) if same == *value => run.push(same),
            _ => break,
        }
    }
    if run.len() == slots.len() && !strictly {
        return Some(run);
    }
    for at in (0..slots.len().min(run.len() + 1)).rev() {
        let mut bound = floor.get(at).map_or((slots[at].least(), false), |it| (it.clone(), true));
        for _ in 0..if slots.len() <= SHORT { SHORT } else { 1 } {
            run.truncate(at);
            let Some(value) = allowed(&run, bound) else { break };
            bound = (value.clone(), true);
            run.push(value);
            if completed(&mut run).is_some() {
                return Some(run);
            }
        }
    }
    None
}
