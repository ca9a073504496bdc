//! Draws an input afresh, and steers it past the rules that no spec shows, such as a `require!`.
//!
//! The program goes on after a rule has failed, so one run tells of every place that is wrong.
//! Each place gets an edit, and the input is drawn again: the same but for the edits.

mod action;
mod arithmetic;
mod fresh;
mod scores;
mod tactics;

pub use scores::Scores;
pub use tactics::mentions;

use crate::collections::{FastMap, FastSet, VecMap, VecSet, sort_by_key};
use crate::draw::{Draw, Program, Rejection};
use crate::generate::{Goal, Plan, Stop};
use crate::random::rng_for;
use crate::spec::{Label, Place};
use crate::structure::Structure;
use crate::value::written_values;
use anyhow::Result;
use fastrand::Rng;
use fresh::{Edit, Edits};
use tactics::{Scope, Tactic};

/// A run is stopped after this many rejections, and after more once edits are seen to help.
const FIRST_REJECTIONS: usize = 128;
const MOST_RUNS: usize = 40;
/// Once this many values were drawn for one input, few more runs are worth their time.
const MOST_VALUES: usize = 8_000_000;
const FEW_RUNS: usize = 3;

pub struct Steering<'a> {
    pub program: &'a dyn Program,
    pub structure: &'a Structure,
    /// What earlier inputs have taught, and then this one too.
    pub scores: Scores,
    /// It gives up after this many runs in a row that get no further.
    pub patience: usize,
}

/// One check of a rule: the last label before it, which read of that, and which check since.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Site {
    place: Place,
    label: Label,
    nth: usize,
    earlier: usize,
}

/// The edit that a site has now, and the tactics that it has had.
struct Attempts {
    target: (Label, Option<usize>),
    edit: Edit,
    tried: Vec<Tactic>,
}

type Sites = FastMap<Site, Attempts>;

/// Where each label was read.
type Positions = VecMap<Label, Vec<usize>>;

impl<'a> Steering<'a> {
    pub fn new(program: &'a dyn Program, structure: &'a Structure, patience: usize) -> Self {
        Steering { program, structure, scores: Scores::default(), patience }
    }

    /// The last draw, which is not valid if steering has failed.
    pub fn draw(&mut self, plan: &Plan) -> Result<Draw> {
        let (mut sites, mut just_edited) = (Sites::default(), Vec::new());
        let (mut most_rejections, mut values) = (FIRST_REJECTIONS, 0);
        let (mut idle, mut furthest, mut fewest) = (0, 0, usize::MAX);
        let rng = &mut rng_for(plan.seed, "steering");
        for run in 0.. {
            let edits = edits_of(&sites);
            let draw = fresh::draw(self.program, self.structure, plan, &edits, most_rejections)?;
            if draw.is_valid() && sites.is_empty() {
                return Ok(draw);
            }
            let impossible = as_rejection(&draw, self.structure, plan);
            let positions = positions(&draw);
            let with_site = |rejection| Some((site_of(rejection, &draw, &positions)?, rejection));
            let failed =
                Vec::from_iter(draw.rejections.iter().chain(&impossible).filter_map(with_site));
            let helped = self.score(&just_edited, &sites, &failed, &positions);
            if 2 * helped > just_edited.len() {
                most_rejections = most_rejections.saturating_mul(16);
            }
            let Some((_, first)) = failed.first() else { return Ok(draw) };
            let reached = first.after + first.earlier;
            let got_further = reached > furthest + furthest / 16 || failed.len() < fewest;
            idle = if got_further { 0 } else { idle + 1 };
            (furthest, fewest) = (furthest.max(reached), fewest.min(failed.len()));
            values += written_values(&draw.parts);
            if run == MOST_RUNS || idle >= self.patience || idle >= FEW_RUNS && values > MOST_VALUES
            {
                return Ok(draw);
            }
            just_edited = self.edit(&mut sites, &failed, (&draw, &positions), plan, rng);
            if just_edited.is_empty() {
                return Ok(draw);
            }
        }
        unreachable!("the last run returns")
    }

    /// Draws with smaller sizes for as long as steering fails.
    pub fn draw_or_lower(&mut self, plan: &Plan) -> Result<Draw> {
        let draw = self.draw(plan)?;
        match plan.goal {
            Goal::Random { size } if size > 3 && !draw.is_valid() => {
                self.draw_or_lower(&Plan { goal: Goal::Random { size: size / 3 }, ..plan.clone() })
            }
            _ => Ok(draw),
        }
    }

