//! Moves values towards the simplest: alone, and in the groups that must move together.

use super::edit::Edit;
use crate::collections::sort_by_key;
use crate::structure::Structure;
use crate::value::{Choice, Part, choices, with_choices};
use std::sync::Arc;

/// With at most this many values, every two of them are tried together.
const FEW: usize = 16;
/// Beyond this many, a value alone is only tried at its simplest.
const MANY: usize = 500;

#[derive(Clone, Copy)]
enum Step {
    /// To at most this distance from the simplest.
    Within(u128),
    /// The values keep their order, and close up.
    Ranks,
    Positive,
    /// The first goes to its simplest, and the others keep their differences to it.
    Slide,
    Closer(u128),
    /// The second takes as much of the first as its range allows, so that their sum stays.
    Shift,
    Swap,
    /// Every value of the first one's range that equals one of the two becomes the other.
    Rename,
}

pub fn edits<'a>(parts: &'a [Part], _: &'a Structure) -> Vec<Edit<'a>> {
    let choices: Arc<[Choice]> = choices(parts).into();
    let by_field = groups(&choices, |choice| choice.field);
    let by_range = groups(&choices, |choice| (choice.range.low, choice.range.high));
    let by_value = groups(&choices, |choice| choice.value);
    let mut edits: Vec<Edit> = Vec::new();
    let mut add = |members: &[usize], steps: &mut dyn Iterator<Item = Step>| {
        let members: Arc<[usize]> = members.into();
        for step in steps {
            let (members, choices) = (members.clone(), choices.clone());
            edits.push(Edit::new(0, move || {
                let changes = changes(step, &members, &choices)?;
                changes.iter().any(|&(at, value)| choices[at].value != value).then(|| {
                    let mut values = Vec::from_iter(choices.iter().map(|choice| choice.value));
                    changes.iter().for_each(|&(at, value)| values[at] = value);
                    with_choices(parts, &mut |at, _| values[at])
                })
            }));
        }
    };
    // As many steps whatever the values are now, so that an edit keeps its place in the list.
    let powers = |members: &[usize]| {
        let width = members.iter().map(|&at| choices[at].range.width()).max();
        (0..i128::BITS - width.unwrap_or(0).leading_zeros()).rev().map(|bit| 1 << bit)
    };
    let coarse = [Step::Within(0), Step::Within(1), Step::Ranks, Step::Positive, Step::Slide];
    let fine = |members: &[usize]| coarse.into_iter().chain(powers(members).map(Step::Closer));

    for members in by_range.iter().chain(&by_field) {
        add(members, &mut fine(members));
        let lengths = std::iter::successors(Some(members.len() / 2), |length| Some(length / 2));
        for run in
            lengths.take_while(|&length| length > 3).flat_map(|length| members.chunks(length))
        {
            add(run, &mut [Step::Within(0)].into_iter());
        }
    }
    for members in by_value.iter().filter(|_| choices.len() <= MANY) {
        add(members, &mut fine(members));
    }
    for at in 0..choices.len() {
        add(&[at], &mut fine(&[at]).take(if choices.len() <= MANY { usize::MAX } else { 1 }));
    }
    for second in (0..choices.len()).filter(|_| choices.len() <= FEW) {
        for pair in (0..second).map(|first| [first, second]) {
            add(&pair, &mut [Step::Swap, Step::Rename, Step::Shift].into_iter());
            if choices.len() <= FEW / 3 || pair[1] - pair[0] == 1 {
                add(&pair, &mut powers(&pair).map(Step::Closer));
            }
        }
    }
    edits
}

/// The places of the choices that share a key with another.
fn groups<K: PartialOrd>(choices: &[Choice], key: fn(&Choice) -> K) -> Vec<Vec<usize>> {
    let mut places = Vec::from_iter(0..choices.len());
    sort_by_key(&mut places, |&at| key(&choices[at]));
    let groups = places.chunk_by(|&one, &other| key(&choices[one]) == key(&choices[other]));
    groups.filter(|group| group.len() > 1).map(Vec::from).collect()
}

fn distance(choice: &Choice) -> u128 {
    choice.value.abs_diff(choice.range.simplest())
}

fn at_distance(choice: &Choice, distance: u128) -> Option<i128> {
    let simplest = choice.range.simplest();
    let value = match choice.value < simplest {
        true => simplest.checked_sub_unsigned(distance),
        false => simplest.checked_add_unsigned(distance),
    };
    value.filter(|&value| choice.range.contains(value))
}

/// The new values of the choices at `members`.
fn changes(step: Step, members: &[usize], all: &[Choice]) -> Option<Vec<(usize, i128)>> {
    let each = |new: &dyn Fn(&Choice) -> Option<i128>| {
        members.iter().map(|&at| Some((at, new(&all[at])?))).collect()
    };
    let ends = [members[0], members[members.len() - 1]];
    let [first, second] = ends.map(|at| &all[at]);
    let magnitude = |choice: &Choice| (distance(choice), choice.value < 0);
    match step {
        Step::Within(most) => each(&|choice| at_distance(choice, distance(choice).min(most))),
        Step::Positive => each(&|choice| Some(choice.value.checked_abs()?.min(choice.range.high))),
        Step::Slide => {
            each(&|choice| choice.value.checked_sub(first.value - first.range.simplest()))
        }
        Step::Closer(by) => each(&|choice| at_distance(choice, distance(choice).checked_sub(by)?)),
        Step::Ranks => {
            let mut distances = Vec::from_iter(members.iter().map(|&at| distance(&all[at])));
            distances.push(0);
            sort_by_key(&mut distances, |&distance| distance);
            distances.dedup();
            each(&|choice| {
                at_distance(choice, distances.binary_search(&distance(choice)).ok()? as u128)
            })
        }
        Step::Shift => {
            let range = second.range;
            let end = if second.value < range.simplest() { range.low } else { range.high };
            let by = distance(first).min(end.abs_diff(second.value));
            let giver = at_distance(first, distance(first) - by)?;
            Some(vec![(ends[0], giver), (ends[1], at_distance(second, distance(second) + by)?)])
        }
        _ if first.range != second.range || magnitude(first) <= magnitude(second) => None,
        Step::Swap => Some([(ends[0], second.value), (ends[1], first.value)].into()),
        Step::Rename => {
            let both = [first.value, second.value];
            let other = |at: usize| both[usize::from(all[at].value == first.value)];
            let is_one =
                |&at: &usize| all[at].range == first.range && both.contains(&all[at].value);
            Some((0..all.len()).filter(is_one).map(|at| (at, other(at))).collect())
        }
    }
}
