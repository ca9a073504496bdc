//! Finishes an input that a program has not lived to ask for, by repeating the rounds it has read.

use crate::draw::Ending;
use crate::generate::Plan;
use crate::spec::Label;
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
    let Some(last) = parts.last().map(|part| part.label()) else { return Ok(false) };
    let open =
        Vec::from_iter(structure.loops.iter().rev().filter(|looped| looped.body.contains(&last)));
    for (depth, looped) in open.iter().enumerate() {
        let Some(mut rounds) = looped.runs(parts).pop() else { return Ok(false) };
        // A program that was killed has not told all of its last round. A crash may be due to that round.
        let is_last_whole = ending == Ending::Crashed && looped.last_labels.contains(&last);
        if depth == 0 && rounds.len() > 1 && !is_last_whole {
            parts.truncate(rounds.pop().map_or(0, |round| round.start));
        }
        if !parts.last().is_some_and(|last| looped.last_labels.contains(&last.label())) {
            return Ok(false);
        }
        repeat_rounds(parts, looped, &rounds, plan);
        let outer = open.get(depth + 1).copied();
        if looped.followers.iter().any(|&follower| goes_on(outer, follower)) {
            let Some(tail) = tail(looped, outer, plan, steering)? else { return Ok(false) };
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
            part.label().call == looped.head.call && part.declaration.is_number()
        });
        let closed = |part: &Part| {
            let value = closing.iter().find(|(label, _)| *label == part.label());
            let value = value.map_or(part.value.clone(), |&(_, value)| Value::Number(value));
            Part { value, ..part.clone() }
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
    let is_free = |label: Label| steering.structure.links.iter().all(|link| link.source != label);
    let field = match looped.end {
        LoopEnd::Count { source, .. } if is_free(source) => source.field(),
        LoopEnd::Closing(_) => looped.rounds_field(),
        _ => return Ok(None),
    };
    let mut short = plan.clone();
    short.caps.insert(field, 1);
    let draw = steering.draw(&short)?;
    let runs = looped.runs(&draw.parts);
    let Some(last) = runs.first().and_then(|rounds| rounds.last()) else { return Ok(None) };
    let tail = draw.parts[last.end..].iter().take_while(|part| goes_on(outer, part.label()));
    Ok(draw.is_valid().then(|| tail.cloned().collect()))
}

/// Whether `label` is still in the same round of the loop around, if there is one.
fn goes_on(outer: Option<&Loop>, label: Label) -> bool {
    outer.is_none_or(|outer| outer.head != label && outer.body.contains(&label))
}
