//! The loops in which a program reads, and what ends each.

use super::example::Example;
use super::links::Candidates;
use crate::collections::{VecMap, VecSet};
use crate::spec::{Declaration, Field, Form, Label};
use crate::value::Part;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone)]
pub struct Loop {
    /// Each round begins with it.
    pub head: Label,
    /// All that a round may read, the head included.
    pub body: VecSet<Label>,
    pub end: LoopEnd,
    /// Whether a round reads only a few numbers, as a query does and a test case does not.
    pub is_flat: bool,
    /// The labels that a round can end with.
    pub last_labels: VecSet<Label>,
    /// The labels that were read right after the loop.
    pub followers: VecSet<Label>,
}

#[derive(Clone, PartialEq)]
pub enum LoopEnd {
    /// It has as many rounds as the last value of `source`, plus `offset`.
    Count { source: Label, offset: i128 },
    /// Its last round begins with these values, such as a closing zero.
    Closing(Vec<(Label, i128)>),
    /// The examples show neither.
    Unknown,
}

/// The rounds of one run of a loop, as places among the parts of an input.
pub type Rounds = Vec<Range<usize>>;

impl Loop {
    /// Each time that the loop runs in `parts`.
    pub fn runs(&self, parts: &[Part]) -> Vec<Rounds> {
        let (mut runs, mut is_inside) = (Vec::<Rounds>::new(), false);
        for (at, part) in parts.iter().enumerate() {
            let label = part.label();
            if label == self.head && !is_inside {
                runs.push(Vec::new());
            }
            is_inside = label == self.head || is_inside && self.body.contains(&label);
            match runs.last_mut().filter(|_| is_inside) {
                Some(rounds) if label == self.head => rounds.push(at..at + 1),
                Some(rounds) => rounds.last_mut().expect("a run begins with a head").end += 1,
                None => {}
            }
        }
        runs
    }

    /// The part that counts the rounds of a run, and what it lacks to be their number.
    pub fn counter(&self, parts: &[Part], rounds: &Rounds) -> Option<(usize, i128)> {
        let LoopEnd::Count { source, offset } = self.end else { return None };
        let before = &parts[..rounds[0].start];
        Some((before.iter().rposition(|part| part.label() == source)?, offset))
    }

    /// How many rounds a run has yet to begin, at least.
    pub fn missing_rounds(&self, parts: &[Part], rounds: &Rounds) -> i128 {
        match (&self.end, self.counter(parts, rounds)) {
            (_, Some((at, offset))) => {
                (parts[at].value.number() + offset - rounds.len() as i128).max(0)
            }
            (LoopEnd::Closing(closing), _) => {
                let last = opening(&parts[rounds[rounds.len() - 1].clone()]);
                i128::from(!closing.iter().all(|value| last.contains(value)))
            }
            _ => 0,
        }
    }

    /// The values that end it, if any do.
    pub fn closing(&self) -> Option<&[(Label, i128)]> {
        let LoopEnd::Closing(values) = &self.end else { return None };
        Some(values)
    }

    /// Stands for the number of rounds, where no value of the input gives that.
    pub fn rounds_field(&self) -> Field {
        Field { label: self.head, node: u32::MAX }
    }

    /// The first label of a round that is written in the input.
    pub(super) fn first_value(&self, declarations: &[Arc<Declaration>]) -> Option<Label> {
        let written = declarations.iter().filter(|known| known.spec.form != Form::MORE);
        written.map(|declaration| declaration.label).find(|label| self.body.contains(label))
    }
}

/// The innermost loop that reads `label`.
pub fn innermost(loops: &[Loop], label: Label) -> Option<&Loop> {
    loops.iter().rev().find(|looped| looped.body.contains(&label))
}

/// A label is a head if it comes twice with no earlier head in between.
pub fn find(examples: &[Example], declarations: &[Arc<Declaration>]) -> Vec<Loop> {
    let mut loops: Vec<Loop> = Vec::new();
    for head in declarations.iter().map(|declaration| declaration.label) {
        let mut body = VecSet::new();
        for example in examples {
            let mut round: Option<Vec<Label>> = None;
            for label in example.parts.iter().map(|part| part.label()) {
                if label == head {
                    body.extend(round.replace(vec![head]).unwrap_or_default());
                } else if loops.iter().any(|outer| outer.head == label) {
                    round = None;
                } else if let Some(round) = &mut round {
                    round.push(label);
                }
            }
        }
        if !body.is_empty() {
            let (last_labels, followers) = Default::default();
            let found =
                Loop { head, body, end: LoopEnd::Unknown, is_flat: true, last_labels, followers };
            loops.push(described(found, examples));
        }
    }
    let heads = Vec::from_iter(loops.iter().map(|inner| inner.head));
    for looped in &mut loops {
        let is_long = |declaration: &Arc<Declaration>| {
            let label = declaration.label;
            let is_inner_head = label != looped.head && heads.contains(&label);
            looped.body.contains(&label) && (is_inner_head || !declaration.spec.is_short())
        };
        looped.is_flat = !declarations.iter().any(is_long);
    }
    loops
}

fn described(mut found: Loop, examples: &[Example]) -> Loop {
    let (mut counts, mut last_openings, mut other_openings) =
        (Candidates::default(), Vec::new(), Vec::new());
    for example in examples {
        let parts = example.parts;
        let (mut latest, mut noted) = (VecMap::new(), 0);
        for rounds in found.runs(parts) {
            let (start, end) = (rounds[0].start, rounds[rounds.len() - 1].end);
            if end == parts.len() && !example.is_whole {
                continue;
            }
            let numbers = parts[noted..start].iter().filter(|part| part.declaration.is_number());
            latest.extend(numbers.map(|part| (part.label(), part.value.number())));
            noted = end;
            counts.observe(rounds.len() as i128, &latest);
            found.followers.extend(parts.get(end).map(|part| part.label()));
            for round in rounds {
                found.last_labels.insert(parts[round.end - 1].label());
                let openings =
                    if round.end == end { &mut last_openings } else { &mut other_openings };
                openings.push(opening(&parts[round]));
            }
        }
    }
    let mut closing = last_openings.first().cloned().unwrap_or_default();
    closing.retain(|value| last_openings.iter().all(|opening| opening.contains(value)));
    let closes = |opening: &Vec<(Label, i128)>| closing.iter().all(|value| opening.contains(value));
    found.end = match counts.best() {
        Some((source, offset)) => LoopEnd::Count { source, offset },
        None if counts.varies && !other_openings.iter().any(closes) => LoopEnd::Closing(closing),
        None => LoopEnd::Unknown,
    };
    found
}

/// The numbers of a round's first `read!`.
fn opening(round: &[Part]) -> Vec<(Label, i128)> {
    let call = round[0].label().call;
    let numbers =
        round.iter().filter(|part| part.label().call == call && part.declaration.is_number());
    numbers.map(|part| (part.label(), part.value.number())).collect()
}
