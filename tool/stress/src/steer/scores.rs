//! How often each tactic has made each rule true, and the choice of the next one by that.

use super::tactics::Tactic;
use crate::collections::{FastMap, sort_by_key};
use crate::spec::Place;
use fastrand::Rng;

/// The share of successes that a tactic is credited with before it is tried.
const UNTRIED: f64 = 0.3;
/// In a largest input, a tactic that keeps values high is tried before one that is known to work.
const UNTRIED_FOR_LARGEST: f64 = 0.8;

#[derive(Clone, Copy, Default)]
struct Score {
    successes: u64,
    tries: u64,
}

#[derive(Clone, Default)]
pub struct Scores(FastMap<(Place, Tactic), Score>);

/// Tactics with their weights, the heaviest first.
pub(super) struct Options(Vec<(Tactic, f64)>);

impl Scores {
    pub(super) fn record(&mut self, place: Place, tactic: Tactic, has_helped: bool) {
        let score = self.0.entry((place, tactic)).or_default();
        score.successes += u64::from(has_helped);
        score.tries += 1;
    }

    /// Whether no rule has ever needed steering.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds what `later` has learnt since it was a copy of `start`.
    pub fn merge(&mut self, start: &Scores, later: &Scores) {
        for (key, later) in &later.0 {
            let (start, score) =
                (start.0.get(key).copied().unwrap_or_default(), self.0.entry(*key).or_default());
            score.successes += later.successes - start.successes;
            score.tries += later.tries - start.tries;
        }
    }

    pub(super) fn weighed(
        &self,
        place: Place,
        mut options: Vec<(Tactic, f64)>,
        is_largest: bool,
    ) -> Options {
        let untried = if is_largest { UNTRIED_FOR_LARGEST } else { UNTRIED };
        for (tactic, weight) in &mut options {
            let score = self.0.get(&(place, *tactic)).copied().unwrap_or_default();
            *weight *= ((score.successes as f64 + untried) / (score.tries + 1) as f64).powi(4);
        }
        sort_by_key(&mut options, |(_, weight)| -weight);
        // What is far behind would hardly ever be chosen, and would slow every choice.
        let least = options.first().map_or(0.0, |best| best.1 / 1e4);
        options.retain(|option| option.1 > least);
        Options(options)
    }
}

impl Options {
    /// A tactic that a site has had is less likely to help it the next time.
    pub fn choose(
        &self,
        tried: &[Tactic],
        is_allowed: &dyn Fn(&Tactic) -> bool,
        takes_the_best: bool,
        rng: &mut Rng,
    ) -> Option<Tactic> {
        let allowed = self.0.iter().filter(|option| is_allowed(&option.0));
        let weighed = allowed.map(|&(tactic, weight)| {
            let repeats = tried.iter().filter(|&&earlier| earlier == tactic).count() as i32;
            let decay: f64 = if tactic.action.is_random() { 0.5 } else { 0.001 };
            (tactic, weight * decay.powi(repeats))
        });
        if takes_the_best {
            return weighed.rev().max_by(|one, other| one.1.total_cmp(&other.1)).map(|best| best.0);
        }
        let mut left = rng.f64() * weighed.clone().map(|option| option.1).sum::<f64>();
        let mut chosen = weighed.skip_while(|option| {
            left -= option.1;
            left > 0.0
        });
        chosen.next().map(|option| option.0)
    }
}
