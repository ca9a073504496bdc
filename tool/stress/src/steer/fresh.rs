//! One run on generated values, with the edits that steering has chosen so far.

use super::action::{Action, Operand, Subject};
use super::arithmetic::scale_to_sum;
use super::tactics::Tactic;
use crate::collections::{FastMap, VecMap, sort_by_key};
use crate::draw::{Draw, Program, Source};
use crate::generate::{Generator, Plan, Stop, repair};
use crate::random::{pick, rng_for};
use crate::spec::{Declaration, Field, Label, Place};
use crate::structure::Structure;
use crate::value::{Part, Value};
use anyhow::Result;
use fastrand::Rng;
use std::sync::Arc;

/// In a largest input, a declaration's values are sent ahead once it was read this often.
const READS_BEFORE_BATCHES: usize = 64;
const MOST_VALUES_AHEAD: usize = 32_768;

#[derive(Clone, Copy)]
pub struct Edit {
    pub tactic: Tactic,
    /// `None` for all items.
    pub item: Option<usize>,
    pub salt: u64,
}

/// By label, and by which read of it. `None` is for every read.
pub type Edits = FastMap<(Label, Option<usize>), Vec<Edit>>;

pub fn draw(
    program: &dyn Program,
    structure: &Structure,
    plan: &Plan,
    edits: &Edits,
    most_rejections: usize,
) -> Result<Draw> {
    let (generator, sends_ahead) = (Generator::new(plan, structure), plan.is_largest());
    let (reads, numbers, draw) = Default::default();
    let is_last = |label: &&Label| {
        plan.skips_solving
            && structure.last_labels.len() == 1
            && structure.loop_of(**label).is_none()
    };
    let stops_at = structure.last_labels.iter().find(is_last).copied();
    let mut fresh =
        Fresh { generator, stops_at, edits, most_rejections, sends_ahead, reads, numbers, draw };
    let (ending, run) = program.run(&mut fresh)?;
    Ok(Draw { ending, run, ..fresh.draw })
}

struct Fresh<'a> {
    generator: Generator<'a>,
    edits: &'a Edits,
    most_rejections: usize,
    sends_ahead: bool,
    stops_at: Option<Label>,
    reads: VecMap<Label, Reads>,
    /// All that was offered, for edits to take their operands from.
    numbers: VecMap<Field, Numbers>,
    draw: Draw,
}

#[derive(Default)]
struct Reads {
    count: usize,
    at_last_offer: usize,
}

#[derive(Default)]
struct Numbers {
    all: Vec<i128>,
    /// Where those of each read end.
    ends: Vec<usize>,
}

