//! The values that may be counts, and what they may count.
//!
//! A trace does not say what a count counts, so whatever has about that length is a candidate.

use crate::stress::drawn::trace::{Choice, Item, Kind, List, Trace, gather};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

/// With at most this many things, the costlier edits are tried too.
pub const FEW: usize = 12;

#[derive(Clone)]
pub struct Count {
    pub declaration: usize,
    pub item: usize,
    pub value: usize,
    /// The declarations after it, up to its next reading.
    pub scope: Range<usize>,
}

impl Count {
    pub fn choice<'a>(&self, trace: &'a mut Trace) -> &'a mut Choice {
        match &mut trace.declarations[self.declaration].items[self.item] {
            Item::Choice(choice) => choice,
            Item::List(_) => unreachable!("a count is a choice"),
        }
    }
}

pub enum Counted {
    /// The lists of these variables, at these depths.
    Lists {
        places: Vec<(Arc<str>, usize)>,
        /// Whether values that name one of the counted things are renumbered.
        renumbers: bool,
        /// Whether the values that stay go to the ends of their ranges, to keep a sum large.
        inflates: bool,
    },
    /// The removed vertex becomes this one.
    MergedInto(usize),
    /// Runs of declarations.
    Rounds(Vec<Range<usize>>),
    /// The letters of the word with this number in the trace.
    Word(usize),
}

pub fn counts(trace: &Trace) -> Vec<Count> {
    let (mut next_reading, mut counts) = (HashMap::new(), Vec::new());
    for (at, declaration) in trace.declarations.iter().enumerate().rev() {
        let end = next_reading.insert(&declaration.name, at).unwrap_or(trace.declarations.len());
        for (item, it) in declaration.items.iter().enumerate().rev() {
            if let Item::Choice(choice) = it
                && let Ok(value @ 1..) = usize::try_from(choice.value)
                && choice.value > choice.low
            {
                counts.push(Count { declaration: at, item, value, scope: at + 1..end });
            }
        }
    }
    counts.reverse();
    counts
}

/// What `count` may count, each with the number of things to select from.
pub fn counted_by(count: &Count, trace: &Trace) -> Vec<(usize, Counted)> {
    let (value, mut places, mut choices) = (count.value, Vec::new(), Vec::new());
    for declaration in &trace.declarations[count.scope.clone()] {
        fitting_depths(&declaration.items, value, 0, &mut |depth| {
            let place = (declaration.name.clone(), depth);
            if !places.contains(&place) {
                places.push(place);
            }
        });
        gather(&declaration.items, None, &mut choices);
    }
    // A count far above the length of the input is a bound, which lowering values deals with.
    let has_vertices = value <= 2 * choices.len() + FEW
        && choices.iter().any(|(it, around)| {
            names_one_of(it, value) && matches!(around, None | Some(Kind::Plain | Kind::Tree))
        });
    let lists = |places: &[_], renumbers, inflates| {
        (value, Counted::Lists { places: places.to_vec(), renumbers, inflates })
    };
    let mut all = Vec::new();
    all.extend(has_vertices.then(|| lists(&places, true, false)));
    all.extend((!places.is_empty()).then(|| lists(&places, false, false)));
    if places.len() > 1 {
        all.extend(places.chunks(1).map(|place| lists(place, false, false)));
    }
    if value <= FEW {
        all.extend((!places.is_empty()).then(|| lists(&places, has_vertices, true)));
        all.extend(
            (0..value).filter(|_| has_vertices).map(|into| (value, Counted::MergedInto(into))),
        );
    }
    for (at, rounds) in loops(trace, count.scope.clone()).into_iter().enumerate() {
        // A crash may have ended the first loop early.
        if rounds.len().abs_diff(value) <= 1
            || at == 0 && rounds.len() < value && count.scope.start == rounds[0].start
        {
            all.push((rounds.len(), Counted::Rounds(rounds)));
        }
    }
    all
}

pub fn fits(list: &List, count: usize) -> bool {
    list.kind != Kind::Tree && !list.elements.is_empty() && list.elements.len().abs_diff(count) <= 1
}

fn fitting_depths(items: &[Item], count: usize, depth: usize, found: &mut dyn FnMut(usize)) {
    for item in items {
        if let Item::List(list) = item {
            if fits(list, count) {
                found(depth);
            }
            // The elements have one structure.
            list.elements
                .iter()
                .take(FEW)
                .for_each(|it| fitting_depths(it, count, depth + 1, found));
        }
    }
}

pub fn names_one_of(choice: &Choice, count: usize) -> bool {
    matches!(choice.low, 0 | 1) && choice.high - choice.low + 1 == count as i128
}

/// The rounds of each loop in `scope`, but not of loops within the first round of another.
pub fn loops(trace: &Trace, scope: Range<usize>) -> Vec<Vec<Range<usize>>> {
    let name = |at: usize| &trace.declarations[at].name;
    let mut readings = HashMap::<_, Vec<usize>>::new();
    scope.clone().for_each(|at| readings.entry(name(at)).or_default().push(at));
    let (mut all, mut at) = (Vec::new(), scope.start);
    while at < scope.end {
        let starts = &readings[name(at)];
        let last = starts[starts.len() - 1];
        if starts[0] < at || last == at {
            at += 1;
            continue;
        }
        let end = (last..scope.end).find(|&it| readings[name(it)][0] > last).unwrap_or(scope.end);
        let ends = starts[1..].iter().copied().chain([end]);
        all.push(starts.iter().zip(ends).map(|(&start, end)| start..end).collect());
        at = starts[1];
    }
    all
}
