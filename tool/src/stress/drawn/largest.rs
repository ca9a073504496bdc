//! `--max`: the largest inputs that the ranges and rules allow, in several shapes.

use super::drawer::{Draw, Drawer};
use super::plan::{EVERY_LABEL, Plan};
use super::survey::Survey;
use super::trace::{Choice, Trace};
use crate::stress::input::Input;
use crate::stress::trial::Programs;
use anyhow::{Result, bail};
use beeline_judge::cargo::Binary;
use beeline_judge::judge::{Judgement, Verdict};
use std::collections::HashSet;
use std::time::Duration;

pub const MOST_MB: usize = 32;
pub const MOST_VALUES: usize = 5_000_000;
const SHAPES: [&str; 6] = ["random", "lowest", "highest", "equal", "rising", "falling"];
const EDGE_SHAPES: [&str; 2] = ["path", "star"];
/// These count only where the program says that a graph or a grid has taken them.
const GRAPH_SHAPES: [&str; 8] =
    ["caterpillar", "cycle", "necklace", "layers", "hub", "ladder", "sparse", "dense"];
const GRID_SHAPES: [&str; 3] = ["snake", "comb", "scattered"];
/// Where not all sizes can be at their top, this many get a turn at it.
const MOST_TURNS: usize = 3;
const SMALL: i128 = 8;
/// What a solution is allowed beyond its limits while it also draws.
const DRAWING_TIME: Duration = Duration::from_secs(3);
const DRAWING_MB: u64 = 512;
const UNCAPPED: i128 = i128::MAX;

pub type Size = Choice;

/// One choice of sizes.
pub struct Scale {
    plan: Plan,
    /// The first value of each size, with its range.
    pub sizes: Vec<Size>,
    /// Why not all are at their top: a rule, or `None` for the length of the input.
    pub obstacle: Option<Option<String>>,
}

pub enum Trial {
    /// No valid input has this shape, for this reason.
    Skipped(String),
    /// The same input as an earlier shape, or a shape that the rules leave no room for.
    Needless,
    Ran {
        input: Input,
        /// The sizes that this shape has changed.
        sizes: Vec<Size>,
        release: Box<Judgement>,
        /// A panic that only the build with overflow checks had.
        checked: Option<Box<Judgement>>,
    },
}

impl Trial {
    pub fn failure(&self) -> Option<&Judgement> {
        let Trial::Ran { release, checked, .. } = self else { return None };
        checked.as_deref().or((!passed(release)).then_some(release))
    }
}

fn passed(judgement: &Judgement) -> bool {
    matches!(judgement.verdict, Verdict::Accepted | Verdict::Unchecked)
}

pub struct Largest<'a> {
    programs: &'a Programs,
    release: Binary,
    drawer: Drawer,
    plan: Plan,
    seed: u64,
    shapes: Vec<&'static str>,
    /// A shape that the rules allow, to measure with.
    valid_shape: &'static str,
    seen: HashSet<String>,
}

