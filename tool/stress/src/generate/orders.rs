//! Makes the items of a list distinct, sorted or increasing, and leaves them alone if they are.

use super::impossible::Impossible;
use crate::collections::{FastSet, sort_by_key};
use crate::range::Range;
use crate::spec::{Kind, List, Order, Relation, Spec};
use crate::value::Value;
use fastrand::Rng;

/// Keeping one rule may break another, so all are gone through up to this many times.
const ROUNDS: usize = 8;
/// If this many guesses in a row break a rule, all would.
const GUESSES: usize = 200;

const TOO_FEW_VALUES: Impossible =
    Impossible { is_too_many: true, reason: "its ranges have too few values for its rules" };

/// Gives any value that keeps a spec.
pub type Guess<'a> = &'a dyn Fn(&Spec, &mut Rng) -> Result<Value, Impossible>;

/// Each of `members` must already keep its own spec.
pub fn repair(
    list: &List,
    members: &mut [Value],
    guess: Guess,
    rng: &mut Rng,
) -> Result<(), Impossible> {
    let mut items = Items { list, guess, rng };
    let mut strict = Vec::from_iter(list.orders.iter().filter(|order| order.is_strict()));
    sort_by_key(&mut strict, |order| order.key.len());
    for _ in 0..ROUNDS {
        if !list.item_orders.is_empty() {
            for item in members.chunks_mut(list.stride()) {
                items.repair_item(item, 0..0).then_some(()).ok_or(TOO_FEW_VALUES)?;
            }
        }
        if list.orders.iter().all(|order| order.holds(members)) {
            return Ok(());
        }
        for order in &strict {
            items.replace_repeats(members, order)?;
        }
        // The first rule of order moves whole items, and a further one only what it compares.
        let rising = list.orders.iter().filter(|order| order.relation != Relation::Distinct);
        for (at, order) in rising.enumerate() {
            sort(members, order, if at == 0 { 0..order.stride } else { order.key.clone() });
        }
    }
    Err(TOO_FEW_VALUES)
}

fn sort(members: &mut [Value], order: &Order, moved: std::ops::Range<usize>) {
    let end = order.span.end.min(members.len());
    let members = &mut members[order.span.start..end];
    if order.stride == 1 {
        return members.sort_unstable();
    }
    let mut items = Vec::from_iter(members.chunks(order.stride));
    sort_by_key(&mut items, |&item| &item[order.key.clone()]);
    let sorted = items.concat();
    for (item, new) in members.chunks_mut(order.stride).zip(sorted.chunks(order.stride)) {
        item[moved.clone()].clone_from_slice(&new[moved.clone()]);
    }
}

struct Items<'a> {
    list: &'a List,
    guess: Guess<'a>,
    rng: &'a mut Rng,
}

impl Items<'_> {
    /// Makes an item keep the rules within it, and leaves its `fixed` members alone.
    fn repair_item(&mut self, item: &mut [Value], fixed: std::ops::Range<usize>) -> bool {
        let List { item: specs, item_orders: orders, .. } = self.list;
        for attempt in 0..GUESSES {
            if orders.iter().all(|order| order.holds(item)) {
                return true;
            }
            let mut ranges = Vec::from_iter(specs.iter().map(|spec| spec.range));
            fixed.clone().for_each(|at| ranges[at] = Range::exactly(item[at].number()));
            for at in (0..item.len()).filter(|at| attempt > 0 && !fixed.contains(at)) {
                let Ok(value) = (self.guess)(&specs[at], self.rng) else { return false };
                item[at] = value;
            }
            let before = item.to_vec();
            for order in orders {
                if order.relation != Relation::Distinct && fixed.is_empty() {
                    sort(item, order, 0..order.stride);
                }
                if order.stride == 1 && specs[order.span.start].list().is_none() {
                    let span = order.span.clone();
                    spread(&mut item[span.clone()], &ranges[span], order.relation);
                }
            }
            // Sorting may have moved a value to a member whose range lacks it.
            let fits = |at: usize| ranges[at].contains(item[at].measure(&specs[at]));
            if !(0..item.len()).all(|at| fits(at) || fixed.contains(&at)) {
                item.clone_from_slice(&before);
            }
        }
        false
    }

    fn replace_repeats(&mut self, members: &mut [Value], order: &Order) -> Result<(), Impossible> {
        let (key, stride) = (order.key.clone(), order.stride);
        let specs = &self.list.item[key.clone()];
        if key.len() == 1 && specs[0].list().is_none() && self.list.item_orders.is_empty() {
            return move_to_free_numbers(members, key.start, stride, specs[0].range);
        }
        let (count, mut used) = (members.len() / stride, FastSet::default());
        let mut repeats = Vec::from_iter(members.chunks_mut(stride));
        repeats.retain(|item| !used.insert(item[key.clone()].to_vec()));
        // Where few keys are free, guessing one would take long.
        let mut listed = (!repeats.is_empty()).then(|| all_rows(specs, 8 * count + 256)).flatten();
        listed.iter_mut().for_each(|keys| self.rng.shuffle(keys));
        for item in &mut repeats {
            for attempt in 0.. {
                let new = match &mut listed {
                    Some(keys) => keys.pop().ok_or(TOO_FEW_VALUES)?,
                    None if attempt == GUESSES => return Err(TOO_FEW_VALUES),
                    None => self.guess_each(specs)?,
                };
                item[key.clone()].clone_from_slice(&new);
                let is_valid = match listed {
                    Some(_) if self.breaks_within(item, &key) => false,
                    Some(_) => self.repair_item(item, key.clone()),
                    None => self.repair_item(item, 0..0),
                };
                if is_valid && used.insert(item[key.clone()].to_vec()) {
                    break;
                }
            }
        }
        Ok(())
    }

    fn guess_each(&mut self, specs: &[Spec]) -> Result<Vec<Value>, Impossible> {
        specs.iter().map(|spec| (self.guess)(spec, self.rng)).collect()
    }

    /// Whether a rule fails that no change outside `key` could help.
    fn breaks_within(&self, item: &[Value], key: &std::ops::Range<usize>) -> bool {
        let is_within = |order: &&Order| key.start <= order.span.start && order.span.end <= key.end;
        self.list.item_orders.iter().filter(is_within).any(|order| !order.holds(item))
    }
}

