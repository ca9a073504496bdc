//! Makes the values of one input afresh, by its plan.
//!
//! A value's randomness comes from its label and from how often that was read before. So when one
//! part of an input is drawn again, the others stay as they were.

use super::graph::GraphSpec;
use super::grid::GridSpec;
use super::impossible::Stop;
use super::plan::{Goal, Plan};
use super::repair::{EMPTY_RANGE, keep_rules};
use super::shape::Shape;
use super::sizes::Sizes;
use super::style::{Context, Edges, Series, Style, Tree};
use crate::collections::VecMap;
use crate::random::{one_in, pick, rng_for};
use crate::range::Range;
use crate::spec::{Declaration, Field, Form, Kind, Label, Spec};
use crate::structure::{Loop, LoopEnd, Structure};
use crate::value::Value;
use fastrand::Rng;

/// After this many values for each unit of size, sizes fall to nearly nothing, so that sizes
/// within sizes do not multiply without end.
const VALUES_PER_SIZE: usize = 24;
/// From this size on, half of the inputs take a named shape.
const SIZE_FOR_SHAPES: i128 = 6;
/// A small input that has not ended by now may be waiting for a closing value.
const VALUES_BEFORE_CLOSING: usize = 150;
const EARLIER_VALUES_KEPT: usize = 256;

pub struct Generator<'a> {
    plan: &'a Plan,
    structure: &'a Structure,
    size: i128,
    shape: Option<Shape>,
    /// A style for all values of the input, since some faults show only where all are extreme.
    style: Option<Style>,
    so_far: SoFar,
}

/// What the input has up to now.
#[derive(Default)]
struct SoFar {
    /// In values.
    length: usize,
    /// The length at the first round of each loop.
    length_before: VecMap<Label, usize>,
    latest: VecMap<Label, i128>,
    previous_size: Option<i128>,
    numbers: Vec<i128>,
}

/// A place in a list, or among the rounds of a loop, and the length of that.
type Position = (usize, usize);

