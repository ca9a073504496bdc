//! Making a failing input smaller: edit the choices that made it, and draw again.
//!
//! An edit need not be right. The program makes a valid input of any trace, and that input is kept
//! only if it is simpler and fails in the same way.

mod counts;
mod cuts;
mod edit;
mod lowering;
mod selection;
mod vertices;

use super::budget::Budget;
use super::drawn::trace::{Complexity, Trace};
use super::drawn::{Draw, Drawer, Drawing, Plan, Role, gaps};
use super::parallel::first;
use super::trial::{Attempt, Find, Programs, Watcher, was_too_heavy};
use anyhow::{Result, bail, ensure};
use beeline_judge::judge::Verdict;
use edit::Edit;
use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

/// Fresh small draws, for a fault whose least input no single edit leads to.
const REDRAWS: u64 = 300;
const REDRAW_SIZES: u64 = 6;

type Pass = fn(&Trace) -> Vec<Box<dyn Edit>>;

/// A find as its choices.
pub struct Start {
    trace: Trace,
    layout: String,
    /// How much of the input the program read.
    pub values_read: usize,
}

impl Start {
    pub fn record(drawer: &Drawer, find: &Find) -> Result<Start> {
        let draw = drawer.record(find.input.file.path())?;
        let layout = gaps(&draw);
        match draw {
            Draw::Made(it) => {
                Ok(Start { trace: it.trace(), layout, values_read: it.input.length.0 })
            }
            Draw::Dropped(rule, _) => {
                bail!("read! refuses this input, so it cannot shrink it: {rule}")
            }
            Draw::TooLong => bail!("this input is too long to shrink"),
        }
    }
}

pub struct Shrinker<'a> {
    programs: &'a Programs,
    drawer: &'a Drawer,
    watcher: &'a dyn Watcher,
    plan: Plan,
    budget: Budget,
    best: Find,
    trace: Trace,
    complexity: Complexity,
    /// The hashes of plans and inputs that led nowhere.
    tried: Mutex<HashSet<String>>,
}

impl<'a> Shrinker<'a> {
    pub fn new(
        programs: &'a Programs,
        drawer: &'a Drawer,
        watcher: &'a dyn Watcher,
        (best, start): (Find, Start),
        plan: &Plan,
        time: Duration,
    ) -> Shrinker<'a> {
        let Start { trace, layout, .. } = start;
        // An edit may lengthen the input, but one that doubles it is of no use.
        let most_bytes = Some(2 * best.input.length.1 + 4096);
        let plan = Plan { layout: plan.layout.clone() + &layout, most_bytes, ..plan.clone() };
        let (complexity, budget) = (trace.complexity(), Budget::new(time));
        Shrinker {
            programs,
            drawer,
            watcher,
            plan,
            budget,
            best,
            trace,
            complexity,
            tried: Mutex::default(),
        }
    }

    /// Nothing loses the find: an error ends the work, as Ctrl-C does, and comes back with the
    /// best so far. With `redraw_seed`, fresh draws may replace it.
    pub fn run(mut self, redraw_seed: Option<u64>) -> Find {
        let error = self.work(redraw_seed).err();
        // Without a loop of reads, what follows the last read is nearly always the solving.
        let mut names = HashSet::new();
        self.best.may_be_cut_short &=
            !self.trace.declarations.iter().all(|it| names.insert(&it.name));
        Find { trouble: error, ..self.best }
    }

    fn work(&mut self, redraw_seed: Option<u64>) -> Result<()> {
        self.settle()?;
        let Some(seed) = redraw_seed.filter(|_| self.complexity.0 > 3) else { return Ok(()) };
        let mut next = 0;
        while next < REDRAWS {
            let shorter = (self.complexity.0, Vec::new());
            let redraw =
                |at: u64| Some(self.plan.random(seed.wrapping_sub(at + 1), 1 + at % REDRAW_SIZES));
            let Some((at, find, trace)) = self.first_better(next..REDRAWS, &redraw, &shorter)?
            else {
                break;
            };
            self.adopt(find, trace);
            self.settle()?;
            next = at + 1;
        }
        Ok(())
    }

    /// Until no edit helps.
    fn settle(&mut self) -> Result<()> {
        loop {
            self.pass(cuts::all)?;
            if !self.pass(lowering::all)? {
                ensure!(!self.budget.ran_out(), "its time ran out");
                return Ok(());
            }
        }
    }

    /// Goes through the edits of one kind until a whole round of them fails. Says if any helped.
    fn pass(&mut self, edits_of: Pass) -> Result<bool> {
        let (mut next, mut helped) = (0, false);
        loop {
            let edits = edits_of(&self.trace);
            let edited = |at: u64| Some(self.plan.replay(&edits[at as usize].apply(&self.trace)?));
            match self.first_better(next..edits.len() as u64, &edited, &self.complexity)? {
                Some((at, find, trace)) => {
                    let before = self.complexity.0;
                    self.adopt(find, trace);
                    helped = true;
                    // After a large gain, the large edits at the front are worth another try.
                    next = if 4 * self.complexity.0 <= 3 * before { 0 } else { at };
                }
                None if next == 0 => return Ok(helped),
                None => next = 0,
            }
        }
    }

    fn adopt(&mut self, mut find: Find, trace: Trace) {
        find.input.origin = self.best.input.origin.clone();
        find.edited = true;
        self.watcher.shrank_to(find.input.length.0);
        (self.best, self.complexity, self.trace) = (find, trace.complexity(), trace);
    }

    fn first_better(
        &self,
        range: std::ops::Range<u64>,
        plan_of: &(dyn Fn(u64) -> Option<String> + Sync),
        to_beat: &Complexity,
    ) -> Result<Option<(u64, Find, Trace)>> {
        let is_known = |hash: &String| self.tried.lock().unwrap().contains(hash);
        first(range.end.saturating_sub(range.start), &|index| {
            let at = range.start + index;
            let plan = self.budget.has_more().then(|| plan_of(at)).flatten();
            let Some((hash, plan)) =
                plan.map(|it| (beeline_judge::files::hash(&it), it)).filter(|it| !is_known(&it.0))
            else {
                return Ok(None);
            };
            self.budget.count_try();
            let mut hashes = vec![hash];
            if let Some(drawing) = self.drawer.draw(&plan)?.made() {
                let trace = drawing.trace();
                hashes.push(drawing.input.hash.clone());
                if trace.complexity() < *to_beat
                    && !is_known(&hashes[1])
                    && let Some(find) = self.same_failure(drawing)?
                {
                    return Ok(Some((at, find, trace)));
                }
            }
            self.tried.lock().unwrap().extend(hashes);
            Ok(None)
        })
    }

    fn same_failure(&self, drawing: Drawing) -> Result<Option<Find>> {
        let known = &self.best.judgement;
        let attempt = match self.drawer.attempt(self.programs, drawing)? {
            // A crash needs no answer, so a slow reference does not hold it up.
            Some(Attempt::ReferenceFailed(input, how))
                if was_too_heavy(&how)
                    && known.verdict != Verdict::WrongAnswer
                    && matches!(self.drawer.role, Role::Solution(_)) =>
            {
                Some(self.programs.judge_against(input, None, Duration::ZERO)?)
            }
            attempt => attempt,
        };
        Ok(attempt.and_then(Attempt::find).filter(|it| it.judgement.verdict == known.verdict))
    }
}