impl<'a> Largest<'a> {
    pub fn new(
        programs: &'a Programs,
        release: Binary,
        mut drawer: Drawer,
        survey: &Survey,
        seed: u64,
    ) -> Result<Largest<'a>> {
        drawer.limits.cpu += DRAWING_TIME;
        drawer.limits.wall += 2 * DRAWING_TIME;
        drawer.limits.memory_mb += DRAWING_MB;
        let mut plan = survey.plan.clone();
        plan.sizes.extend(survey.bounds.iter().cloned());
        let mut shapes = SHAPES.to_vec();
        shapes.extend(GRAPH_SHAPES.into_iter().filter(|_| survey.has_graph));
        shapes.extend(GRID_SHAPES.into_iter().filter(|_| survey.has_grid));
        shapes
            .splice(1..1, EDGE_SHAPES.into_iter().filter(|_| survey.has_edges || survey.has_graph));
        let mut complaint = String::new();
        for once in [false, true] {
            plan = Plan {
                once,
                most_bytes: Some(MOST_MB << 20),
                most_values: Some(MOST_VALUES),
                ..plan
            };
            for &valid_shape in &shapes {
                match drawer.draw(&plan.capped(EVERY_LABEL, SMALL).largest(valid_shape, seed))? {
                    Draw::Made(_) => {
                        let seen = HashSet::new();
                        return Ok(Largest {
                            programs,
                            release,
                            drawer,
                            plan,
                            seed,
                            shapes,
                            valid_shape,
                            seen,
                        });
                    }
                    Draw::Dropped(rule, _) => complaint = rule,
                    Draw::TooLong => {
                        complaint = "it grew too long".into();
                        break;
                    }
                }
            }
        }
        bail!("no shape of --max makes a valid input: {complaint}")
    }

    /// Whether only the first of several test cases is large, so that the input ends.
    pub fn has_one_large_case(&self) -> bool {
        self.plan.once
    }

    /// All sizes at their top if that can be. Else each in turn as high as it goes, and all alike.
    pub fn scales(&self) -> Result<Vec<Scale>> {
        let obstacle = match self.measure(&self.plan)? {
            Ok(sizes) => return Ok(vec![Scale { plan: self.plan.clone(), sizes, obstacle: None }]),
            Err(obstacle) => obstacle,
        };
        let others = |plan: &Plan, own: &str, cap| {
            let labels = self.plan.sizes.iter().filter(|it| *it != own);
            labels.fold(plan.clone(), |plan, label| plan.capped(label, cap))
        };
        let mut fitted = Vec::new();
        let first_read = self.measure(&self.plan.capped(EVERY_LABEL, SMALL))?.unwrap_or_default();
        for own in first_read.iter().take(MOST_TURNS).map(|size| &*size.label) {
            if let Some((high, _)) = self.fit(&|cap| others(&self.plan, own, 1).capped(own, cap))? {
                let Some(mut best) = self.fit(&|cap| others(&high, own, cap))? else { continue };
                // With one test case, nothing may hold the rest back.
                for label in first_read.iter().map(|size| &*size.label).filter(|it| *it != own) {
                    let freed = best.0.capped(label, UNCAPPED);
                    if let Ok(sizes) = self.measure(&freed)? {
                        best = (freed, sizes);
                    }
                }
                fitted.push(best);
            }
        }
        fitted.extend(self.fit(&|cap| self.plan.capped(EVERY_LABEL, cap))?);
        let mut known = HashSet::new();
        fitted
            .retain(|(_, sizes)| known.insert(sizes.iter().map(|it| it.value).collect::<Vec<_>>()));
        let scale = |(plan, sizes)| Scale { plan, sizes, obstacle: Some(obstacle.clone()) };
        Ok(fitted.into_iter().map(scale).collect())
    }

    /// The shapes for one of `scales`. Those that are made for graphs go to the greatest alone.
    pub fn shapes(&self, scale: &Scale, scales: &[Scale]) -> Vec<&'static str> {
        let total =
            |scale: &Scale| scale.sizes.iter().map(|it| it.value).fold(0, i128::saturating_add);
        let is_greatest = scales.iter().all(|other| total(other) <= total(scale));
        self.shapes.iter().copied().filter(|it| is_greatest || !GRAPH_SHAPES.contains(it)).collect()
    }

    /// The sizes that `plan` gives, or the rule that it breaks, or `None` if it is too long.
    fn measure(&self, plan: &Plan) -> Result<Result<Vec<Choice>, Option<String>>> {
        Ok(match self.drawer.draw(&plan.largest(self.valid_shape, self.seed))? {
            Draw::Dropped(rule, _) => Err(Some(rule)),
            Draw::TooLong => Err(None),
            made => Ok(sizes_in(&made, plan)),
        })
    }

    /// The plan with the highest cap that makes a valid input, if any does. Against a rule the cap
    /// is exact. Against the length it is rough, as each try then takes long.
    fn fit(&self, with_cap: &dyn Fn(i128) -> Plan) -> Result<Option<(Plan, Vec<Choice>)>> {
        let (mut fits, mut fails, mut best, mut rough) = (0, UNCAPPED, None, false);
        let mut cap = UNCAPPED;
        while fails - fits > if rough { fits / 3 + 1 } else { 1 } {
            let plan = with_cap(cap);
            match self.measure(&plan)? {
                Ok(sizes) => (fits, best) = (cap, Some((plan, sizes))),
                Err(rule) => (fails, rough) = (cap, rule.is_none()),
            }
            cap = fits.saturating_mul(10).min(fits + (fails - fits) / 2).max(1);
        }
        Ok(best)
    }

    pub fn run(&mut self, scale: &Scale, shape: &str) -> Result<Trial> {
        // Other shapes may need more digits than the one that was measured.
        let mut plan = Plan { most_bytes: Some((4 * MOST_MB) << 20), ..scale.plan.clone() };
        let is_named = GRAPH_SHAPES.contains(&shape) || GRID_SHAPES.contains(&shape);
        if GRAPH_SHAPES.contains(&shape) {
            // So that the program knows how many edges there will be room for.
            plan.caps.extend(scale.sizes.iter().map(|it| (it.label.to_string(), it.value)));
        }
        let draw = self.drawer.draw(&plan.largest(shape, self.seed))?;
        let is_shaped = !is_named || draw.trace_text().lines().any(|line| line == "shaped");
        let mut sizes = sizes_in(&draw, &plan);
        sizes.retain(|size| {
            !scale.sizes.iter().any(|it| it.label == size.label && it.value == size.value)
        });
        let input = match draw {
            Draw::Made(drawing) => drawing.input,
            Draw::Dropped(rule, _) => return Ok(Trial::Skipped(rule)),
            Draw::TooLong => return Ok(Trial::Skipped("it grew too long".into())),
        };
        if !is_shaped || !self.seen.insert(input.hash.clone()) {
            return Ok(Trial::Needless);
        }
        let judge = |binary: &Binary| {
            self.programs.judge.judge(binary.path(), input.file.path(), None).map(Box::new)
        };
        let release = judge(&self.release)?;
        if let Some(rule) = &release.refusal {
            return Ok(Trial::Skipped(format!("the input could not be drawn whole: {rule}")));
        }
        let checked = passed(&release).then(|| judge(&self.programs.solution)).transpose()?;
        let checked = checked
            .filter(|it| it.verdict == Verdict::RuntimeError && it.stderr.contains("panicked at"));
        Ok(Trial::Ran { input, sizes, release, checked })
    }
}

fn sizes_in(draw: &Draw, plan: &Plan) -> Vec<Size> {
    let trace = Trace::parse(draw.trace_text());
    let firsts = trace.choices().into_iter().map(|it| it.0.clone());
    firsts.filter(|it| plan.sizes.contains(&*it.label)).collect()
}
