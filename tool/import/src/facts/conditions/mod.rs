//! What no range and no rule of a list or a graph has stated, as conditions.

mod grammar;
mod letters;
mod placing;
mod terms;

pub use placing::add;

use super::clause::Clause;
use super::mentions::Scope;
use super::understood::is_unstated;
use crate::format::{Condition, Format, Item};
use terms::Terms;

/// No constraint that these rules could read is longer, and the work grows fast with the length.
const MAX_PIECES: usize = 50;
const MAX_CLAUSES: usize = 20;

/// Whether the samples keep all of a format's rules.
pub type Check<'a> = &'a dyn Fn(&Format) -> bool;

/// States each clause that is left over, if all of it is understood and the samples agree.
pub fn state(format: &mut Format, clauses: &[Clause], holds: Check) {
    let is_open =
        |clause: &&Clause| clause.pieces.len() <= MAX_PIECES && is_unstated(format, clause);
    for clause in Vec::from_iter(clauses.iter().filter(is_open).take(MAX_CLAUSES)) {
        let beside = clauses.iter().filter(|other| other.sentence == clause.sentence);
        let beside: Vec<&Clause> = beside.collect();
        let named = Scope::new(format, clause).named_anywhere();
        let arm_of = |&id: &usize| Scope::new(format, clause).arm_of(&format.fields[id]);
        let mut arms: Vec<Option<usize>> = named.iter().filter_map(arm_of).map(Some).collect();
        arms.sort_unstable();
        arms.dedup();
        arms.resize(arms.len().max(1), None);
        let stated = arms.into_iter().try_fold(format.clone(), |format, arm| {
            with_clause(Scope { format: &format, clause, arm }, &beside, holds)
        });
        if let Some(stated) = stated {
            *format = stated;
            match clause.is_declaration() {
                true => clause.explain("even|odd|prime|divisible"),
                false => clause.is_stated.set(true),
            }
        }
    }
}

fn with_clause(scope: Scope, beside: &[&Clause], holds: Check) -> Option<Format> {
    let format = scope.format;
    // A rule on rows that a loop reads stands in that loop if it can, and else after it.
    let last = scope.named_anywhere().into_iter().max();
    let mut loops = last.map(|field| format.lists_around(field)).unwrap_or_default();
    loops.retain(|&list| !format.is_array(list));
    let conditions = [loops, Vec::new()].into_iter().flat_map(|loops| {
        let terms = Terms::new(Scope { ..scope }, loops);
        let readings = [grammar::sentence(&terms).into_iter().collect(), letters::guesses(&terms)];
        let each =
            readings.concat().into_iter().map(|condition| quantified(&terms, condition, beside));
        each.flatten().collect::<Vec<_>>()
    });
    { conditions }.find_map(|conditions| {
        let mut format = format.clone();
        let can =
            conditions.into_iter().all(|condition| add(&mut format, Item::Require(condition)));
        (can && holds(&format)).then_some(format)
    })
}

/// The parts of the condition that the format lacks, each for every index or for some.
fn quantified(terms: &Terms, condition: Condition, beside: &[&Clause]) -> Option<Vec<Condition>> {
    let format = terms.scope.format;
    let is_some = terms.is_existential.get();
    terms.check_index_ranges(&condition, beside)?;
    let parts = if is_some { vec![condition] } else { condition.conjuncts() };
    let missing = parts.into_iter().filter(|part| is_some || !placing::is_implied(format, part));
    let closed = missing.map(|part| {
        let rows = terms.free_rows(&part);
        let rows = rows.filter(|rows| !is_some || !rows.is_empty() && terms.loops.is_empty())?;
        let quantifier = if is_some { Condition::Exists } else { Condition::Each };
        Some(rows.into_iter().rev().fold(part, |inner, rows| quantifier(rows, Box::new(inner))))
    });
    closed.collect()
}
