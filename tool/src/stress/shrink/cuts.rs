//! Edits that remove elements, letters, vertices and rounds of a loop, together with their count.

use super::counts::{Count, Counted, FEW, counted_by, counts, fits, loops, names_one_of};
use super::edit::Edit;
use super::selection::Selection;
use crate::stress::drawn::trace::{Item, Kind, List, Trace, gather_mut};
use std::ops::Range;
use std::sync::Arc;

struct Cut {
    what: Arc<(Option<Count>, Counted)>,
    selection: Selection,
    length: usize,
}

pub fn all(trace: &Trace) -> Vec<Box<dyn Edit>> {
    let mut targets = Vec::new();
    for count in counts(trace) {
        let counted = counted_by(&count, trace);
        targets.extend(counted.into_iter().map(|(length, it)| (length, Some(count.clone()), it)));
    }
    // A loop with no count ends at a closing line, or with the file.
    let uncounted = loops(trace, 0..trace.declarations.len()).into_iter().next();
    targets.extend(uncounted.map(|rounds| (rounds.len(), None, Counted::Rounds(rounds))));
    let mut number = 0;
    each_list(&mut trace.clone(), 0..trace.declarations.len(), &mut |_, _, list| {
        if let Kind::Word(_) = list.kind {
            targets.push((list.elements.len(), None, Counted::Word(number)));
            number += 1;
        }
    });

    let mut cuts = Vec::new();
    for (length, count, counted) in targets {
        let what = Arc::new((count, counted));
        cuts.extend(Selection::all(length).into_iter().map(|selection| Cut {
            what: what.clone(),
            selection,
            length,
        }));
    }
    cuts.retain(|cut| {
        !matches!(cut.what.1, Counted::MergedInto(_))
            || cut.selection.removed_below(cut.length) == 1
    });
    let mut edits = super::vertices::all(trace);
    let size = |cut: &Cut| cut.selection.removed_below(cut.length);
    edits.extend(cuts.into_iter().map(|cut| (size(&cut), Box::new(cut) as _)));
    // Those that remove the greatest share of a long row come first, whatever the row.
    edits.sort_by_key(|(size, _)| std::cmp::Reverse(size.next_power_of_two()));
    edits.into_iter().map(|(_, edit)| edit).collect()
}

fn each_list(
    trace: &mut Trace,
    scope: Range<usize>,
    visit: &mut dyn FnMut(&Arc<str>, usize, &mut List),
) {
    fn walk(items: &mut [Item], depth: usize, visit: &mut dyn FnMut(usize, &mut List)) {
        for item in items {
            if let Item::List(list) = item {
                visit(depth, list);
                list.elements.iter_mut().for_each(|it| walk(it, depth + 1, visit));
            }
        }
    }
    for it in &mut trace.declarations[scope] {
        walk(&mut it.items, 0, &mut |depth, list| visit(&it.name, depth, list));
    }
}

impl Cut {
    fn renumber(&self, trace: &mut Trace, count: &Count, merged_into: Option<usize>) {
        let mut choices = Vec::new();
        for declaration in &mut trace.declarations[count.scope.clone()] {
            if !matches!(&declaration.items[..], [Item::List(it)] if it.kind == Kind::Permutation) {
                gather_mut(&mut declaration.items, &mut choices);
            }
        }
        for choice in choices.into_iter().filter(|it| names_one_of(it, count.value)) {
            let index = (choice.value - choice.low) as usize;
            let index = merged_into.filter(|_| self.selection.removes(index)).unwrap_or(index);
            choice.value = choice.low + self.selection.moved(index, count.value) as i128;
        }
    }
}

impl Edit for Cut {
    fn apply(&self, trace: &Trace) -> Option<Trace> {
        let (selection, mut trace) = (self.selection, trace.clone());
        if let Some(count) = &self.what.0 {
            let choice = count.choice(&mut trace);
            choice.value -= selection.removed_below(self.length) as i128;
            if choice.value < choice.low {
                return None;
            }
        }
        match &*self.what {
            (Some(count), Counted::Lists { places, renumbers, inflates }) => {
                each_list(&mut trace, count.scope.clone(), &mut |name, depth, list| {
                    if fits(list, count.value)
                        && places.iter().any(|it| it.0 == *name && it.1 == depth)
                    {
                        // They move to the end, so a list that the count does not count stays whole.
                        let removed = selection.split_off(&mut list.elements);
                        list.elements.extend(removed);
                        if *inflates {
                            inflate(list);
                        }
                    }
                });
                if *renumbers {
                    self.renumber(&mut trace, count, None);
                }
            }
            (Some(count), Counted::MergedInto(into)) => {
                self.renumber(&mut trace, count, Some(*into))
            }
            (_, Counted::Rounds(rounds)) => {
                let mut stays = vec![true; trace.declarations.len()];
                for (_, round) in rounds.iter().enumerate().filter(|it| selection.removes(it.0)) {
                    stays[round.clone()].fill(false);
                }
                let mut stays = stays.into_iter();
                trace.declarations.retain(|_| stays.next() == Some(true));
            }
            (_, Counted::Word(wanted)) => {
                let (mut numbers, whole) = (0.., 0..trace.declarations.len());
                each_list(&mut trace, whole, &mut |_, _, list| {
                    if matches!(list.kind, Kind::Word(_)) && numbers.next() == Some(*wanted) {
                        selection.split_off(&mut list.elements);
                    }
                });
            }
            (None, _) => return None,
        }
        Some(trace)
    }
}

fn inflate(list: &mut List) {
    let mut choices = Vec::new();
    list.elements.iter_mut().for_each(|element| gather_mut(element, &mut choices));
    for choice in choices.into_iter().filter(|it| it.distance() > FEW as u128) {
        choice.value = if choice.value < 0 { choice.low } else { choice.high };
    }
}
