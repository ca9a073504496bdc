//! Every `require!`, `require` and `require_sum` passes through here, with its place in the source.

use super::locking::refuse_input;
use std::fmt::Display;
use std::sync::{Mutex, PoisonError};

#[inline]
#[track_caller]
pub fn rule_holds() {}

#[cold]
#[track_caller]
pub fn rule_fails(rule: &dyn Display) -> ! {
    refuse_input(format_args!("expected {rule}"))
}

/// Gives the total of all calls with this `name`.
pub fn add_to_total(name: &str, value: usize) -> usize {
    static TOTALS: Mutex<Vec<(String, usize)>> = Mutex::new(Vec::new());
    let mut totals = TOTALS.lock().unwrap_or_else(PoisonError::into_inner);
    let at = totals.iter().position(|total| total.0 == name).unwrap_or(totals.len());
    if at == totals.len() {
        totals.push((name.into(), 0));
    }
    totals[at].1 = totals[at].1.saturating_add(value);
    totals[at].1
}
