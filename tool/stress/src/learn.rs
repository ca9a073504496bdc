//! Learns a program's structure from small draws and from the samples.

use crate::collections::sort_by_key;
use crate::draw::{Draw, Ending, Obstacle, Program, replay};
use crate::generate::{Goal, Plan};
use crate::parallel::until;
use crate::spec::{Form, Label};
use crate::steer::Steering;
use crate::structure::Structure;
use crate::text::Layout;
use crate::value::{Part, Value, written_values};
use anyhow::Result;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

const RADII: [i128; 8] = [0, 1, 2, 3, 2, 4, 3, 6];
const DRAWS: u64 = 24;
/// More are drawn while fewer than this are valid.
const ENOUGH_VALID: usize = 10;
const MOST_DRAWS: u64 = 120;
/// A program that hangs is not waited for more often than this.
const MOST_TIME_OUTS: u32 = 3;
/// A size is held to what makes no more values than this, where the input grows faster than it.
const MOST_VALUES: usize = 6000;

/// `None` if the program asks for nothing. `known` are inputs that it has read.
pub fn learn(program: &dyn Program, known: &[&Draw], layout: Layout) -> Result<Option<Structure>> {
    let (nothing, time_outs, mut draws) =
        (&Structure::default(), AtomicU32::new(0), Vec::<Draw>::new());
    let draw = |seed: u64| -> Result<Draw> {
        if time_outs.load(Relaxed) >= MOST_TIME_OUTS {
            return Ok(Draw::default());
        }
        let radius = RADII[seed as usize % RADII.len()] * (1 + seed / DRAWS) as i128;
        let plan =
            Plan::new(Goal::Small { radius: if seed == 0 { 0 } else { radius.max(1) } }, seed);
        let draw = Steering::new(program, nothing, 6).draw(&plan)?;
        time_outs.fetch_add(u32::from(draw.ending == Ending::TooSlow), Relaxed);
        Ok(draw)
    };
    draws.push(draw(0)?);
    if draws[0].parts.is_empty() && draws[0].stop.is_none() {
        return Ok(None);
    }
    while (draws.len() as u64) < MOST_DRAWS
        && draws.iter().filter(|draw| draw.is_valid()).count() < ENOUGH_VALID
    {
        let first = draws.len() as u64;
        draws.extend(until(DRAWS, &|index| draw(first + index), |_| false)?);
    }
    let examples = Vec::from_iter(draws.iter().chain(known.iter().copied()).map(Draw::example));
    let mut structure = Structure::of(&examples, layout);
    draws.retain(|draw| draw.ending != Ending::TooSlow);
    sort_by_key(&mut draws, |draw| (!draw.is_whole(), written_values(&draw.parts)));
    let is_open = |label: &Label| {
        !structure.sizes.contains(&label.field())
            && !structure.layout.query_kinds.contains(label)
            && time_outs.load(Relaxed) == 0
    };
    let integers = structure.declarations.iter().filter(|known| known.spec.form == Form::INTEGER);
    let labels = Vec::from_iter(integers.map(|declaration| declaration.label).filter(is_open));
    let growth = |index: u64| growth(program, &structure, &draws, labels[index as usize]);
    for (label, cap) in labels.iter().zip(until(labels.len() as u64, &growth, |_| false)?) {
        if let Some(cap) = cap {
            structure.add_size(label.field(), cap);
        }
    }
    Ok(Some(structure))
}

/// If the input grows with `label`, as by `2 * n` or `1 << n`: how high that may go in a search.
fn growth(
    program: &dyn Program,
    structure: &Structure,
    draws: &[Draw],
    label: Label,
) -> Result<Option<i128>> {
    // With other sizes at 0, a product would not grow.
    let is_zero = |part: &Part| part.value == Value::Number(0) && part.spec().range.contains(1);
    let reads = draws.iter().filter_map(|draw| {
        Some((&draw.parts, draw.parts.iter().position(|part| part.label() == label)?))
    });
    let Some((parts, at)) = reads.min_by_key(|&(parts, at)| parts[..at].iter().any(is_zero)) else {
        return Ok(None);
    };
    let range = parts[at].spec().range;
    let length_with = |value: i128| -> Result<usize> {
        let mut script = parts.clone();
        script[at].value = Value::Number(value);
        let draw = replay(program, structure, &script)?;
        let is_too_long = draw.obstacle() == Some(Obstacle::TooLong);
        Ok(if is_too_long { usize::MAX } else { written_values(&draw.parts) })
    };
    let steps = [1, 3, 6].map(|step| range.clamp(range.simplest().saturating_add(step)));
    let (first, last) = (length_with(steps[0])?, length_with(steps[2])?);
    if first >= last || steps[1] < steps[2] && !(first + 1..last).contains(&length_with(steps[1])?)
    {
        return Ok(None);
    }
    let mut cap = steps[2] - range.simplest();
    while cap < 200
        && range.simplest() + cap < range.high
        && length_with(range.clamp(range.simplest() + cap + cap / 2))? <= MOST_VALUES
    {
        cap += (cap / 2).max(1);
    }
    Ok(Some(cap))
}