impl<'a> Generator<'a> {
    pub fn new(plan: &'a Plan, structure: &'a Structure) -> Generator<'a> {
        let (size, shape, style) = match plan.goal {
            Goal::Simplest => (1, None, Some(Style::Simplest)),
            Goal::Small { radius } => (radius, None, Some(Style::Uniform)),
            Goal::Largest(shape) => (1, Some(shape), Some(Style::of(shape))),
            Goal::Random { size } => {
                let rng = &mut rng_for(plan.seed, "input");
                let shape = (size >= SIZE_FOR_SHAPES && rng.bool()).then(|| Shape::any(rng));
                let odds = if shape == Some(Shape::Path) { 2 } else { 6 };
                (size, shape, one_in(rng, odds).then(|| Style::extreme(rng)))
            }
        };
        Generator { plan, structure, size, shape, style, so_far: SoFar::default() }
    }

    /// The value for a declaration that was read `nth` times before. Another `salt` gives another.
    pub fn generate(
        &mut self,
        declaration: &Declaration,
        nth: usize,
        salt: u64,
    ) -> Result<Value, Stop> {
        let mut series = self.prepare(declaration, nth, salt)?;
        self.next(declaration, &mut series, nth, salt)
    }

    /// The same for many reads of a number or a tuple, in far less time.
    pub fn generate_short(
        &mut self,
        declaration: &Declaration,
        reads: std::ops::Range<usize>,
    ) -> Result<Vec<Value>, Stop> {
        let mut series = self.prepare(declaration, reads.start, 0)?;
        reads.map(|nth| self.next(declaration, &mut series, nth, 0)).collect()
    }

    /// Chooses how each field of a declaration runs, unless the input would be too long.
    fn prepare(
        &mut self,
        declaration: &Declaration,
        nth: usize,
        salt: u64,
    ) -> Result<Vec<Series>, Stop> {
        let (label, spec) = (declaration.label, &declaration.spec);
        let looped = self.structure.loop_of(label);
        if let Some(looped) = looped.filter(|looped| looped.head == label) {
            self.foresee_length(label, nth, self.rounds(looped))?;
        }
        self.ensure_space(spec, label)?;
        // The numbers of a query keep their style from round to round, and each list has its own.
        let seed = rng_for(self.plan.seed ^ salt, if spec.is_short() { 0 } else { nth }).u64(..);
        let is_many = looped.is_some() || !spec.is_short();
        let series = |node: &Spec| self.series(declaration.field(node), node, seed, is_many);
        Ok(spec.nodes().into_iter().map(series).collect())
    }

    fn next(
        &self,
        declaration: &Declaration,
        series: &mut [Series],
        nth: usize,
        salt: u64,
    ) -> Result<Value, Stop> {
        let (label, spec) = (declaration.label, &declaration.spec);
        let rng = &mut rng_for(self.plan.seed ^ salt, (label, nth));
        let looped = self.structure.loop_of(label);
        let rounds = looped.map_or(1, |looped| self.rounds(looped));
        let value = self.value(label, spec, series, (nth % rounds, rounds), rng)?;
        let Value::Number(number) = value else { return Ok(value) };
        let is_small = matches!(self.plan.goal, Goal::Small { .. });
        Ok(Value::Number(match looped {
            Some(looped) => self.end_or_go_on(looped, declaration, nth, number),
            None if is_small && self.so_far.length > VALUES_BEFORE_CLOSING => {
                let guesses = [0, 0, -1, spec.range.high.min(9), number, number];
                spec.range.clamp(pick(&mut rng_for(self.plan.seed, (label.call, nth)), &guesses))
            }
            None => number,
        }))
    }

    /// Takes note of the value that a declaration has got in the end.
    pub fn record(&mut self, declaration: &Declaration, value: &Value) {
        if declaration.is_number() {
            self.so_far.length += 2;
            self.so_far.latest.insert(declaration.label, value.number());
            if self.structure.is_size_or_bound(declaration.label.field()) {
                self.so_far.previous_size = Some(value.number());
            }
        } else {
            self.so_far.length += count(value);
        }
        if self.so_far.numbers.len() < EARLIER_VALUES_KEPT {
            let numbers = std::iter::once(value).chain(value.members().iter().take(32));
            self.so_far
                .numbers
                .extend(numbers.filter(|number| number.members().is_empty()).map(Value::number));
        }
    }

    /// Stops before anything is made for a spec that would make the input too long.
    pub fn ensure_space(&self, spec: &Spec, label: Label) -> Result<(), Stop> {
        let graphs = spec.nodes().into_iter().filter_map(GraphSpec::of);
        let length = self.so_far.length.saturating_add(self.length_of(spec, label));
        self.ensure_within(graphs.fold(length, |most, graph| most.max(graph.vertices / 2)))
    }

    fn ensure_within(&self, length: usize) -> Result<(), Stop> {
        if length > self.plan.most_values { Err(Stop::TooLong) } else { Ok(()) }
    }

    /// The values that `spec` will have, at least.
    fn length_of(&self, spec: &Spec, label: Label) -> usize {
        let Some(list) = spec.list() else { return 1 };
        let lengths = self.plan.capped(Field { label, node: spec.node }, spec.range);
        let length = if self.plan.is_largest() { lengths.high } else { lengths.low };
        let members = list.item.iter().map(|member| self.length_of(member, label));
        let item = members.fold(0, usize::saturating_add);
        item.max(1).saturating_mul(length.clamp(0, u32::MAX.into()) as usize)
    }

    /// The rounds of a largest input are alike, so the first few tell whether all would be too long.
    fn foresee_length(&mut self, head: Label, nth: usize, rounds: usize) -> Result<(), Stop> {
        if !self.plan.is_largest() || ![0, 1, 64].contains(&nth) {
            return Ok(());
        }
        let before = *self.so_far.length_before.entry(head).or_insert(self.so_far.length);
        let each = (self.so_far.length - before) / nth.max(1);
        let is_telling = nth > 1 || each > 64;
        self.ensure_within(if is_telling { each.saturating_mul(rounds) / 5 * 4 } else { 0 })
    }

    fn context(&self) -> Context<'_> {
        Context { size: self.size, earlier: &self.so_far.numbers }
    }

    fn is_long_enough(&self) -> bool {
        self.so_far.length > VALUES_PER_SIZE * self.size as usize
    }

    /// How often a label is read in a row, as far as that is known.
    pub fn rounds_of(&self, label: Label) -> usize {
        self.structure.loop_of(label).map_or(1, |looped| self.rounds(looped))
    }

    /// How many rounds a loop has, as far as that is known.
    fn rounds(&self, looped: &Loop) -> usize {
        let rounds = match &looped.end {
            LoopEnd::Count { source, offset } => {
                self.so_far.latest.get(source).map(|count| count + offset)
            }
            LoopEnd::Closing(_) => self.plan.caps.get(&looped.rounds_field()).copied(),
            LoopEnd::Unknown => self.so_far.previous_size,
        };
        rounds.unwrap_or(self.size).clamp(1, u32::MAX.into()) as usize
    }

    /// In a loop that a closing value ends, that value if it is time, and otherwise any other.
    fn end_or_go_on(
        &self,
        looped: &Loop,
        declaration: &Declaration,
        nth: usize,
        number: i128,
    ) -> i128 {
        let (closing, range) = (looped.closing().unwrap_or_default(), declaration.spec.range);
        let Some(at) = closing.iter().position(|(label, _)| *label == declaration.label) else {
            return number;
        };
        let is_time = match self.plan.goal {
            Goal::Simplest => true,
            Goal::Small { .. } => return number,
            Goal::Largest(_) => (nth + 1).is_multiple_of(self.rounds(looped) + 1),
            Goal::Random { size } => {
                let usual_rounds = if looped.is_flat { 1 + size } else { 3 };
                let odds = if nth == 0 { 40 } else { usual_rounds };
                let length_at_head =
                    self.so_far.length.saturating_sub(2 * declaration.label.index as usize);
                length_at_head > VALUES_PER_SIZE * size as usize
                    || one_in(&mut rng_for(self.plan.seed, (looped.head, nth)), odds as usize)
            }
        };
        let closing_value = closing[at].1;
        // Values that are sent ahead do not know those before them.
        let is_closing_so_far = self.plan.is_largest()
            || closing[..at]
                .iter()
                .all(|(label, value)| self.so_far.latest.get(label) == Some(value));
        let would_close = number == closing_value && at + 1 == closing.len() && is_closing_so_far;
        match (is_time, would_close) {
            (true, _) => range.clamp(closing_value),
            (_, true) => range.clamp(if number < range.high { number + 1 } else { number - 1 }),
            _ => number,
        }
    }

    fn series(&self, field: Field, spec: &Spec, seed: u64, is_many: bool) -> Series {
        let range = self.plan.capped(field, spec.range);
        let pair = self.structure.pairs.get(&field);
        let own = &mut rng_for(seed, field);
        let shared = &mut rng_for(seed, pair.map_or(field, |pair| field.min(pair.other)));
        let is_second = pair.is_some_and(|pair| pair.is_second);
        let end = if is_second { Style::Highest } else { Style::Lowest };
        let edge = |tree, is_tidy| Style::Edge(Edges { tree, is_child: is_second, is_tidy });
        let is_random = matches!(self.plan.goal, Goal::Random { .. });
        let is_route =
            self.shape.is_some_and(|shape| shape.is_graph() || Shape::OF_GRIDS.contains(&shape));
        let is_place = || self.structure.bound_of(field).is_some();
        let is_wide = || spec.range.count() > 10 && !is_place();
        let style = match (self.shape, pair, is_many) {
            (Some(Shape::Widest), Some(_), _) => end,
            (Some(Shape::Path), Some(_), true) if is_place() => edge(Tree::Path, true),
            (Some(Shape::Star), Some(_), true) if is_place() => edge(Tree::Star, true),
            (Some(Shape::Path), None, true) if !is_random && is_place() => Style::Next,
            (Some(Shape::Rising), Some(_), false) => end,
            // A start and a goal.
            (_, _, false) if is_route && is_place() && !(is_random && one_in(shared, 4)) => end,
            (_, Some(_), true) if is_random && shared.usize(..5) < 2 => {
                let tree = edge(Tree::any(shared), one_in(shared, 4));
                pick(shared, &[tree, tree, tree, Style::Span(is_second)])
            }
            _ if let Some(style) = self.style.filter(|_| !is_random || is_wide()) => style,
            (.., true) => Style::for_many(own),
            (.., false) => Style::for_one(own),
        };
        if !is_random {
            return Series::new(style, range, shared.u64(..));
        }
        let rng = if matches!(style, Style::Edge(_) | Style::Span(_)) { shared } else { own };
        Series::varied(style, range, rng.u64(..), self.size)
    }

    /// A number, or the length of a list.
    fn measure(
        &self,
        field: Field,
        spec: &Spec,
        series: &mut Series,
        at: Position,
        rng: &mut Rng,
    ) -> i128 {
        let range = series.range;
        let is_size = spec.list().is_some() || self.structure.sizes.contains(&field);
        let is_bound = self.structure.bounds.contains(&field);
        let sizes = Sizes {
            structure: self.structure,
            latest: &self.so_far.latest,
            previous: self.so_far.previous_size,
            radius: if self.is_long_enough() { 1 } else { self.size },
            shape: self.shape.filter(|_| !self.is_long_enough()),
        };
        let context = &self.context();
        match self.plan.goal {
            Goal::Largest(_) if is_size && spec.node == 0 => {
                let possible = sizes.possible_edges(field.label).unwrap_or(range);
                spec.range.clamp(possible.clamp(range.high))
            }
            _ if range.width() == 0 => range.low,
            Goal::Largest(_) if is_size || is_bound => range.high,
            Goal::Small { .. } if spec.form == Form::MORE => i128::from(!one_in(rng, 4)),
            // A bound may count vertices, and then only a small one makes a graph.
            Goal::Random { .. } if is_size || is_bound && (self.shape.is_some() || rng.bool()) => {
                sizes.choose(field.label, range, rng)
            }
            Goal::Random { .. } if spec.node == 0 => {
                sizes.nearest_possible(field.label, range, series.number(at, context, rng))
            }
            _ => series.number(at, context, rng),
        }
    }

    fn value(
        &self,
        label: Label,
        spec: &Spec,
        series: &mut [Series],
        at: Position,
        rng: &mut Rng,
    ) -> Result<Value, Stop> {
        if spec.range.is_empty() {
            return Err(EMPTY_RANGE.into());
        }
        let field = Field { label, node: spec.node };
        let measure = self.measure(field, spec, &mut series[spec.node as usize], at, rng);
        let Some(list) = spec.list() else { return Ok(Value::Number(measure)) };
        if let Some(graph) = GraphSpec::of(spec) {
            return self.graph(&graph, series, rng);
        }
        let (length, grid) = (measure as usize, GridSpec::of(spec));
        let is_capped = |node: &Spec| series[node.node as usize].range != node.range;
        let painted =
            grid.as_ref().zip(self.shape).filter(|_| !spec.nodes().into_iter().any(is_capped));
        let mut members = match painted.and_then(|(grid, shape)| grid.paint(shape, rng)) {
            Some(rows) => rows,
            None => {
                let context = &self.context();
                let is_plain = |member: &Spec| {
                    member.list().is_none()
                        && !member.range.is_empty()
                        && !self.structure.is_size_or_bound(Field { label, node: member.node })
                };
                let plain = Vec::from_iter(list.item.iter().map(is_plain));
                let mut members = Vec::with_capacity(length * list.item.len());
                for index in 0..length {
                    let at = if list.kind == Kind::Tuple { at } else { (index, length) };
                    for (member, &is_plain) in list.item.iter().zip(&plain) {
                        members.push(match is_plain {
                            true => {
                                Value::Number(series[member.node as usize].number(at, context, rng))
                            }
                            false => self.value(label, member, series, at, rng)?,
                        });
                    }
                }
                members
            }
        };
        if let (Some(grid), Some(_)) = (grid, self.shape) {
            grid.move_ends_apart(&mut members);
        }
        Ok(keep_rules(spec, members, rng)?)
    }

    fn graph(
        &self,
        graph: &GraphSpec,
        series: &mut [Series],
        rng: &mut Rng,
    ) -> Result<Value, Stop> {
        graph.check_sizes()?;
        let wanted = match (self.shape.and_then(|shape| graph.shaped(shape, rng)), self.plan.goal) {
            (Some(edges), _) => edges,
            (None, Goal::Largest(shape)) => graph.backbone(shape, rng),
            (None, _) => graph.random(rng),
        };
        let edges = graph.repair(wanted, rng)?;
        let context = &self.context();
        let keeps_weights = self.style.is_none_or(|style| style == Style::Uniform);
        Ok(graph.to_value(&edges, &mut |edge, at, spec| {
            let series = &mut series[spec.node as usize];
            match edge.note.filter(|_| keeps_weights && spec.node == graph.numbers[0].node) {
                Some(weight) => series.range.clamp(weight.into()),
                None => series.number((at, edges.len()), context, rng),
            }
        })?)
    }

    /// The values that steering may give a field, without making the input much longer.
    pub fn steerable(&self, field: Field, mut range: Range) -> Range {
        let closes = |looped: &Loop| {
            looped.closing().is_some_and(|values| values.contains(&(field.label, range.low)))
        };
        range.low += i128::from(range.width() > 0 && self.structure.loops.iter().any(closes));
        match self.plan.goal {
            Goal::Small { .. } if field.node == 0 => range.narrowed(40),
            Goal::Random { size } if self.structure.sizes.contains(&field) => {
                range.narrowed(2 * size + 8)
            }
            Goal::Small { .. } => range,
            _ => self.plan.capped(field, range),
        }
    }
}

fn count(value: &Value) -> usize {
    match value.members() {
        [] => 1,
        members => members.iter().map(count).sum(),
    }
}
