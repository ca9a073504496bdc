//! How large the sizes can be together: all at their top, or else each in turn and then all alike.

use super::inputs::{Largest, PATIENCE};
use super::scale::{Scale, Size};
use crate::draw::Obstacle;
use crate::generate::{GraphSpec, Plan};
use crate::spec::{Field, Form};
use crate::steer::mentions;
use anyhow::{Result, bail};

/// Sizes that multiply are held to this many values.
const MOST_SHARED_VALUES: usize = 5_000_000;
/// The rounds of a loop of short lines that only the end of the file ends.
const ROUNDS_TO_THE_END: i128 = 250_000;
const MOST_TURNS: usize = 5;
/// Caps at which a valid input is looked for, before any is raised.
const SMALL_CAPS: [i128; 5] = [1, 2, 4, 10, 30];
const PATIENCE_IN_BISECTION: usize = 3;
const NO_CAP: i128 = 1 << 100;

pub struct Scales {
    pub all: Vec<Scale>,
    /// What keeps the sizes from all being at their top.
    pub obstacle: Option<Obstacle>,
    /// Whether nothing bounds the number of cases, so that only one is drawn.
    pub has_one_case: bool,
    pub shortfalls: Vec<Shortfall>,
}

/// A size that no input has come near the top of.
pub struct Shortfall {
    pub size: Size,
    pub obstacle: Obstacle,
}

/// The highest cap that gives a valid input, and what bars the next.
struct Highest {
    scale: Scale,
    obstacle: Option<Obstacle>,
}