impl Fresh<'_> {
    fn value(&mut self, declaration: &Declaration, nth: usize) -> Result<Value, Stop> {
        let mut value = self.generator.generate(declaration, nth, 0)?;
        if self.edits.is_empty() {
            return Ok(value);
        }
        let label = declaration.label;
        let of = |read: Option<usize>| self.edits.get(&(label, read)).map_or(&[][..], |all| all);
        let edits = [of(None), of(Some(nth))].concat();
        if !edits.is_empty() {
            for edit in edits.iter().filter(|edit| edit.tactic.action == Action::Regenerate) {
                value = self.generator.generate(declaration, nth, edit.salt)?;
            }
            let mut columns = columns(declaration, &value);
            edits.iter().for_each(|edit| self.apply(edit, declaration, nth, &mut columns));
            let mut columns = Vec::from_iter(columns.into_iter().map(Vec::into_iter));
            value.visit_mut(&declaration.spec, &mut |spec, member| {
                if let Value::Number(number) = member {
                    *number = columns[spec.node as usize].next().unwrap_or(*number);
                }
            });
            value = repair(&declaration.spec, value, &mut rng_for(nth as u64, label))?;
        }
        for (node, column) in columns(declaration, &value).into_iter().enumerate() {
            let numbers = self.numbers.entry(Field { label, node: node as u32 }).or_default();
            numbers.ends.truncate(nth);
            numbers.all.truncate(numbers.ends.last().copied().unwrap_or(0));
            numbers.all.extend(column);
            numbers.ends.resize(nth + 1, numbers.all.len());
        }
        Ok(value)
    }

    fn apply(&self, edit: &Edit, declaration: &Declaration, nth: usize, columns: &mut [Vec<i128>]) {
        let Tactic { target, action, .. } = edit.tactic;
        let (node, nodes) = (target.node as usize, declaration.spec.nodes());
        let Some(spec) = nodes.get(node).filter(|_| !columns[node].is_empty()) else { return };
        let (range, salt) = (self.generator.steerable(target, spec.range), edit.salt);
        let (length, rng) = (columns[node].len(), &mut rng_for(salt, nth));
        let operand = |columns: &[Vec<i128>], at: usize, rng: &mut Rng| {
            self.operand(action.operand()?, (target, nth, at), columns, rng)
        };
        let is_for_all = self.edits.contains_key(&(target.label, None));
        let rounds = if is_for_all { self.generator.rounds_of(target.label) } else { 1 };
        let count = (length * rounds) as i128;
        match action {
            Action::Sort => sort_by_key(&mut columns[node], |&number| number),
            Action::SumTo(_) if length > 1 => {
                let sum = operand(columns, 0, rng).unwrap_or(0) / rounds as i128;
                scale_to_sum(&mut columns[node], range, sum);
            }
            _ => {
                for at in edit.item.map_or(0..length, |item| item % length..item % length + 1) {
                    let (value, operand) = (columns[node][at], operand(columns, at, rng));
                    let subject = Subject { value, range, operand, count, salt };
                    columns[node][at] = action.number(&subject, rng).unwrap_or(value);
                }
            }
        }
    }

    /// For the number of `target` that is `at` in its `nth` read, whose numbers are `columns`.
    fn operand(
        &self,
        operand: Operand,
        (target, nth, at): (Field, usize, usize),
        columns: &[Vec<i128>],
        rng: &mut Rng,
    ) -> Option<i128> {
        let (source, takes_any) = match operand {
            Operand::Literal(literal) => return Some(literal),
            Operand::Latest(source) => (source, false),
            Operand::Any(source) => (source, true),
        };
        if source.label == target.label {
            let before =
                columns.get(source.node as usize)?.get(..at + usize::from(source != target))?;
            // A lone number of this read says less than those of all the reads before.
            if before.len() > usize::from(takes_any && nth > 0) {
                return Some(if takes_any { pick(rng, before) } else { before[before.len() - 1] });
            }
        }
        // Values that are sent ahead go in step with the others of their `read!`.
        let reads = match source.label.call == target.label.call {
            true => nth + usize::from(source.label < target.label),
            false => self.reads.get(&source.label)?.count,
        };
        let numbers = self.numbers.get(&source)?;
        let ends = &numbers.ends[..reads.min(numbers.ends.len())];
        let start = ends.len().checked_sub(2).map_or(0, |before| ends[before]);
        let end = *ends.last().filter(|&&end| end > 0)?;
        let any = &numbers.all[if end - start > 1 { start } else { 0 }..end];
        Some(if takes_any { pick(rng, any) } else { numbers.all[(start + at).min(end - 1)] })
    }
}

/// The numbers of a value, by their node.
fn columns(declaration: &Declaration, value: &Value) -> Vec<Vec<i128>> {
    let mut columns = vec![Vec::new(); declaration.spec.nodes().len()];
    value.visit(&declaration.spec, &mut |spec, member| {
        if let Value::Number(number) = member {
            columns[spec.node as usize].push(*number);
        }
    });
    columns
}

impl Source for Fresh<'_> {
    fn offer(&mut self, declaration: &Arc<Declaration>) -> Vec<Value> {
        if self.draw.rejections.len() >= self.most_rejections {
            return Vec::new();
        }
        let reads = self.reads.entry(declaration.label).or_default();
        // A batch is twice what was used of the one before, since a changed spec makes it useless.
        let (first, used) =
            (reads.count, reads.count - std::mem::replace(&mut reads.at_last_offer, reads.count));
        let batch = if self.sends_ahead && first > READS_BEFORE_BATCHES { 2 * used } else { 1 };
        let is_plain = batch > 1 && self.edits.is_empty() && declaration.spec.is_short();
        let ahead = first..first + batch.min(MOST_VALUES_AHEAD);
        if is_plain && let Ok(values) = self.generator.generate_short(declaration, ahead) {
            return values;
        }
        let (mut values, mut length) = (Vec::new(), 0);
        while values.len() < batch.max(1) && length < MOST_VALUES_AHEAD {
            match self.value(declaration, first + values.len()) {
                Ok(value) => {
                    length += value.members().len().max(1);
                    values.push(value);
                }
                Err(stop) => {
                    self.draw.stop = values.is_empty().then(|| (declaration.clone(), stop));
                    break;
                }
            }
        }
        if self.stops_at == Some(declaration.label) {
            let declaration = declaration.clone();
            self.draw.parts.extend(values.pop().map(|value| Part { declaration, value }));
        }
        values
    }

    fn accept(&mut self, part: Part) {
        self.generator.record(&part.declaration, &part.value);
        self.reads.entry(part.label()).or_default().count += 1;
        self.draw.parts.push(part);
    }

    fn reject(&mut self, place: Place, earlier: usize, rule: &str) {
        self.draw.add_rejection(place, earlier, rule);
    }
}
