//! Lowers by one a size that is no plain length, such as the `n` of `2 * n`, and removes items from
//! the middle of what follows. The replay cuts off what is then too much.

use super::edit::Edit;
use crate::collections::VecSet;
use crate::spec::Kind;
use crate::structure::Structure;
use crate::value::{Part, Value, scope_of};

pub fn edits<'a>(parts: &'a [Part], structure: &'a Structure) -> Vec<Edit<'a>> {
    let mut edits = Vec::new();
    let is_such_a_size = |&at: &usize| structure.caps.contains_key(&parts[at].label().field());
    for at in (0..parts.len()).filter(is_such_a_size) {
        scope_of(parts, at).for_each(|later| add_edits(parts, at, later, &mut edits));
    }
    edits
}

fn add_edits<'a>(parts: &'a [Part], at: usize, later: usize, edits: &mut Vec<Edit<'a>>) {
    let (size, part) = (parts[at].value.number(), &parts[later]);
    let lowered = move || {
        let mut parts = parts.to_vec();
        parts[at].value = Value::Number(size - 1);
        parts
    };
    let Some(list) = part.spec().list().filter(|list| list.kind != Kind::Tuple) else {
        let without =
            move |count| Some([&lowered()[..later], parts.get(later + count..)?].concat());
        return edits.extend([1, 2, 4].map(|count: usize| Edit::new(0, move || without(count))));
    };
    let without = move |start: usize, count: usize| {
        let mut parts = lowered();
        let Value::List(members) = &mut parts[later].value else { return None };
        members.drain(start * list.stride()..members.len().min((start + count) * list.stride()));
        Some(parts)
    };
    let items = part.value.measure(part.spec()) as usize;
    for count in VecSet::from([1, 2, items / size.max(1) as usize, items / 2].map(|n| n.max(1))) {
        let share = 1_000_000 * count / items.max(count);
        for start in (0..=items.saturating_sub(count)).step_by(if count > 2 { count } else { 1 }) {
            edits.push(Edit::new(share, move || without(start, count)));
        }
    }
}