impl Largest<'_> {
    pub fn scales(&mut self) -> Result<Scales> {
        let has_one_case = self.bound_rounds()?;
        let top = match self.probe(self.plan(), PATIENCE)? {
            Ok(scale) => self.unless_narrowed(scale)?,
            barred => barred,
        };
        let mut obstacle = match top {
            Ok(scale) => {
                let (all, shortfalls) = (vec![scale], Vec::new());
                return Ok(Scales { all, obstacle: None, has_one_case, shortfalls });
            }
            Err(obstacle) => obstacle,
        };
        let fields = self.fields_to_lower(&obstacle);
        let shared = Plan { most_values: MOST_SHARED_VALUES, ..self.plan() };
        let Some((floor, small)) = self.small_scale(&shared, &fields)? else {
            bail!("no input for --max keeps this rule: {obstacle}")
        };
        let (mut all, mut bars) = (Vec::new(), Vec::new());
        for own in small.sizes_of(&fields).map(|size| size.field).take(MOST_TURNS) {
            let others = Vec::from_iter(fields.iter().copied().filter(|&field| field != own));
            let alone = self.highest(&small, &[own], floor)?;
            bars.extend(alone.obstacle.map(|obstacle| (own, obstacle)));
            let mut scale = self.highest(&alone.scale, &others, floor)?.scale;
            // With one test, nothing may hold the rest back.
            for &other in &others {
                let mut freed = self.capped(&scale.plan, &[other], NO_CAP);
                freed.most_values = self.plan().most_values;
                if scale.size(other).is_some_and(|size| size.value < size.top) {
                    let freed = self.probe(freed, PATIENCE_IN_BISECTION)?;
                    scale = freed.and_then(|freed| freed.allowing(&scale, &[], 0)).unwrap_or(scale);
                }
            }
            all.push(scale);
        }
        if fields.len() != 1 {
            let alike = self.highest(&small, &fields, floor)?;
            // A rule that holds at lower sizes tells more than the length does.
            obstacle = alike.obstacle.filter(|_| obstacle == Obstacle::TooLong).unwrap_or(obstacle);
            all.push(alike.scale);
        }
        let all = without_lesser(all);
        let shortfall = |(field, obstacle): (Field, Obstacle)| {
            let sizes = all.iter().filter_map(|scale| scale.size(field));
            let reached = sizes.max_by_key(|size| size.value)?;
            (reached.value < reached.top / 4 && !self.is_exact(&obstacle))
                .then(|| Shortfall { size: reached.clone(), obstacle })
        };
        let shortfalls = bars.into_iter().filter_map(shortfall).collect();
        Ok(Scales { all, obstacle: Some(obstacle), has_one_case, shortfalls })
    }

    /// With `w in 1..=1_000_000 / h`, the top of `h` leaves `w` far below what it can be.
    fn unless_narrowed(&mut self, top: Scale) -> Result<Result<Scale, Obstacle>> {
        let fields = Vec::from_iter(top.sizes.iter().map(|size| size.field));
        Ok(match self.small_scale(&self.plan(), &fields)? {
            Some((_, small)) => top.allowing(&small, &fields, NO_CAP),
            None => Ok(top),
        })
    }

    /// Finds how many rounds each loop that a closing value ends may have. True if nothing says.
    fn bound_rounds(&mut self) -> Result<bool> {
        let (structure, mut has_one_case) = (self.structure, false);
        let closed = structure.loops.iter().filter(|looped| looped.closing().is_some());
        let sizes = Vec::from_iter(structure.sizes.iter().copied());
        self.rounds.extend(closed.clone().map(|looped| (looped.rounds_field(), 1)));
        for looped in closed {
            let Some((_, small)) = self.small_scale(&self.plan(), &sizes)? else { continue };
            let field = looped.rounds_field();
            self.rounds.insert(field, ROUNDS_TO_THE_END);
            let highest = self.highest(&small, &[field], 1)?;
            let head = structure.declaration(looped.head);
            let ends_with_file = head.is_some_and(|head| head.spec.form == Form::MORE);
            let is_bounded = matches!(highest.obstacle, Some(Obstacle::Rule(_)))
                || ends_with_file && looped.is_flat;
            self.rounds.insert(field, if is_bounded { highest.scale.plan.caps[&field] } else { 1 });
            has_one_case |= !is_bounded;
        }
        Ok(has_one_case)
    }

    fn fields_to_lower(&self, obstacle: &Obstacle) -> Vec<Field> {
        let structure = self.structure;
        let is_blamed = |field: &&Field| match obstacle {
            Obstacle::Rule(rule) => mentions(rule, structure.name(field.label)),
            Obstacle::Narrowed(_) => true,
            Obstacle::Impossible(..) | Obstacle::TooLong => false,
        };
        let loops = self.rounds.iter().filter(|(_, most)| **most > 1).map(|(field, _)| field);
        let bounds = structure.bounds.iter().filter(is_blamed);
        loops.chain(&structure.sizes).chain(bounds).copied().collect()
    }

    /// Whether no input can be larger, and not only none that `bee` can make.
    fn is_exact(&self, obstacle: &Obstacle) -> bool {
        let Obstacle::Rule(rule) = obstacle else { return *obstacle != Obstacle::TooLong };
        let mut named = self.structure.declarations.iter().filter(|one| mentions(rule, &one.name));
        named.clone().count() > 1
            && named
                .all(|one| one.is_number() && self.structure.is_size_or_bound(one.label.field()))
    }

    fn capped(&self, plan: &Plan, fields: &[Field], cap: i128) -> Plan {
        let mut plan = plan.clone();
        for field in fields {
            plan.caps.insert(*field, self.rounds.get(field).map_or(cap, |&most| cap.min(most)));
        }
        plan
    }

    fn probe(&mut self, plan: Plan, patience: usize) -> Result<Result<Scale, Obstacle>> {
        let input = self.draw(&plan, patience)?;
        if let Some(obstacle) = input.draw.obstacle() {
            return Ok(Err(obstacle));
        }
        let declarations = input.draw.parts.iter().map(|part| &part.declaration).take(100);
        let graphs = declarations.filter(|declaration| {
            declaration.spec.nodes().into_iter().any(|spec| GraphSpec::of(spec).is_some())
        });
        Ok(Ok(Scale { plan, graphs: graphs.cloned().collect(), sizes: input.sizes }))
    }

    fn small_scale(&mut self, plan: &Plan, fields: &[Field]) -> Result<Option<(i128, Scale)>> {
        for cap in SMALL_CAPS {
            if let Ok(scale) = self.probe(self.capped(plan, fields, cap), PATIENCE)? {
                return Ok(Some((cap, scale)));
            }
        }
        Ok(None)
    }

    /// Raises `fields` together from `floor`, which they have in `start`.
    fn highest(&mut self, start: &Scale, fields: &[Field], floor: i128) -> Result<Highest> {
        let mut best = Highest { scale: start.clone(), obstacle: None };
        let (mut valid, mut barred, mut cap) = (floor, NO_CAP, NO_CAP);
        while !fields.is_empty() {
            let probed =
                self.probe(self.capped(&start.plan, fields, cap), PATIENCE_IN_BISECTION)?;
            match probed.and_then(|scale| scale.allowing(start, fields, cap)) {
                Ok(scale) => (valid, best.scale) = (cap, scale),
                Err(obstacle) => (barred, best.obstacle) = (cap, Some(obstacle)),
            }
            // Against the length it need not be exact, and each try there takes long.
            let enough =
                if best.obstacle == Some(Obstacle::TooLong) { valid / 2 } else { valid / 200 };
            if barred - valid <= enough.max(1) {
                break;
            }
            let tops = best.scale.sizes_of(fields).map(|size| size.top);
            let is_round = valid == cap
                && valid == roundest(valid - valid / 10, valid)
                && valid >= 10
                && barred <= 10 * valid;
            // A statement's limits are round, so the number after a round one is often the first barred.
            cap = if is_round && enough < valid / 2 {
                valid + 1
            } else {
                between(valid, barred.min(tops.max().unwrap_or(0).max(1000 * valid)))
            };
        }
        Ok(best)
    }
}

