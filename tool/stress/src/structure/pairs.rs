//! Which two fields may be the ends of an edge or of a span.

use super::example::Example;
use super::loops::{Loop, innermost};
use crate::collections::{VecMap, sort_by_key};
use crate::spec::{Field, Form, Kind};
use crate::value::Choice;

/// The second end is at most this many values after the first.
const FARTHEST: usize = 3;

#[derive(Clone, Copy)]
pub struct Pair {
    pub other: Field,
    pub is_second: bool,
}

/// Two fields are a pair if they are read together, and their ranges end at about the same value
/// whenever the first is at its lowest. That holds for `l in 1..=n` with `r in l..=n`, and with
/// `length in 1..=n - l + 1` too.
pub fn find(examples: &[Example], loops: &[Loop]) -> VecMap<Field, Pair> {
    let mut agree = VecMap::<(Field, Field), bool>::new();
    for example in examples {
        let mut recent: Vec<(Option<Field>, Choice)> = Vec::new();
        for part in example.parts {
            let label = part.label();
            let group = match part.spec().kind() {
                None | Some(Kind::Tuple) => innermost(loops, label).map(Loop::rounds_field),
                Some(Kind::Plain) => Some(label.field()),
                Some(_) => continue,
            };
            part.numbers(&mut |field, spec, value| {
                if spec.form != Form::INTEGER {
                    return;
                }
                for (its_group, first) in recent.iter().rev().take(FARTHEST) {
                    if *its_group == group && first.field < field && first.value == first.range.low
                    {
                        *agree.entry((first.field, field)).or_insert(true) &=
                            first.range.high.abs_diff(spec.range.high) <= 1;
                    }
                }
                recent.push((group, Choice { field, range: spec.range, value }));
            });
        }
    }
    let (mut agree, mut pairs) = (agree.into_vec(), VecMap::new());
    sort_by_key(&mut agree, |(fields, _)| *fields);
    for ((first, second), _) in agree.into_iter().filter(|(_, agrees)| *agrees) {
        if !pairs.contains_key(&first) && !pairs.contains_key(&second) {
            pairs.insert(first, Pair { other: second, is_second: false });
            pairs.insert(second, Pair { other: first, is_second: true });
        }
    }
    pairs
}
