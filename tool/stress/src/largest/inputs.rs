//! One largest input, at given sizes and in a given shape.

use super::completion;
use super::scale::{Scale, Size};
use super::shapes;
use crate::collections::VecMap;
use crate::draw::{Draw, Ending, Program};
use crate::generate::{Goal, Plan, Shape};
use crate::spec::Field;
use crate::steer::Steering;
use crate::structure::Structure;
use crate::value::Part;
use anyhow::Result;

/// No input has more values than this.
const MOST_VALUES: usize = 16_000_000;
pub(super) const PATIENCE: usize = 16;
/// Small inputs show cheaply which edits make a rule true.
const PRACTICE_DRAWS: u64 = 6;

pub struct Largest<'a> {
    steering: Steering<'a>,
    pub(super) structure: &'a Structure,
    seed: u64,
    /// How many rounds the rules allow each loop that no number counts.
    pub(super) rounds: VecMap<Field, i128>,
}

pub struct LargeInput {
    pub draw: Draw,
    pub sizes: Vec<Size>,
    /// Whether it has all that the program would ask for, if that did not crash or run out of time.
    pub is_whole: bool,
}

impl<'a> Largest<'a> {
    pub fn new(
        program: &'a dyn Program,
        structure: &'a Structure,
        seed: u64,
    ) -> Result<Largest<'a>> {
        let mut steering = Steering::new(program, structure, PATIENCE);
        for seed in 0..PRACTICE_DRAWS {
            let plan =
                Plan { caps: structure.caps.clone(), ..Plan::new(Goal::Random { size: 20 }, seed) };
            if steering.draw(&plan)?.ending == Ending::TooSlow {
                break;
            }
        }
        Ok(Largest { steering, structure, seed, rounds: VecMap::new() })
    }

    /// `None` if the rules bar the shape. `patient` is the same program with more time, for another
    /// try at an input that has turned out not to be valid.
    pub fn input(
        &mut self,
        patient: Option<&'a dyn Program>,
        scale: &Scale,
        shape: Shape,
    ) -> Result<Option<LargeInput>> {
        let Some(mut plan) = shapes::plan(scale, shape, self.structure) else { return Ok(None) };
        plan.skips_solving = patient.is_none() && self.steering.scores.is_empty();
        let usual = self.steering.program;
        self.steering.program = patient.unwrap_or(usual);
        let input = self.draw(&plan, PATIENCE);
        self.steering.program = usual;
        input.map(Some)
    }

    pub fn shapes(&self, scale: &Scale, scales: &[Scale]) -> Vec<Shape> {
        let total =
            |scale: &Scale| scale.sizes.iter().map(|size| size.value).fold(0, i128::saturating_add);
        shapes::of(self.structure, scales.iter().all(|other| total(other) <= total(scale)))
    }

    pub(super) fn draw(&mut self, plan: &Plan, patience: usize) -> Result<LargeInput> {
        self.steering.patience = patience;
        let mut draw = self.steering.draw(plan)?;
        let is_cut_short = draw.is_valid()
            && draw.ending != Ending::Finished
            && !self.structure.last_labels.is_empty()
            && !self.structure.is_whole(&draw.parts);
        let is_whole = !is_cut_short
            || completion::complete(&mut draw.parts, draw.ending, plan, &mut self.steering)?;
        Ok(LargeInput { sizes: self.sizes_in(&draw.parts), draw, is_whole })
    }

    pub(super) fn plan(&self) -> Plan {
        let plan = Plan::new(Goal::Largest(Shape::Random), self.seed);
        Plan { caps: self.rounds.clone(), most_values: MOST_VALUES, ..plan }
    }

    /// In the order in which they are read.
    fn sizes_in(&self, parts: &[Part]) -> Vec<Size> {
        let (structure, mut sizes) = (self.structure, VecMap::new());
        let mut note = |field: Field, name: &dyn Fn() -> String, value: i128, top: i128| {
            let size =
                sizes.entry(field).or_insert_with(|| Size { field, name: name(), value, top });
            (size.value, size.top) = (size.value.max(value), size.top.max(top));
        };
        for looped in &structure.loops {
            if let Some(&most) = self.rounds.get(&looped.rounds_field()).filter(|&&most| most > 1) {
                let rounds = looped.runs(parts).iter().map(Vec::len).max().unwrap_or(1);
                note(looped.rounds_field(), &|| "cases".into(), rounds as i128 - 1, most);
            }
        }
        let fields = structure.sizes.iter().chain(&structure.bounds);
        let labels = Vec::from_iter(fields.map(|field| field.label));
        for part in parts.iter().filter(|part| labels.contains(&part.label())) {
            part.value.visit(part.spec(), &mut |spec, value| {
                let (field, name) = (part.declaration.field(spec), &part.declaration.name);
                if structure.is_size_or_bound(field) {
                    let bar = if spec.list().is_some() { "|" } else { "" };
                    note(
                        field,
                        &|| [bar, name, bar].concat(),
                        value.measure(spec),
                        spec.range.high,
                    );
                }
            });
        }
        sizes.into_values().collect()
    }
}
