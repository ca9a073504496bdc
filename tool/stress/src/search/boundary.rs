//! Finds two inputs that differ by 1 in one value, and get different answers.
//!
//! A fault such as `<` for `<=` shows only there, and between wide ranges no draw comes near it.

use crate::collections::sort_by_key;
use crate::draw::{Draw, Program, replay};
use crate::random::shuffled;
use crate::spec::Field;
use crate::structure::Structure;
use crate::value::{Choice, Part, choices, with_choices};
use anyhow::Result;
use fastrand::Rng;

/// Draws alone cover a range that is no wider than this.
const NARROW: i128 = 16;
const FIELDS_TRIED: usize = 3;

pub struct Boundaries<'a> {
    pub program: &'a dyn Program,
    pub structure: &'a Structure,
    /// What the program has printed.
    pub answer: &'a dyn Fn(&Draw) -> Result<String>,
}

struct Point {
    value: i128,
    /// `None` for an input that is not valid.
    answer: Option<String>,
    draw: Draw,
}

impl Boundaries<'_> {
    /// The inputs on the two sides of one boundary, if it finds any from `start`.
    pub fn near(&self, start: &Draw, rng: &mut Rng) -> Result<Vec<Draw>> {
        let all = choices(&start.parts);
        let is_size = |field: Field| self.structure.sizes.contains(&field);
        let is_open = |&Choice { field, range, .. }: &Choice| {
            let is_index =
                self.structure.bound_of(field).is_some_and(|link| is_size(link.source.field()));
            range.width() > NARROW && !is_size(field) && !is_index
        };
        // Each field is as likely as another, however many numbers it has.
        let mut places = shuffled(rng, all.len());
        places.retain(|&at| is_open(&all[at]));
        sort_by_key(&mut places, |&at| all[at].field);
        places.dedup_by_key(|at| all[*at].field);
        rng.shuffle(&mut places);
        for &at in places.iter().take(FIELDS_TRIED) {
            if let Some(sides) = self.along(&start.parts, at, all[at], rng)? {
                let valid = sides.into_iter().filter(|side| side.answer.is_some());
                return Ok(valid.map(|side| side.draw).collect());
            }
        }
        Ok(Vec::new())
    }

    fn along(
        &self,
        parts: &[Part],
        place: usize,
        choice: Choice,
        rng: &mut Rng,
    ) -> Result<Option<[Point; 2]>> {
        let point = |value: i128| -> Result<Point> {
            let script = with_choices(parts, &mut |at, choice| {
                if at == place { value } else { choice.value }
            });
            let draw = replay(self.program, self.structure, &script)?;
            let answer = draw.is_whole().then(|| (self.answer)(&draw)).transpose()?;
            Ok(Point { value, answer, draw })
        };
        let mut ends = [point(choice.range.low)?, point(choice.range.high)?];
        if ends[0].answer == ends[1].answer {
            // The answer may be another only between two bounds.
            ends[usize::from(rng.bool())] = point(choice.value)?;
        }
        if rng.bool() {
            ends.reverse();
        }
        let [mut kept, mut other] = ends;
        if kept.answer == other.answer {
            return Ok(None);
        }
        // Bisection starts from an end at which the answer stands still.
        let stands_still = |end: &Point, towards: &Point| -> Result<bool> {
            let next = end.value + (towards.value - end.value).signum();
            Ok(end.answer.is_some() && point(next)?.answer == end.answer)
        };
        if !stands_still(&kept, &other)? {
            (kept, other) = (other, kept);
            if !stands_still(&kept, &other)? {
                return Ok(None);
            }
        }
        while kept.value.abs_diff(other.value) > 1 {
            let middle = point(middle(kept.value, other.value))?;
            if middle.answer == kept.answer { kept = middle } else { other = middle }
        }
        Ok(Some([kept, other]))
    }
}

/// Between numbers that are orders of magnitude apart, the mean of those orders takes fewer steps.
fn middle(one: i128, other: i128) -> i128 {
    let (low, high) = (one.min(other), one.max(other));
    match low >= 0 && high / (low + 1) > 64 {
        true => ((low + 1) as f64 * high as f64).sqrt() as i128,
        false => low.midpoint(high).clamp(low + 1, high - 1),
    }
}