impl Scale {
    fn size(&self, field: Field) -> Option<&Size> {
        self.sizes.iter().find(|size| size.field == field)
    }

    fn sizes_of(&self, fields: &[Field]) -> impl Iterator<Item = &Size> {
        self.sizes.iter().filter(|size| fields.contains(&size.field))
    }

    /// Unless a range has become too narrow for what a size was in `start`, or is now raised to.
    fn allowing(self, start: &Scale, raised: &[Field], cap: i128) -> Result<Scale, Obstacle> {
        let is_narrowed = |before: &&Size| {
            let wanted =
                if raised.contains(&before.field) { cap.min(before.top) } else { before.value };
            self.size(before.field).is_some_and(|size| size.top < wanted)
        };
        let narrowed = start.sizes.iter().find(is_narrowed);
        narrowed.map_or(Ok(self), |size| Err(Obstacle::Narrowed(size.name.clone())))
    }
}

/// A round number strictly between the two, near their middle or, if far apart, their mean ratio.
fn between(low: i128, high: i128) -> i128 {
    if high / low.max(1) >= 30 {
        let mean = (low.max(1) as f64 * high as f64).sqrt() as i128;
        return roundest(mean / 3, mean * 3).min(1000 * low.max(1));
    }
    let margin = ((high - low) / 10).max(1);
    roundest(low + margin, (high - margin).max(low + margin))
}

/// The number in `low..=high` that ends with the most zeros, and of those the middle one.
fn roundest(low: i128, high: i128) -> i128 {
    let units = (0..=high.max(1).ilog10()).rev().map(|zeros| 10_i128.pow(zeros));
    let multiples = units
        .map(|unit| (unit, (low + unit - 1) / unit, high / unit))
        .find(|(_, first, last)| first <= last);
    multiples.map_or(low, |(unit, first, last)| (first + last) / 2 * unit)
}

/// Leaves out a scale in which no size is greater than in some other.
fn without_lesser(scales: Vec<Scale>) -> Vec<Scale> {
    let is_within = |one: &Scale, other: &Scale| {
        one.sizes
            .iter()
            .all(|size| other.size(size.field).is_some_and(|its| its.value >= size.value))
    };
    let mut kept: Vec<Scale> = Vec::new();
    for scale in scales {
        if !kept.iter().any(|other| is_within(&scale, other)) {
            kept.retain(|other| !is_within(other, &scale));
            kept.push(scale);
        }
    }
    kept
}