    /// Gives how many of the last edits have helped.
    fn score(
        &mut self,
        edited: &[Site],
        sites: &Sites,
        failed: &[(Site, &Rejection)],
        positions: &Positions,
    ) -> usize {
        let failed = FastSet::from_iter(failed.iter().map(|(site, _)| *site));
        let was_reached =
            |site: &&Site| positions.get(&site.label).is_some_and(|reads| reads.len() > site.nth);
        let mut helped = 0;
        for site in edited.iter().filter(was_reached) {
            let has_passed = !failed.contains(site);
            self.scores.record(site.place, sites[site].edit.tactic, has_passed);
            helped += usize::from(has_passed);
        }
        helped
    }

    /// Gives each site that has failed another edit, and lists those.
    fn edit(
        &self,
        sites: &mut Sites,
        failed: &[(Site, &Rejection)],
        (draw, positions): (&Draw, &Positions),
        plan: &Plan,
        rng: &mut Rng,
    ) -> Vec<Site> {
        let is_largest = plan.is_largest();
        let (mut options, mut settled, mut edited) = (VecMap::new(), VecSet::new(), Vec::new());
        for &(site, rejection) in failed {
            if settled.contains(&site.place) {
                continue;
            }
            let is_first = !options.contains_key(&(site.place, site.label));
            let options = options.entry((site.place, site.label)).or_insert_with(|| {
                let options = tactics::options(rejection, &draw.parts, self.structure, is_largest);
                self.scores.weighed(site.place, options, is_largest)
            });
            let mut tried = sites.remove(&site).map(|site| site.tried).unwrap_or_default();
            // An edit of many values is made once, and not for each of them.
            let is_allowed = |tactic: &Tactic| is_first || !tactic.covers(site.earlier);
            let chosen = options.choose(&tried, &is_allowed, is_largest && is_first, rng);
            let Some(tactic) = chosen else { continue };
            let reads = &positions[&tactic.target.label];
            let latest = reads.partition_point(|&at| at < rejection.after).saturating_sub(1);
            let (nth, item) = match tactic.scope {
                Scope::Item { shift } => (Some(latest), Some(site.earlier + shift)),
                Scope::Value => (Some(latest), None),
                Scope::Round => (Some(site.earlier), None),
                Scope::EveryRound => (None, None),
            };
            if tactic.scope == Scope::EveryRound {
                settled.insert(site.place);
            }
            tried.push(tactic);
            let edit = Edit { tactic, item, salt: rng.u64(1..) };
            sites.insert(site, Attempts { target: (tactic.target.label, nth), edit, tried });
            edited.push(site);
        }
        edited
    }
}

/// In the order of the checks, since an edit may look at the items before its own.
fn edits_of(sites: &Sites) -> Edits {
    let (mut sites, mut edits) = (Vec::from_iter(sites), Edits::default());
    sort_by_key(&mut sites, |(site, _)| **site);
    for (_, attempts) in sites {
        edits.entry(attempts.target).or_default().push(attempts.edit);
    }
    edits
}

fn positions(draw: &Draw) -> Positions {
    let mut positions = Positions::new();
    for (at, part) in draw.parts.iter().enumerate() {
        positions.entry(part.label()).or_default().push(at);
    }
    positions
}

fn site_of(rejection: &Rejection, draw: &Draw, positions: &Positions) -> Option<Site> {
    let last = rejection.after.checked_sub(1)?;
    let label = draw.parts[last].label();
    let nth = positions[&label].partition_point(|&at| at < last);
    Some(Site { place: rejection.place, label, nth, earlier: rejection.earlier })
}

/// A spec that no value can keep is a rule on the values that it was computed from.
fn as_rejection(draw: &Draw, structure: &Structure, plan: &Plan) -> Option<Rejection> {
    let Some((declaration, Stop::Impossible(_))) = &draw.stop else { return None };
    let mut links = structure.links.iter().filter(|link| link.target == declaration.label);
    let rule = Vec::from_iter(links.clone().map(|link| structure.name(link.source))).join(" < ");
    // The largest sizes that can be are found by bisection.
    if plan.is_largest() && links.any(|link| structure.sizes.contains(&link.source.field())) {
        return None;
    }
    let (place, after) = (declaration.label.call, draw.parts.len());
    Some(Rejection { place, rule: rule.into(), earlier: 0, after })
}
