//! Learning what a program's declarations mean, by trying them.
//!
//! No range says whether `n` counts elements or is itself a value. So each value is raised a
//! little, to see whether the input grows with it.

use super::drawer::{Draw, Drawer};
use super::needs::{Fits, Needs};
use super::plan::{EVERY_LABEL, Plan};
use super::trace::{Choice, Kind, Trace};
use crate::stress::parallel::until;
use crate::stress::vetting::samples;
use anyhow::Result;
use beeline_judge::problem::Case;
use std::collections::BTreeSet;

const SAMPLES_READ: usize = 4;
const SMALL_DRAWS: u64 = 24;
/// A shape that does not fit hides those after it, so each round may show more.
const MOST_ROUNDS: u64 = 6;
const SMALL: u64 = 4;
const PROBES_PER_LABEL: usize = 6;
const RAISE: i128 = 8;
/// A value that is read many times and has fewer than this to rise by is a kind of query.
const FEWEST_COUNTS: i128 = 5;
/// What a random input may have, however its sizes multiply.
const MOST_BYTES: usize = 1 << 20;

pub struct Survey {
    pub plan: Plan,
    /// The labels that other ranges depend on, such as a count of vertices.
    pub bounds: BTreeSet<String>,
    /// Whether some pairs of values could be edges, in a declared graph or not.
    pub has_edges: bool,
    pub has_graph: bool,
    pub has_grid: bool,
}

impl Survey {
    /// The layout alone, which is all that a replay needs.
    pub fn layout(drawer: &Drawer, cases: &[Case]) -> Result<Plan> {
        let mut layout = String::new();
        for case in samples(cases).into_iter().take(SAMPLES_READ) {
            layout += &gaps(&drawer.record(&case.input)?);
        }
        Ok(Plan { layout, most_bytes: Some(MOST_BYTES), ..Plan::default() })
    }

    /// `None` if the program draws nothing.
    pub fn of(drawer: &Drawer, cases: &[Case]) -> Result<Option<Survey>> {
        let mut small = Plan { most_bytes: Some(MOST_BYTES), ..Plan::default() }
            .capped(EVERY_LABEL, SMALL as i128);
        let (draws, fits) = fitted_draws(drawer, &mut small)?;
        if draws.iter().all(|draw| !matches!(draw, Draw::TooLong) && draw.trace_text().is_empty()) {
            return Ok(None);
        }
        let mut traces: Vec<_> = draws
            .iter()
            .map(|draw| (matches!(draw, Draw::Made(_)), Trace::parse(draw.trace_text())))
            .collect();
        traces.sort_by_cached_key(|(whole, trace)| {
            std::cmp::Reverse((*whole, trace.choices().len()))
        });
        let traces: Vec<Trace> = traces.into_iter().map(|it| it.1).collect();

        let plan = Plan { fits: fits.lines, sizes: fits.sizes, ..Survey::layout(drawer, cases)? };
        let bounds = BTreeSet::new();
        let mut survey =
            Survey { plan, bounds, has_edges: false, has_graph: false, has_grid: false };
        let mut labels = BTreeSet::new();
        for choices in traces.iter().map(Trace::choices) {
            survey.has_edges |=
                choices.windows(2).any(|pair| could_be_an_edge(pair[0].0, pair[1].0));
            for (choice, around) in choices {
                survey.has_grid |= matches!(around, Some(Kind::Grid(_) | Kind::Numbers));
                survey.has_graph |= matches!(around, Some(Kind::Graph(_) | Kind::Tree));
                match around {
                    Some(Kind::Word(length)) => drop(survey.plan.sizes.insert(length.to_string())),
                    None | Some(Kind::Plain) => drop(labels.insert(choice.label.to_string())),
                    _ => {}
                }
            }
        }
        let labels: Vec<String> = labels.difference(&survey.plan.sizes).cloned().collect();
        let probe = |at: u64| effect_of(&labels[at as usize], &traces, drawer, &small);
        for (label, effect) in labels.iter().zip(until(labels.len() as u64, &probe, |_| false)?) {
            match effect {
                Effect::Lengthens => drop(survey.plan.sizes.insert(label.clone())),
                Effect::Bounds => drop(survey.bounds.insert(label.clone())),
                Effect::None => {}
            }
        }
        Ok(Some(survey))
    }
}