/// Moves the numbers of a tuple as little as keeps a relation and their ranges, if that can be.
fn spread(numbers: &mut [Value], ranges: &[Range], relation: Relation) {
    let mut new =
        Vec::from_iter((0..numbers.len()).map(|at| ranges[at].clamp(numbers[at].number())));
    let step = i128::from(relation == Relation::Increasing);
    for at in 1..new.len() {
        if relation != Relation::Distinct {
            new[at] = ranges[at].clamp(new[at].max(new[at - 1].saturating_add(step)));
            continue;
        }
        let nearby = (0..=at as i128).flat_map(|distance| [distance, -distance]);
        let mut nearby = nearby.map(|distance| ranges[at].clamp(new[at].saturating_add(distance)));
        new[at] = nearby.find(|number| !new[..at].contains(number)).unwrap_or(new[at]);
    }
    for at in (1..new.len()).rev().filter(|_| relation != Relation::Distinct) {
        new[at - 1] = ranges[at - 1].clamp(new[at - 1].min(new[at].saturating_sub(step)));
    }
    for (number, new) in numbers.iter_mut().zip(new) {
        *number = Value::Number(new);
    }
}

/// Each repeat takes the next free number above it or, past the top, the highest free one.
fn move_to_free_numbers(
    members: &mut [Value],
    key: usize,
    stride: usize,
    range: Range,
) -> Result<(), Impossible> {
    let count = members.len() / stride;
    if count as i128 > range.count() {
        return Err(TOO_FEW_VALUES);
    }
    let mut used = FastSet::with_capacity_and_hasher(count, Default::default());
    let keys = members[key..].iter_mut().step_by(stride);
    let mut repeats = Vec::from_iter(keys.filter(|number| !used.insert(number.number())));
    sort_by_key(&mut repeats, |number| number.number());
    let (mut up, mut down) = (range.low, range.high);
    for repeat in repeats {
        up = up.max(repeat.number());
        while up < range.high && used.contains(&up) {
            up += 1;
        }
        while used.contains(&down) {
            down -= 1;
        }
        let free = if used.contains(&up) { down } else { up };
        used.insert(free);
        *repeat = Value::Number(free);
    }
    Ok(())
}

/// Every row of values for `specs`, unless there are more than `most`.
fn all_rows(specs: &[Spec], most: usize) -> Option<Vec<Vec<Value>>> {
    let mut rows = vec![Vec::new()];
    for spec in specs {
        let values = all_values(spec, most / rows.len().max(1))?;
        for row in std::mem::take(&mut rows) {
            rows.extend(values.chunks(1).map(|value| [&row, value].concat()));
        }
    }
    Some(rows)
}

fn all_values(spec: &Spec, most: usize) -> Option<Vec<Value>> {
    let numbers =
        (spec.range.count() <= most as i128).then_some(spec.range.low..=spec.range.high)?;
    let Some(list) = spec.list() else { return Some(numbers.map(Value::Number).collect()) };
    if !matches!(list.kind, Kind::Plain | Kind::Word) || spec.range.high > 64 {
        return None;
    }
    let mut values = Vec::new();
    for length in numbers {
        let specs = Vec::from_iter(list.specs().take(length as usize * list.item.len()).cloned());
        let rows = all_rows(&specs, most - values.len())?.into_iter();
        values.extend(rows.filter(|row| list.is_in_order(row)).map(Value::List));
    }
    Some(values)
}
