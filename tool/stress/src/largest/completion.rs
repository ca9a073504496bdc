//! Finishes an input that a program has not lived to ask for, by repeating the rounds it has read.

use crate::draw::Ending;
use crate::generate::Plan;
use crate::steer::Steering;
use crate::structure::{Loop, LoopEnd, Rounds};
use crate::value::{Part, Value};
use anyhow::Result;

/// Whether `parts` could be made whole.
pub fn complete(
    parts: &mut Vec<Part>,
    ending: Ending,
    plan: &Plan,
    steering: &mut Steering,
) -> Result<bool> {
    let structure = steering.structure;
    let Some(last) = parts.last().map(|part| part.declaration.label) else { return Ok(false) };
    let open =
        Vec::from_iter(structure.loops.iter().rev().filter(|looped| looped.body.contains(&last)));
    for (depth, looped) in open.iter().enumerate() {
        let Some(mut rounds) = looped.runs(parts).pop() else { return Ok(false) };
        // A program that was killed has not told all of its last round. A crash may be due to that round.
        let is_last_whole = ending == Ending::Crashed && looped.last_labels.contains(&last);
        if depth == 0 && rounds.len() > 1 && !is_last_whole {
            parts.truncate(rounds.pop().map_or(0, |round| round.start));
        }
        if !parts.last().is_some_and(|last| looped.last_labels.contains(&last.declaration.label)) {
            return Ok(false);
        }
        repeat_rounds(parts, looped, &rounds, plan);
        let outer = open.get(depth + 1);
        let has_tail = looped.followers.iter().any(|follower| {
            outer.is_none_or(|outer| outer.head != *follower && outer.body.contains(follower))
        });
        if has_tail {
            let Some(tail) = tail(looped, outer.copied(), plan, steering)? else {
                return Ok(false);
            };
            parts.extend(tail);
        }
    }
    Ok(!open.is_empty() && structure.is_whole(parts))
}

fn repeat_rounds(parts: &mut Vec<Part>, looped: &Loop, rounds: &Rounds, plan: &Plan) {
    let missing = match looped.end {
        LoopEnd::Closing(_) => {
            plan.caps.get(&looped.rounds_field()).map_or(0, |wanted| wanted - rounds.len() as i128)
        }
        _ => looped.missing_rounds(parts, rounds),
    };
    for round in rounds.iter().cycle().take(missing.max(0) as usize) {
        parts.extend_from_within(round.clone());
    }
    if let LoopEnd::Closing(closing) = &looped.end {
        let opening = parts[rounds[0].clone()].iter().take_while(|part| {
            part.declaration.label.call == looped.head.call && part.declaration.is_number()
        });
        let closed = |part: &Part| {
            let value = closing.iter().find(|(label, _)| *label == part.declaration.label);
            Part {
                value: value.map_or(part.value.clone(), |&(_, value)| Value::Number(value)),
                ..part.clone()
            }
        };
        parts.extend(Vec::from_iter(opening.map(closed)));
    }
}

/// What is read after a loop, from a draw in which the loop is short. Nothing else may depend on its length.
fn tail(
    looped: &Loop,
    outer: Option<&Loop>,
    plan: &Plan,
    steering: &mut Steering,
) -> Result<Option<Vec<Part>>> {
    let field = match looped.end {
        LoopEnd::Count { source, .. }
            if steering.structure.links.iter().all(|link| link.source != source) =>
        {
            source.field()
        }
        LoopEnd::Closing(_) => looped.rounds_field(),
        _ => return Ok(None),
    };
    let mut short = plan.clone();
    short.caps.insert(field, 1);
    let draw = steering.draw(&short)?;
    let Some(end) =
        looped.runs(&draw.parts).first().and_then(|rounds| rounds.last()).map(|round| round.end)
    else {
        return Ok(None);
    };
    let is_in_round = |part: &&Part| {
        outer.is_none_or(|outer| {
            outer.head != part.declaration.label && outer.body.contains(&part.declaration.label)
        })
    };
    Ok(draw.is_valid().then(|| draw.parts[end..].iter().take_while(is_in_round).cloned().collect()))
}