/// Small draws, again and again until the sizes in `plan` fit the shapes that they lead to.
fn fitted_draws(drawer: &Drawer, plan: &mut Plan) -> Result<(Vec<Draw>, Fits)> {
    // One that hangs would hang again and again.
    let hung = |draw: &Draw| matches!(draw, Draw::Made(it) if it.outcome.exceeded.is_some());
    let traced = |plan: String| drawer.draw(&format!("needs\n{plan}"));
    let (mut draws, mut needs, mut fits) = (Vec::new(), Needs::default(), Fits::default());
    let mut lowest = None;
    for round in 0..MOST_ROUNDS {
        let draw = |at| traced(plan.random(round * SMALL_DRAWS + at, SMALL));
        let fresh = until(SMALL_DRAWS, &draw, hung)?;
        fresh.iter().for_each(|draw| needs.note(draw.trace_text()));
        let is_last = needs.is_empty() || fresh.iter().any(hung);
        draws.extend(fresh);
        if lowest.is_none() && !needs.is_empty() {
            let mut trace = Trace::parse(traced(plan.replay(&Trace::default()))?.trace_text());
            trace.choices_mut().into_iter().for_each(|choice| choice.value = choice.low);
            lowest = traced(plan.replay(&trace))?.made().map(Draw::Made);
        }
        let learnt = needs.fits(lowest.as_ref().map_or("", Draw::trace_text));
        let is_settled = learnt == fits && !needs.wants_examples();
        (plan.fits, fits) = (learnt.lines.clone(), learnt);
        if is_last || is_settled {
            break;
        }
    }
    Ok((draws, fits))
}

/// The layout that a recorded input showed.
pub fn gaps(recorded: &Draw) -> String {
    recorded
        .trace_text()
        .lines()
        .filter(|line| line.starts_with("gap "))
        .flat_map(|line| [line, "\n"])
        .collect()
}

fn could_be_an_edge(from: &Choice, to: &Choice) -> bool {
    from.label != to.label
        && (from.low, from.high) == (to.low, to.high)
        && from.high <= 2 * SMALL as i128
}

enum Effect {
    Lengthens,
    Bounds,
    None,
}

fn effect_of(label: &str, traces: &[Trace], drawer: &Drawer, plan: &Plan) -> Result<Effect> {
    let uses = |trace: &Trace| trace.choices().iter().filter(|it| &*it.0.label == label).count();
    let least_raise = if traces.iter().any(|trace| uses(trace) > 1) { FEWEST_COUNTS } else { 1 };
    // More rounds of an early loop would only use up the choices of a later one, so the last
    // reading is raised too.
    let spots = traces.iter().flat_map(|trace| [(trace, true), (trace, false)]);
    let raised =
        spots.filter(|(trace, last)| *last || uses(trace) > 1).filter_map(|(trace, last)| {
            let mut higher = trace.clone();
            let room = |choice: &Choice| choice.high.saturating_sub(choice.value).min(RAISE);
            let mut own = higher
                .choices_mut()
                .into_iter()
                .filter(|it| &*it.label == label && room(it) >= least_raise);
            let choice = if last { own.next_back() } else { own.next() }?;
            let raise = room(choice);
            choice.value += raise;
            Some((trace, higher, raise as usize))
        });
    let mut effect = Effect::None;
    for (trace, higher, raise) in raised.take(PROBES_PER_LABEL) {
        let draw = drawer.draw(&plan.replay(&higher))?;
        let result = Trace::parse(draw.trace_text());
        let (before, after) = (trace.choices(), result.choices());
        if matches!(draw, Draw::TooLong) || result.length() >= trace.length() + raise {
            return Ok(Effect::Lengthens);
        }
        let widened = |(old, new): (&(&Choice, _), &(&Choice, _))| {
            old.0.label == new.0.label && old.0.high < new.0.high
        };
        if before.iter().zip(&after).any(widened) {
            effect = Effect::Bounds;
        }
        if matches!(draw, Draw::Made(it) if it.outcome.exceeded.is_some()) {
            break;
        }
    }
    Ok(effect)
}
